# The parsing cases of JSONTestSuite. A file's first letter says what a parser must do with it: y_ accept, n_ refuse,
# and i_ either, without crashing. The result of an i_ case tells which the parser chose.
name: JSONTestSuite
about:
  title: "JSON, RFC 8259: JSONTestSuite's 318 cases for parsers (MIT, Nicolas Seriot)"
  protocol: A parser gets bytes, which need not be UTF-8, and accepts them if they are JSON. Its output is not compared.
  request: { text: '{"a": [1, 2]}' }
  refuses: invalid JSON
corpus:
  repository: https://github.com/nst/JSONTestSuite
  commit: 1ef36fa01286573e846ac449e8683f8833c5b26a
  cases: 318
  holds: [test_parsing]
manifest: false
defaults: { tier: required, expect: { kind: exit-only } }
generate:
  - each: { files: "test_parsing/y_*.json" }
    case: { id: "{{stem}}", description: Valid JSON is accepted, tags: [valid], stdin: { file: "{{file}}" } }
  - each: { files: "test_parsing/n_*.json" }
    case:
      id: "{{stem}}"
      description: Invalid JSON is refused
      tags: [invalid]
      stdin: { file: "{{file}}" }
      expect: { exit_code: 1 }
  - each: { files: "test_parsing/i_*.json" }
    case:
      id: "{{stem}}"
      description: The RFC lets a parser accept or refuse this
      tier: optional
      tags: [either]
      stdin: { file: "{{file}}" }
      expect: { any_of: [{ name: accepts }, { name: refuses, exit_code: 1 }] }
