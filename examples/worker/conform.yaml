# A worker that talks in JSON lines, and the rules for data that every worker shares. See PROTOCOL.md.
name: worker-protocol
version: "1"
manifest: false

substitutions:
  "@ROOT@": "{cwd}"
  "@SDK@": "{impl}" # unless the implementation says otherwise

implementations:
  javascript:
    run: node workers/javascript/worker.mjs
    findings: { from: { file: report.json } }
    substitutions: { "@SDK@": worker-js/1.0 }
  python:
    run: python3 workers/python/worker.py
    findings: { from: { file: report.json } }
    substitutions: { "@SDK@": worker-py/1.0 }
  chatty: # talks on file descriptors 3 and 4
    run: [sh, -c, 'exec python3 -B "$0" "$@" 3<&0 4>&1 1>&2', workers/python/chatty.py]
    findings: { from: { file: report.json } }
    substitutions: { "@SDK@": worker-py/1.0 }
  forgetful: # wrong on purpose
    run: node workers/javascript/forgetful.mjs
    findings: { from: { file: report.json } }
    substitutions: { "@SDK@": worker-js/1.0 }
  hasty: # wrong on purpose
    run: node workers/javascript/hasty.mjs
    findings: { from: { file: report.json } }
    substitutions: { "@SDK@": worker-js/1.0 }

generate:
  - each: { files: vectors/accepted.yaml, items: /* }
    case:
      id: "canonical/accepted/{{index}}"
      command: canonical
      stdin: "{{item.input}}"
      expect: { kind: bytes, value: "{{item.canonical}}" }

  - each: { files: vectors/refused.yaml, items: /*/* }
    case:
      id: "canonical/refused/{{parent_index}}/{{index}}"
      command: canonical
      stdin: "{{item}}"
      expect: { kind: json-exact, exit_code: 1, value: { refused: "{{parent_index}}" } }

  - each: { files: vectors/identities.yaml, items: /* }
    case:
      id: "identity/{{index}}"
      command: identity
      args: ["{{item.type}}"]
      stdin: "{{item.input}}"
      expect: { kind: json-exact, value: { identity: "{{item.type}}:{{item.sha256}}" } }

  - each: { files: vectors/seeds.yaml, items: /* }
    case:
      id: "seed/{{index}}"
      command: seed
      args: ["{{item.digest}}"]
      expect: { kind: json-exact, value: { seed: "{{item.seed}}" } }
