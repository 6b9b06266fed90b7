import json
import math
import os
import sys

with open(os.environ["CONFORM_INPUT"]) as file:
    problem = json.load(file)
answer = json.load(sys.stdin)

error = abs(answer["sum"] - math.fsum([*problem["values"], problem["offset"]]))
if answer["count"] != len(problem["values"]):
    verdict = "invalid"
else:
    verdict = "reached" if error <= 1e-9 else "not_reached"
print(json.dumps({"verdict": verdict, "metrics": {"error": error}}))
