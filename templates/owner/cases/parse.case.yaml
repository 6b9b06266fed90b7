# Each case runs `IMPLEMENTATION command args…` and judges its output and exit code.

- id: parse/hours-and-minutes
  description: The default kind, json-subset, allows keys that the case does not name.
  tier: 1
  requirements: [units]
  command: parse
  args: [1h30m]
  expect:
    value: { total_seconds: 5400 }

- id: parse/every-unit
  description: With json-exact, no key may be missing or extra.
  tier: 1
  requirements: [units, order]
  command: parse
  args: [2h5m9s]
  expect:
    kind: json-exact
    value: { hours: 2, minutes: 5, seconds: 9, total_seconds: 7509 }

- id: parse/refuses-wrong-order
  description: Input that must be refused. A crash does not count as a refusal.
  tier: 2
  requirements: [order, refusal]
  command: parse
  args: [30m1h]
  expect: { kind: exit-only, exit_code: 1 }

- id: parse/refuses-unknown-unit
  tier: 2
  requirements: [units, refusal]
  command: parse
  args: [3d]
  expect: { kind: exit-only, exit_code: 1 }
