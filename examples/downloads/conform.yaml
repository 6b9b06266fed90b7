# curl is the original. The port, careless-curl.sh, is wrong on purpose.
name: downloads
manifest: false

reference: curl
implementations:
  curl: { run: curl }
  careless: { run: sh careless-curl.sh }

services:
  files: { serve: fixtures/site }
  api: { run: "node server.mjs {port}" }

defaults:
  expect: { kind: golden }
