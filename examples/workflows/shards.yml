# Each job runs a third of the cases on one system. The report joins the shards into a column for each system, and
# is the only check to require. Change expected-runs when you add a system, but not when you add a shard.
name: Conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  conform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        shard: [1, 2, 3]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: org/conform-action@v1
        with:
          setup: make
          implementation: build/my-tool
          suite: conformance
          name: my-tool
          shard: ${{ matrix.shard }}/3

  report:
    needs: conform
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: org/conform-action@v1
        with:
          mode: report
          needs: ${{ toJSON(needs) }}
          expected-runs: 2 # one for each system
