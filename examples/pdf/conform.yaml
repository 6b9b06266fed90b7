# Scores PDF checkers, rule by rule. Build the corpus first: node build.mjs
name: pdf-checkers
manifest: false

requirements: { file: requirements.xlsx, filter: requirement-rows }

filters:
  # A is the id, B the clause and C the wording. The first row holds the headings.
  requirement-rows:
    jsonata: 'Requirements[A != "Id"]{ A: { "title": "ISO 32000-1 §" & B & ": " & C } }'

defaults:
  expect: { kind: findings }

generate:
  - each: { files: corpus/index.json, items: /* }
    case:
      id: "{{item.id}}"
      args: [{ file: "corpus/{{item.id}}.pdf", sha256: "{{item.sha256}}" }]
      expect: { rules: "{{item.rules}}", variants: ["{{item.variant}}"] }

implementations:
  qpdf:
    run: qpdf --check {variant}
    # A file of the older variant must be readable without cross-reference streams. The other flag is qpdf's default.
    variants: { xref-table: --ignore-xref-streams, xref-stream: --object-streams=preserve }
    findings:
      exit_code: [0, 2, 3]
      from: stderr
      # The file's name is left out of the message, or a map could match a word in it.
      pattern: '(?:WARNING|ERROR): (?:.*\.pdf(?: \(.*?\))?: )?(.*)'
      map: maps/qpdf.yaml
  mutool:
    run: mutool draw -q -F trace
    findings:
      from: stderr
      pattern: '(?:warning|error): (.*)'
      map: maps/mutool.yaml
