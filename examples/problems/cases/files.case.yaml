- id: files/result
  description: The answer is in a file, and stdout is free for progress
  command: sum
  args: [--out, result.json]
  stdin: { json: { values: [1, 2.5], offset: 4 } }
  expect:
    kind: evaluate
    response_file: result.json
    schema: sum/answer.schema.json
    evaluators: [node sum/evaluate.mjs, python3 sum/evaluate.py]

- id: files/talk
  description: After this talk, result.json fits the schema and both evaluators call it reached
  command: sum
  args: [--serve, result.json]
  expect:
    kind: dialogue
    exchanges:
      - request: { json: { values: [1, 2.5], offset: 4 } }
        response: "done\n"
        files:
          result.json:
            expect:
              kind: evaluate
              schema: sum/answer.schema.json
              evaluators: [node sum/evaluate.mjs, python3 sum/evaluate.py]
