# The test data of RFC 8785's author. The suite is the folder testdata of a checkout.
#
# The npm package canonicalize passes all six cases. jq 1.6 fails "weird": it sorts keys by code point and escapes U+007F.
name: jcs-testdata
about:
  title: "RFC 8785, canonical JSON: its author's six cases (Apache-2.0, Anders Rundgren)"
  protocol: A program gets JSON and answers with its canonical form, byte for byte, with no final newline.
  request: { text: '{"b": 1.50, "a": 2}' }
  answer: { text: '{"a":2,"b":1.5}' }
corpus:
  repository: https://github.com/cyberphone/json-canonicalization
  commit: 19d51d7fe467d4706a3ff08adf8a748f29fc21e0
  folder: testdata
  cases: 6
  holds: [input, output]
manifest: false
generate:
  - each: { files: "input/*.json" }
    case:
      id: "{{name}}"
      tags: ["{{name}}"]
      stdin: { file: "{{file}}" }
      expect: { kind: bytes, file: "output/{{name}}.json" }
