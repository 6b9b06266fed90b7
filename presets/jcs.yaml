# The test data of RFC 8785's author. The suite is the folder testdata of a checkout.
#
# The npm package canonicalize passes all six cases. jq 1.6 fails "weird": it sorts keys by code point and escapes U+007F.
name: jcs-testdata
corpus:
  url: https://github.com/cyberphone/json-canonicalization/tree/master/testdata
  holds: [input, output]
manifest: false
generate:
  - each: { files: "input/*.json" }
    case:
      id: "{{name}}"
      tags: ["{{name}}"]
      stdin: { file: "{{file}}" }
      expect: { kind: bytes, file: "output/{{name}}.json" }
