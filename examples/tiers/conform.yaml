name: sheets
version: 1.0.0
manifest: false

ladder: [reader, editor, calc]
# Averages are optional: an implementation that says nothing is not held to them.
must_claim: [averages]

defaults:
  fixture_dir: fixtures
  expect: { kind: text }

reference: complete
implementations:
  complete: { run: node sheet.mjs, capabilities: [averages] }
  basic: { run: node sheet.mjs }
  # Wrong on purpose: it also saves each edit over its input.
  saves-edits: { run: node sheet.mjs --save }
