# Several right answers: any of the most frequent words will do.
manifest: false
reference: node
implementations:
  node: { run: node most-frequent.mjs }
generate:
  - each: { files: words.json, items: "/*" }
    case:
      id: "{{index}}"
      args: "{{item.words}}"
      expect: { kind: text, one_of: "{{item.answers}}" }
