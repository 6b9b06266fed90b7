# The examples stand among the prose of a specification.
manifest: false
reference: example
implementations:
  example: { run: node shout.mjs }
generate:
  - each:
      files: spec.md
      match: '^~~~ example\n(?<input>[^]*?)^\.\n(?<output>[^]*?)^~~~$'
      heading: '^#+ (?<section>.*)'
      prose: true
    case:
      id: "{{number}}"
      tags: ["{{item.section}}"]
      stdin: "{{item.input}}"
      expect: { kind: text, value: "{{item.output}}" }
