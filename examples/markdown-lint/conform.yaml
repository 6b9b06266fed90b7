# Scores two Markdown linters on the rule tests of https://github.com/markdownlint/markdownlint.
# Give this file to --config. The suite is a folder with cases/NAME.md, and labels.json: [{name, rules}].
name: markdown-lint
manifest: false
generate:
  - each: { files: labels.json, items: "/*" }
    case:
      id: "{{item.name}}"
      args: [{ file: "cases/{{item.name}}.md" }]
      expect: { kind: findings, rules: "{{item.rules}}" }
implementations:
  mdl:
    run: mdl --json -s {here}/style.rb
    version: mdl --version
    findings: { pointer: /*/rule }
  markdownlint:
    run: markdownlint --json --disable MD041 --
    version: markdownlint --version
    findings: { from: stderr, pointer: /*/ruleNames/0 }
