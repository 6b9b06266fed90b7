# The parsing tests for HTTP Structured Fields. Nothing is serialised. Where a test can fail, its result tells the choice.
name: HTTP Structured Field tests
about:
  title: "HTTP Structured Fields, RFC 9651: the working group's 1,591 parsing tests (BSD-3-Clause, IETF Trust)"
  protocol: >-
    A parser gets the JSON list of a field's lines, and answers in the JSON form that the corpus's README describes. The
    subcommand is item, list or dictionary.
  request: { command: item, json: ["5;a=b"] }
  answer: { json: [5, [[a, { __type: token, value: b }]]] }
  refuses: an invalid field
corpus:
  repository: https://github.com/httpwg/structured-field-tests
  commit: 1e280c3ed9ffe0ca5fdb1d97219dddc389007677
  cases: 1591
  holds: [dictionary.json, param-list.json]
  paths: ["*.json"]
manifest: false
generate:
  - each: { files: "*.json", items: "/*" }
    case:
      - &valid
        when: $not(item.must_fail or item.can_fail)
        id: "{{stem}}/{{index}}"
        description: "{{item.name}}"
        tags: [valid, "{{stem}}"]
        command: "{{item.header_type}}"
        stdin: { json: "{{item.raw}}" }
        expect: &parses { kind: json-exact, value: "{{item.expected}}" }
      - { <<: *valid, when: item.must_fail, tags: [invalid, "{{stem}}"], expect: &refuses { kind: exit-only, exit_code: 1 } }
      - <<: *valid
        when: item.can_fail
        tags: [either, "{{stem}}"]
        expect: { any_of: [{ <<: *parses, name: accepts }, { <<: *refuses, name: refuses }] }
