name: The action on itself

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          mode: check

  conform:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          implementation: node examples/jcs/jcs.mjs
          name: jcs.mjs
          shard: ${{ matrix.shard }}/2

  wrong:
    name: A wrong implementation fails
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - id: cat
        uses: ./
        continue-on-error: true
        with:
          implementation: cat
          # Uploaded, these results would fail the report.
          upload: false
      - name: The step failed, and on its cases
        env:
          OUTCOME: ${{ steps.cat.outcome }}
          FAILED: ${{ steps.cat.outputs.failed }}
        run: |
          test "$OUTCOME" = failure
          test "$FAILED" -gt 0

  report:
    needs: [check, conform, wrong]
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          mode: report
          needs: ${{ toJSON(needs) }}
          expected-runs: 3 # one for each system
