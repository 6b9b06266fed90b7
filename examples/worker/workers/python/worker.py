import sys
from hashlib import sha256
from pathlib import Path

from canonical import Refusal, canonical, parse


def send(value):
    sys.stdout.buffer.write(canonical(value) + b"\n")
    sys.stdout.buffer.flush()  # without this the answer waits in a buffer, and the client with it


class Session:
    wants_details = False

    def failure(self, code, **details):
        return {"error": {"code": code, "details": details} if self.wants_details else {"code": code}}

    def hello(self, request):
        self.wants_details = request.get("details") is True
        return {"result": {"protocol": 1, "root": Path.cwd().as_posix(), "sdk": "worker-py/1.0"}}

    def run(self, request):
        for field in ("input", "output"):
            if not isinstance(request.get(field), str):
                return self.failure("bad_request", field=field)
        try:
            data = canonical(parse(Path(request["input"]).read_bytes()))
        except FileNotFoundError:
            return self.failure("not_found", path=request["input"])
        except Refusal as refusal:
            return self.failure("refused", reason=str(refusal))
        Path(request["output"]).write_bytes(data)
        return {"result": {"sha256": sha256(data).hexdigest(), "size": len(data)}}

    def answer(self, line):
        try:
            request = parse(line)
            if not isinstance(request, dict):
                raise Refusal("not_an_object")
        except Refusal as refusal:
            return {"id": None, **self.failure("bad_frame", reason=str(refusal))}
        if request.get("op") == "hello":
            return {"id": request.get("id"), **self.hello(request)}
        if request.get("op") == "run":
            return {"id": request.get("id"), **self.run(request)}
        return {"id": request.get("id"), **self.failure("bad_request", field="op")}


def main(command, argument=None):
    if command == "serve":
        session = Session()
        for line in sys.stdin.buffer:
            send(session.answer(line))
    elif command == "canonical":
        sys.stdout.buffer.write(canonical(parse(sys.stdin.buffer.read())))
    elif command == "identity":
        digest = sha256(argument.encode() + b"\0" + canonical(parse(sys.stdin.buffer.read())))
        send({"identity": f"{argument}:{digest.hexdigest()}"})
    elif command == "lint":
        findings = []
        try:
            canonical(parse(sys.stdin.buffer.read()))
        except Refusal as refusal:
            findings.append({"rule": str(refusal)})
        Path("report.json").write_bytes(canonical({"findings": findings}))
    elif command == "seed":
        send({"seed": int(argument, 16) >> (256 - 53)})
    else:
        sys.exit(f"unknown command {command}")


try:
    main(*sys.argv[1:])
except Refusal as refusal:
    send({"refused": str(refusal)})
    sys.exit(1)
