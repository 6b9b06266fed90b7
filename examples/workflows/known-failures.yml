# Green today, and red at the first new failure. List what fails now, and commit the list:
#   conform run --suite conformance --impl build/my-tool --known-failures known-failures.txt --update-known-failures
name: Conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  conform:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: org/conform-action@v1
        with:
          setup: make
          implementation: build/my-tool
          suite: conformance
          known-failures: known-failures.txt
