# Every key of format 1's settings. With the cases, it pins the digest of each key.
name: every-key
version: 1.10
corpus: { url: somewhere, holds: [in] }
cases: all
golden: recorded
manifest: false
reference: shell
prefix_args: []
unset_env: [UNSET]
secrets: [EVERY_KEY_SECRET]
substitutions: { "@HERE@": "{cwd}" }
masks:
  - { pattern: 'pid \d+', replace: pid }
  - { pointer: /at }
defaults:
  timeout: 30
  env: { FROM_DEFAULTS: "1" }
  expect: { tolerance: { abs: 0.001 } }
filters:
  first: { jsonata: "$[0]" }
  upper: { run: sh tools/upper.sh }
requirements: { file: data/requirements.json, filter: first }
implementations:
  shell:
    run: sh -c
    env: { WHO: shell }
    path: [tools]
    version: echo 1.0
    capabilities: [basic]
    batch: false
    substitutions: { "@WHO@": shell }
    crash_matches: panic
    findings: { exit_code: [0, 1], from: stdout, pattern: 'W\d', map: { W1: R1, W2: null } }
  other: { run: [sh, -c] }
generate:
  - each: { files: "data/*.txt", listed_in: data/list }
    case: { id: "listed/{{name}}", args: [cat], stdin: { file: "{{file}}" }, expect: { kind: bytes, file: "{{dir}}/{{stem}}.txt" } }
  - each: { files: data/groups.json, filter: first, items: "/*/*" }
    case:
      - { id: "grouped/{{parent_index}}/{{index}}", args: ["echo {{item.n}}"], expect: { value: "{{item.n}}" } }
      - { id: "grouped/{{parent_index}}/{{index}}", args: [exit 1], expect: { kind: exit-only, exit_code: nonzero } }
  - each: { run: cat data/cases.json, items: "/*" }
