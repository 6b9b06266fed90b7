# Items that carry either a result or an error: each takes the first template whose names it has.
manifest: false
reference: node
implementations:
  node: { run: node look-up.mjs }
generate:
  - each: { files: look-ups.yaml, items: "/*" }
    case:
      - id: "{{item.name}}"
        args: ["{{item.key}}"]
        stdin: { json: "{{item.table}}" }
        expect: { kind: json-exact, value: { result: "{{item.result}}" } }
      - id: "{{item.name}}"
        args: ["{{item.key}}"]
        stdin: { json: "{{item.table}}" }
        expect: { kind: json-exact, value: { error: "{{item.error}}" }, exit_code: 1 }
