# Problems whose answers are judged by evaluators. A problem is a folder: inputs, a schema and two evaluators.
name: problems
manifest: false

generate:
  - each: { files: "*/inputs.yaml", items: /* }
    case:
      id: "{{dir}}/{{index}}"
      command: "{{dir}}"
      stdin: { json: "{{item}}" }
      expect:
        kind: evaluate
        schema: "{{dir}}/answer.schema.json"
        evaluators: ["node {{dir}}/evaluate.mjs", "python3 {{dir}}/evaluate.py"]

implementations:
  javascript: { run: node solvers/solver.mjs correct }
  python: { run: python3 solvers/solver.py correct }
  # Each of these is wrong on purpose, in the way that its name says.
  javascript-missing-field: { run: node solvers/solver.mjs missing-field }
  javascript-wrong-type: { run: node solvers/solver.mjs wrong-type }
  javascript-inexact: { run: node solvers/solver.mjs inexact }
  javascript-breaks-rule: { run: node solvers/solver.mjs breaks-rule }
  python-missing-field: { run: python3 solvers/solver.py missing-field }
  python-wrong-type: { run: python3 solvers/solver.py wrong-type }
  python-inexact: { run: python3 solvers/solver.py inexact }
  python-breaks-rule: { run: python3 solvers/solver.py breaks-rule }
