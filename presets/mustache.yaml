# The Mustache specification. Its optional modules are a tier, less ~lambdas, which needs code in each language.
name: Mustache specification
about:
  title: "Mustache: the specification's 184 tests that need no lambdas (MIT)"
  protocol: A renderer gets a template, data and partials, and answers with the text, byte for byte.
  request: { json: { template: "Hi {{who}}", data: { who: you }, partials: {} } }
  answer: { text: Hi you }
corpus:
  repository: https://github.com/mustache/spec
  commit: 9cb20c3d6ed32f4b800fd9db36b0706aec485b6a
  cases: 184
  holds: [specs/interpolation.json]
  paths: ["specs/*.json"]
manifest: false
generate:
  - each: { files: "specs/*.json", items: "/tests/*", when: stem != "~lambdas" }
    case:
      - &optional
        when: $substring(stem, 0, 1) = "~"
        id: "{{stem}}/{{index}}"
        description: "{{item.name}}: {{item.desc | trim}}"
        tier: optional
        tags: ["{{stem}}"]
        stdin: { json: { template: "{{item.template}}", data: "{{item.data}}", partials: "{{item.partials ?? {} }}" } }
        expect: { kind: bytes, value: "{{item.expected}}" }
      - <<: *optional
        when: $substring(stem, 0, 1) != "~"
        tier: required
