# Publishes every implementation side by side. The matrix names the implementations in the settings of the suite.
# In the settings of the repository, set the source of Pages to GitHub Actions. If an implementation cannot be built
# or started, or its results do not arrive, the report fails and the old page stays up.
name: Dashboard

on:
  push:
    branches: [main]
  schedule:
    - cron: '17 4 * * 1'

permissions:
  contents: read

concurrency: dashboard

jobs:
  conform:
    strategy:
      fail-fast: false
      matrix:
        implementation: [c, python, rust]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: org/conform-action@v1
        with:
          setup: make ${{ matrix.implementation }}
          implementation: ${{ matrix.implementation }}
          suite: conformance
          fail-on: never # failures are what the page is there to show

  publish:
    needs: conform
    if: always()
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: report
        uses: org/conform-action@v1
        with:
          mode: report
          needs: ${{ toJSON(needs) }}
          expected-runs: 3 # one for each implementation
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ steps.report.outputs.report-dir }}
      - id: pages
        uses: actions/deploy-pages@v5
