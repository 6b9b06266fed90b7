- id: case/described
  description: Has every plain key.
  tier: 1.10
  tags: [a, b]
  requirements: [R1]
  requires_capabilities: [basic]
  fixture_dir: in
  args: ['cat "$0" "$1"', a.json, { file: in/sub/b.txt }]
  env: { B: "{root}", A: 010 }
  timeout: 20.0
  x-note: ignored
  expect: { kind: text, value: "{\"a\": 1}\nb", exit_code: [0, 3] }
- { id: case/command, command: "echo 1", path_args: false, fixture_dir: in, args: [a.json], expect: { value: 1.0 } }
- { id: case/skipped, skip: later }
- { id: case/live, live: true, args: ["true"], expect: { kind: exit-only } }
- { id: case/isolated, isolate: true, args: [pwd], expect: { kind: text, value: { template: "@HERE@" } } }
- id: case/files
  files: { z: text, y: { hex: "61 62" }, x: { base64: YQ== }, "2": { json: { b: 1.50, a: 2 } }, w: { file: in/a.json }, v: { template: "{impl}" } }
  args: [cat z y x 2 v]
  expect: { kind: bytes, value: 'textaba{"b":1.50,"a":2}shell' }
- { id: case/full, skip: not on every system, full: [out], stdout_full: true, args: ["true"], expect: { kind: exit-only } }
- { id: case/golden-impl, golden_impl: other, args: [echo other], expect: { kind: golden } }
- { id: stdin/text, args: [cat], stdin: é, expect: { kind: bytes, one_of: [e, { hex: c3a9 }] } }
- { id: stdin/json, args: [cat], stdin: { json: [9007199254740993] }, expect: { kind: json-exact, one_of: [1, [9007199254740993]] } }
- { id: stdin/template, args: [cat], stdin: { template: "@WHO@" }, expect: { kind: text, value: SHELL, project: upper } }
- id: kind/json-subset
  args: ["echo '[{\"a\": 1.0001, \"at\": 5, \"id\": 7}]'; echo note >&2"]
  expect:
    file: want/fields.json
    baseline_field: one
    project: first
    masks: [{ pointer: /id }]
    tolerance: { abs: 0.001, rel: 1e-9 }
    schema: want/list.schema.json
    strict: true
    stderr_matches: (?i)NOTE
- { id: kind/text, args: ["echo '<p> pid 7</p>'"], expect: { kind: text, value: <p>pid 1</p>, normalize: html } }
- { id: kind/field, args: ["echo '{\"t\": \"b\"}'"], expect: { kind: json-field-text, field: t, file: in/sub/b.txt } }
- id: kind/golden
  fixture_dir: in
  args: ["echo pid $$; echo $$ >&2; echo $$ > x.log; echo a > a.up; rm sub/b.txt"]
  expect: { kind: golden, ignore_stderr: true, ignore_files: ["*.log"], decode: { "*.up": upper } }
- id: kind/dialogue
  args: ["while read line; do printf x > seen; echo \"$line\"; done"]
  expect:
    kind: dialogue
    compare: json-subset
    exchanges:
      - { request: { json: { a: 1, b: 2 } }, response: { json: { a: 1 } }, files: { seen: x }, note: kept }
      - request: "2\n"
        response: "2\n"
        files: { seen: { sha256: 2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881 } }
- { id: kind/evaluate, args: [echo 1], expect: { kind: evaluate, evaluator: sh tools/judge.sh, verdict: reached, metrics: { n: 1 } } }
- { id: kind/evaluators, args: [echo 1], expect: { kind: evaluate, evaluators: [sh tools/judge.sh, [sh, tools/judge.sh]] } }
- { id: kind/findings, args: [echo W1 W2], expect: { kind: findings, rules: [R1], variants: [strict, lax] } }
