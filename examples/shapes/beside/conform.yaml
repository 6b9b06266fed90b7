# Each test is a folder, whose files say what is expected.
manifest: false
reference: example
implementations:
  example: { run: node numbers.mjs }
generate:
  - each:
      files: tests/*/input
      beside: { title: { text: title }, out: { json_row: output }, refused: { exists: error } }
      when: $not(beside.title ~> /^Draft/)
    case:
      - { when: beside.refused, id: "{{dir}}", stdin: { file: "{{file}}" }, expect: { kind: exit-only, exit_code: 1 } }
      - { id: "{{dir}}", stdin: { file: "{{file}}" }, expect: { kind: json-exact, value: "{{beside.out}}" } }
