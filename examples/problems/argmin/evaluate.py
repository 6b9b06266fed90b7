import json
import os
import sys

with open(os.environ["CONFORM_INPUT"]) as file:
    values = json.load(file)["values"]
answer = json.load(sys.stdin)

minimum, index = sorted((value, index) for index, value in enumerate(values))[0]
error = abs(answer["minimum"] - minimum)
if answer["index"] != index:
    verdict = "invalid"
else:
    verdict = "reached" if error <= 1e-9 else "not_reached"
print(json.dumps({"verdict": verdict, "metrics": {"error": error}}))
