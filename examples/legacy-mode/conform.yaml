# GNU cksum computes a CRC by default. Since coreutils 9 it can also stand in for the older tool sum, and this
# suite checks that mode against what sum itself does.
name: legacy-mode
manifest: false

reference: sum
implementations:
  sum: { run: sum }
  cksum: { run: cksum }

# Given to every implementation but the reference, which has no such flag.
prefix_args: [--algorithm=bsd]

defaults:
  fixture_dir: fixtures
  expect: { kind: golden }
