name: stored
version: 1
manifest: false
reference: shell
implementations:
  shell: { run: sh -c }
requirements:
  R1: { title: A requirement }
generate:
  - each: { files: fixtures/items.json, items: /* }
    case: { id: "made/{{index}}", args: ["echo {{item}}"], expect: { value: "{{item}}" } }
