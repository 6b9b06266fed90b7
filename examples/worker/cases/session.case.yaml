- id: session/whole
  description: A greeting, a job, and the file that the job promises
  command: serve
  files:
    in.json: '{ "b": "é", "a": [1, 2.0] }'
  expect:
    kind: dialogue
    exchanges:
      - request: { json: { id: 1, op: hello } }
        response: { json: { id: 1, result: { protocol: 1, root: "@ROOT@", sdk: "@SDK@" } } }
      - request: { json: { id: 2, op: run, input: "@ROOT@/in.json", output: "@ROOT@/out.json" } }
        response:
          json: { id: 2, result: { sha256: d902c5ef87c42c33059e8d7b7aa30485809a5c0ff84b8d0d285616d5b03f23ea, size: 20 } }
        files:
          out.json: { sha256: d902c5ef87c42c33059e8d7b7aa30485809a5c0ff84b8d0d285616d5b03f23ea }

- id: session/overwrite
  description: A second job replaces the result of the first
  command: serve
  files: { long.json: "[1, 2, 3]", short.json: "[ ]" }
  expect:
    kind: dialogue
    compare: json-subset
    exchanges:
      - request: { json: { id: 1, op: run, input: long.json, output: out.json } }
        response: { json: { id: 1, result: { size: 7 } } }
        files: { out.json: "[1,2,3]" }
      - request: { json: { id: 2, op: run, input: short.json, output: out.json } }
        response: { json: { id: 2, result: { size: 2 } } }
        files: { out.json: "[]" }

- id: session/malformed-frames
  description: No line ends the session
  command: serve
  expect:
    kind: dialogue
    exchanges:
      - request: |
          {"id":1,"op":
        response: &bad-frame |
          {"error":{"code":"bad_frame"},"id":null}
      - request: "\n"
        response: *bad-frame
      - request: { hex: 22ff220a } # a string that is not UTF-8, and the newline
        response: *bad-frame
      - request: { json: { id: 2, op: hello } }
        response: { json: { id: 2, result: { protocol: 1, root: "@ROOT@", sdk: "@SDK@" } } }

- id: session/any-layout
  description: One result need only be there, and the other is compared as JSON
  command: serve
  files: { in.json: '{ "b": true, "a": [1] }' }
  expect:
    kind: dialogue
    compare: json-subset
    exchanges:
      - request: { json: { id: 1, op: run, input: in.json, output: first.json } }
        response: { json: { id: 1 } }
        files:
          first.json: { exists: true }
      - request: { json: { id: 2, op: run, input: first.json, output: second.json } }
        response: { json: { id: 2 } }
        files:
          second.json: { expect: { kind: json-exact, value: { b: true, a: [1.0] } } }
