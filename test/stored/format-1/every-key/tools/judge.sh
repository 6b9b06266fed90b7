echo '{"verdict": "reached", "metrics": {"n": 1}}'
