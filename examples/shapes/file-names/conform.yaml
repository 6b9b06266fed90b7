# The verdict is in the file's name: y_ must be accepted, and n_ refused.
manifest: false
reference: node
implementations:
  node: { run: node is-json.mjs }
generate:
  - each: { files: "tests/y_*" }
    case: { id: "{{stem}}", stdin: { file: "{{file}}" }, expect: { kind: exit-only } }
  - each: { files: "tests/n_*" }
    case: { id: "{{stem}}", stdin: { file: "{{file}}" }, expect: { kind: exit-only, exit_code: 1 } }
