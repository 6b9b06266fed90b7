# The JSONPath Compliance Test Suite, from cts.json. The paths of the selected values are not compared.
name: JSONPath Compliance Test Suite
about:
  title: "JSONPath, RFC 9535: the compliance suite's 703 tests (BSD-2-Clause)"
  protocol: A program gets a selector and a document, and answers with the list of the values selected.
  request: { json: { selector: "$.a[0]", document: { a: [7, 8] } } }
  answer: { json: [7] }
  refuses: an invalid selector
corpus:
  repository: https://github.com/jsonpath-standard/jsonpath-compliance-test-suite
  commit: 7be7c1fc28057c91e8eefaf197060fba7ed43acd
  cases: 703
  holds: [cts.json]
manifest: false
generate:
  - each: { files: cts.json, items: "/tests/*" }
    case:
      - &valid
        id: "{{item.name}}"
        description: "The selector {{item.selector}}"
        tags: [valid, "{{...item.tags ?? []}}"]
        stdin: { json: { selector: "{{item.selector}}", document: "{{item.document ?? null}}" } }
        expect: { kind: json-exact, value: "{{item.result}}" }
      - <<: *valid
        expect: { kind: json-exact, one_of: "{{item.results}}" }
      - <<: *valid
        when: item.invalid_selector
        tags: [invalid, "{{...item.tags ?? []}}"]
        expect: { kind: exit-only, exit_code: 1 }
