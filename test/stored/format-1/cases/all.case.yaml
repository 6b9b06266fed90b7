- id: "tool/Big:one"
  tier: 1
  requirements: [R1]
  fixture_dir: fixtures/in
  args: ["pwd; echo note >&2; rm old.txt; echo new > new.txt; yes | head -n 40000 > big.txt; exit 3"]
  expect: { kind: golden }
- id: known/wrong
  args: [echo a]
  expect: { kind: text, value: b }
- id: known/crash
  args: [kill -SEGV $$]
  expect: { kind: exit-only }
- id: later
  skip: not written yet
