# json-patch-tests, less the four records that it disables. The words of an error are not compared.
name: json-patch-tests
about:
  title: "JSON Patch, RFC 6902: the 108 cases of json-patch-tests (Apache-2.0)"
  protocol: A program gets a document and a patch, and answers with the patched document.
  request: { json: { doc: { a: 1 }, patch: [{ op: remove, path: /a }] } }
  answer: { json: {} }
  refuses: a patch that is invalid or does not apply
corpus:
  repository: https://github.com/json-patch/json-patch-tests
  commit: 2a928f9044aad35c74e2788d498bcf2c6b91adea
  cases: 108
  holds: [tests.json, spec_tests.json]
manifest: false
generate:
  - each: { files: "{tests,spec_tests}.json", items: "/*", when: $not(item.disabled) }
    case:
      - &valid
        id: "{{stem}}/{{index}}"
        description: '{{item.comment ?? item.error ?? "The patch applies"}}'
        tags: [valid, "{{stem}}"]
        stdin: { json: { doc: "{{item.doc}}", patch: "{{item.patch}}" } }
        expect: { kind: json-exact, value: "{{item.expected}}" }
      - <<: *valid
        when: $exists(item.error)
        tags: [invalid, "{{stem}}"]
        expect: { kind: exit-only, exit_code: 1 }
