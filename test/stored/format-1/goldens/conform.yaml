name: stored-goldens
manifest: false
reference: shell
implementations:
  shell: { run: sh -c }
defaults:
  expect: { kind: golden }
