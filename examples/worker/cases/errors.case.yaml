# Each error twice: as it comes by default, and after the client has asked for details.
- id: errors/bad_frame
  command: serve
  expect:
    kind: dialogue
    exchanges:
      - request: { json: [1] }
        response: { json: { error: { code: bad_frame }, id: null } }
      - &ask-for-details
        request: { json: { id: 2, op: hello, details: true } }
        response: { json: { id: 2, result: { protocol: 1, root: "@ROOT@", sdk: "@SDK@" } } }
      - request: { json: [3] }
        response: { json: { error: { code: bad_frame, details: { reason: not_an_object } }, id: null } }

- id: errors/bad_request
  command: serve
  expect:
    kind: dialogue
    exchanges:
      - request: { json: { id: 1, op: dance } }
        response: { json: { error: { code: bad_request }, id: 1 } }
      - *ask-for-details
      - request: { json: { id: 3, op: dance } }
        response: { json: { error: { code: bad_request, details: { field: op } }, id: 3 } }
      - request: { json: { id: 4, op: run, input: in.json } }
        response: { json: { error: { code: bad_request, details: { field: output } }, id: 4 } }

- id: errors/not_found
  command: serve
  expect:
    kind: dialogue
    exchanges:
      - request: { json: { id: 1, op: run, input: "@ROOT@/none.json", output: out.json } }
        response: { json: { error: { code: not_found }, id: 1 } }
      - *ask-for-details
      - request: { json: { id: 3, op: run, input: "@ROOT@/none.json", output: out.json } }
        response: { json: { error: { code: not_found, details: { path: "@ROOT@/none.json" } }, id: 3 } }

- id: errors/refused
  command: serve
  files: { in.json: '{"a":1,"a":2}' }
  expect:
    kind: dialogue
    exchanges:
      - request: { json: { id: 1, op: run, input: in.json, output: out.json } }
        response: { json: { error: { code: refused }, id: 1 } }
      - *ask-for-details
      - request: { json: { id: 3, op: run, input: in.json, output: out.json } }
        response: { json: { error: { code: refused, details: { reason: duplicate_key } }, id: 3 } }
