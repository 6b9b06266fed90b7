# A folder per case: a glob that ends in a slash matches folders.
manifest: false
reference: node
implementations:
  node: { run: node sort-lines.mjs }
generate:
  - each: { files: "tests/*/" }
    case:
      id: "{{name}}"
      fixture_dir: "{{file}}"
      args: [input.txt]
      expect: { kind: text, file: expected.txt }
