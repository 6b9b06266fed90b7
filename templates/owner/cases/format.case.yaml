- id: format/whole-hour
  description: The kind text overlooks CRLF and final newlines.
  tier: 1
  requirements: [shortest]
  command: format
  stdin: "3600\n"
  expect: { kind: text, value: 1h }

- id: format/boundaries
  description: Input and expected output can be files. The kind bytes overlooks nothing.
  tier: 1
  requirements: [shortest, order]
  command: format
  stdin: { file: fixtures/boundaries.txt }
  expect: { kind: bytes, file: golden/boundaries.txt }
