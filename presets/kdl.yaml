# The test cases of the KDL specification. Their README, in tests/, says how a document is to be printed.
name: KDL test cases
about:
  title: "KDL 2: the specification's 336 test cases (CC BY-SA 4.0)"
  protocol: A parser gets a KDL document, and prints it again in the plain form that the corpus's README describes.
  request: { text: 'node "a" 0x10 // a comment' }
  answer: { text: node a 16 }
  refuses: invalid KDL
corpus:
  repository: https://github.com/kdl-org/kdl
  commit: f238372fc9dfccf02ac6a90cbd47f5b4a8a53d1f
  cases: 336
  holds: [tests/test_cases/input, tests/test_cases/expected_kdl]
manifest: false
generate:
  - each: { files: "tests/test_cases/input/*.kdl" }
    case:
      - when: $contains(stem, /_fail$/)
        id: "{{stem}}"
        description: Invalid KDL is refused
        tags: [invalid]
        stdin: { file: "{{file}}" }
        expect: { kind: exit-only, exit_code: 1 }
      - id: "{{stem}}"
        description: Valid KDL is printed in its plain form
        tags: [valid]
        stdin: { file: "{{file}}" }
        expect: { kind: text, file: "tests/test_cases/expected_kdl/{{stem}}.kdl" }
