# The checks under test/checks need other projects' corpora and programs, and are not run here.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  source:
    name: Lint, types and dist/
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run bundle
      - name: dist/ is what the source builds
        run: |
          changed=$(git status --porcelain dist)
          if [ -n "$changed" ]; then
            echo "$changed"
            echo '::error::dist/ is stale: run "npm run bundle" and commit the result'
            exit 1
          fi

  test:
    name: Node ${{ matrix.node }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: The bundled suite, with nothing installed
        run: npm start
      - name: Install GNU coreutils
        if: runner.os == 'macOS'
        run: |
          brew install coreutils
          echo "$(brew --prefix coreutils)/libexec/gnubin" >> "$GITHUB_PATH"
      # The tests start shell scripts and send signals, which Windows cannot do.
      - name: Unit tests
        if: runner.os != 'Windows'
        run: |
          npm ci
          npm test
