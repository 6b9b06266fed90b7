# Groups that each hold a list of tests: a test takes its range from its group, as parent.
manifest: false
reference: node
implementations:
  node: { run: node inside.mjs }
generate:
  - each: { files: ranges.json, items: "/*/tests/*" }
    case:
      id: "{{parent.name}}/{{index}}"
      stdin: { json: { range: "{{parent.range}}", value: "{{item.value}}" } }
      expect: { kind: json-exact, value: "{{item.inside}}" }
