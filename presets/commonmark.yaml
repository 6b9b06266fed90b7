# The examples of the CommonMark specification. The suite is a folder that holds spec.json,
# which `python3 test/spec_tests.py --dump-tests > spec.json` makes in a checkout.
name: commonmark
corpus:
  url: https://github.com/commonmark/commonmark-spec
  holds: [spec.json]
manifest: false
filters:
  spec-sections:
    jsonata: |
      $distinct(section){
        $: { "title": $, "url": "https://spec.commonmark.org/0.31.2/#" & $replace($lowercase($), " ", "-") }
      }
requirements: { file: spec.json, filter: spec-sections }
generate:
  - each: { files: spec.json, items: "/*" }
    case:
      id: "{{item.example}}"
      tags: ["{{item.section}}"]
      requirements: ["{{item.section}}"]
      stdin: "{{item.markdown}}"
      expect: { kind: text, value: "{{item.html}}", normalize: html }
