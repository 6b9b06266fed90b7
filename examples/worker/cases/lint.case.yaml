- id: lint/clean
  command: lint
  stdin: '{"a": 1}'
  expect: { kind: findings, rules: [] }

- id: lint/duplicate_key
  command: lint
  stdin: '{"a": 1, "a": 2}'
  expect: { kind: findings, rules: [duplicate_key] }
