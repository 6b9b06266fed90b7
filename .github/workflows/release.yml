# To release: set the version in package.json, then push a tag such as v1.2.3.
name: Release

on:
  push:
    tags: ['v1.[0-9]+.[0-9]+']

permissions:
  contents: read

concurrency: release

jobs:
  # Fails on a stale dist/, which is what users of the tag would run.
  ci:
    uses: ./.github/workflows/ci.yml

  self-test:
    uses: ./.github/workflows/self-test.yml

  move-tag:
    needs: [ci, self-test]
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move v1 to this release
        run: |
          if [ "$GITHUB_REF_NAME" != "v$(node -p 'require("./package.json").version')" ]; then
            echo "::error::$GITHUB_REF_NAME is not the version in package.json"
            exit 1
          fi
          newest=$(git tag --list 'v1.*' | grep -E '^v1\.[0-9]+\.[0-9]+$' | sort -V | tail -n 1)
          if [ "$GITHUB_REF_NAME" != "$newest" ]; then
            echo "::notice::v1 stays where it is, as $newest is newer"
            exit 0
          fi
          git tag --force v1 HEAD
          git push --force origin refs/tags/v1
