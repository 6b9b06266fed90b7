#!/usr/bin/env python3
"""RFC 8785, the JSON Canonicalization Scheme, from stdin to stdout. Exits 1 on input that must be refused.

The json module reads the input, with hooks for what it would let through. The writer is our own, because
json.dumps spells numbers and orders names otherwise than the RFC.
"""

import base64
import json
import math
import sys

ESCAPES = {code: f"\\u{code:04x}" for code in range(0x20)}
ESCAPES.update({8: "\\b", 9: "\\t", 10: "\\n", 12: "\\f", 13: "\\r", 0x22: '\\"', 0x5C: "\\\\"})


def unique_members(pairs):
    members = {}
    for name, value in pairs:
        if name in members:
            raise ValueError(f"duplicate name {name!a}")
        members[name] = value
    return members


def write_number(number):
    """ECMAScript's Number::toString, from the shortest digits that repr() finds."""
    if not math.isfinite(number):
        raise ValueError("a number is NaN, infinite or too large for a double")
    if number == 0:
        return "0"
    if number < 0:
        return "-" + write_number(-number)

    mantissa, _, exponent = repr(number).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    point = len(digits) - len(fraction) + int(exponent or 0)  # The number is 0.digits times 10 ** point.
    digits = digits.rstrip("0")

    if len(digits) <= point <= 21:
        return digits.ljust(point, "0")
    if 0 < point <= 21:
        return f"{digits[:point]}.{digits[point:]}"
    if -6 < point <= 0:
        return "0." + "0" * -point + digits
    return f"{digits[0]}.{digits[1:]}".rstrip(".") + f"e{point - 1:+d}"


def write_string(text):
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise ValueError(f"{text!a} has a lone surrogate")
    return f'"{text.translate(ESCAPES)}"'


def write(value):
    if isinstance(value, dict):
        # Big-endian UTF-16 bytes sort as the code units do.
        names = sorted(value, key=lambda name: name.encode("utf-16-be", "surrogatepass"))
        return "{" + ",".join(f"{write_string(name)}:{write(value[name])}" for name in names) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(write, value)) + "]"
    if isinstance(value, str):
        return write_string(value)
    if isinstance(value, float):
        return write_number(value)
    return {None: "null", True: "true", False: "false"}[value]


def canonicalize(data):
    # Given bytes, json.loads would guess at UTF-16 and let encoded surrogates through.
    return write(json.loads(data.decode("utf-8"), object_pairs_hook=unique_members, parse_int=float))


def respond(data):
    try:
        return {"exit_code": 0, "stdout": canonicalize(data), "stderr": ""}
    except Exception as error:
        # Left uncaught, a bug would exit 1 too, and pass for a refusal.
        refused = isinstance(error, (ValueError, RecursionError))
        return {"exit_code": 1 if refused else 2, "stdout": "", "stderr": f"jcs: {error}\n"}


def serve_batch():
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if "stdin_base64" in request:
            data = base64.b64decode(request["stdin_base64"])
        else:
            data = request["stdin"].encode("utf-8")
        print(json.dumps({"id": request["id"], **respond(data)}), flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["batch"]:
        serve_batch()
    else:
        response = respond(sys.stdin.buffer.read())
        sys.stdout.buffer.write(response["stdout"].encode("utf-8"))
        sys.stderr.write(response["stderr"])
        sys.exit(response["exit_code"])
