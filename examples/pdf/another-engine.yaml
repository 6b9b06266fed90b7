implementations:
  mutool-info:
    run: mutool info
    findings:
      from: stderr
      pattern: '^(?:warning|error): (.*)'
      map:
        cannot recognize version marker: header
        cannot find startxref: startxref
        cycle in page tree: page-tree
