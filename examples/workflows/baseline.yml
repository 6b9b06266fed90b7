# Each push to main records its results. A pull request fails if it breaks a case that passed there, or adds one
# that fails. The compare job fails while there is no baseline: in the pull request that adds this workflow, and
# after the artifact has expired. The next push to main makes a new one.
name: Conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  actions: read # to download main's results

jobs:
  record:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: org/conform-action@v1
        with:
          setup: make
          implementation: build/my-tool
          suite: conformance
          fail-on: never
          artifact-name: baseline

  compare:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Download main's last results
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          run=$(gh run list --workflow "$GITHUB_WORKFLOW" --branch main --event push --status success \
            --limit 1 --json databaseId --jq '.[].databaseId')
          gh run download "${run:?main has no results yet}" --name baseline --dir "$RUNNER_TEMP/baseline"
      - uses: org/conform-action@v1
        with:
          setup: make
          implementation: build/my-tool
          suite: conformance
          baseline: ${{ runner.temp }}/baseline/manifest.json
          fail-on: regression
