# Each night, looks for ten minutes for inputs on which two parsers disagree, and keeps what it finds.
name: explore
on:
  schedule:
    - cron: '17 3 * * *'
permissions:
  contents: read
jobs:
  explore:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # The project has conform-action among its devDependencies.
      - run: npm ci
      - run: npx conform explore --preset commonmark --function ours.mjs --function theirs.mjs --time 600 --out found
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: found
