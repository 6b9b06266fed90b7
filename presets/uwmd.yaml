# UW Markdown's conformance cases, which are case files already. The suite is the root of a checkout.
#
# This preset follows conformance/runner/runner.py at a50ced3, and gives its verdict on 96 recorded responses. It is
# stricter about JSON: true is not 1, and a key given twice, NaN or invalid UTF-8 is bad output.
name: uwmd
about:
  title: "UW Markdown: its conformance cases (MIT)"
  protocol: >-
    A program answers the subcommands manifest, parse, validate, render, edit and calc, on the files that its arguments
    name. Check out a50ced3, since later commits add keys that the preset refuses. The preset has been run only on cases
    written over the fixtures of 626b5e3.
  request: { command: validate, args: [/cases/deal.uw.md, --json] }
  answer: { json: { overall_status: clean, issues: [] } }
corpus:
  url: https://github.com/UWMD-OSP/UW-Markdown
  holds: [conformance/runner/cases]
cases: conformance/runner/cases
ladder: [1, 2, 3]
filters:
  issue-code-severity-set:
    jsonata: |
      $type($) != "object" ? $ : (
        $issues := $exists(issues) ? issues : [];
        $assert($type($issues) = "array", "issues is not a list");
        $pairs := $map($issues, function($issue) {(
          $assert($type($issue) = "object", "an issue is not an object");
          { "code": $issue.code ?? null, "severity": $issue.severity ?? null }
        )});
        { "overall_status": overall_status ?? null, "issues": [$distinct($pairs)^(code ?: "", severity ?: "")] }
      )
# What an edit stamps from the clock. parent_hash comes from the input, so it is compared.
masks:
  - { pattern: 'last_modified:\s*"[^"]*"', replace: 'last_modified: "(any)"' }
  - { pattern: '"timestamp":\s*"[^"]*"', replace: '"timestamp": "(any)"' }
  - { pattern: 'ts=\S+', replace: "ts=(any)" }
  - { pattern: '"content_hash":\s*"[0-9a-f]{64}"', replace: '"content_hash": "(any)"' }
