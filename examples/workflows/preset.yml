# Checks out a public corpus at a fixed commit, and runs it with its preset.
name: conformance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: toml-lang/toml-test
          ref: d168c2a4f539a5219c804055af1600b8cf9ca6d7
          path: toml-test
      - uses: org/conform-action@v1
        with:
          preset: toml-1.0
          suite: toml-test
          setup: go build -o decoder ./cmd/decoder
          implementation: ./decoder
