# Each line is a test, and a comment names those below it.
manifest: false
reference: example
implementations:
  example: { run: node sum.mjs }
generate:
  - each:
      files: sums.txt
      match: '^(?<terms>[^#;\n]+); (?<sum>\S+)$'
      heading: '^# (?<topic>.*)'
    case:
      id: "{{item.topic | slug}}/{{number}}"
      stdin: "{{item.terms}}"
      expect: { kind: json-exact, value: "{{item.sum | json}}" }
