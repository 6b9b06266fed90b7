# Each test is a block with a heading for each of its parts.
manifest: false
reference: example
implementations:
  example: { run: node words.mjs }
generate:
  - each:
      files: "*.dat"
      match: '^#data\n(?<data>[^]*?)^#document\n(?<document>(?:\|.*\n)*)'
    case:
      id: "{{stem}}/{{index}}"
      stdin: "{{item.data}}"
      expect: { kind: text, value: "{{item.document}}" }
