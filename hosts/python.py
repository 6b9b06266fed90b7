"""Calls a user's Python function for conform. node.cjs is its twin, and describes the command line."""

import binascii
import json
import os
import sys
import threading
import time
import types

FAULTS = (
    AssertionError, AttributeError, ImportError, IndexError, KeyError, MemoryError, ModuleNotFoundError, NameError,
    NotImplementedError, OverflowError, RecursionError, StopIteration, SystemError, TypeError, UnboundLocalError,
    ZeroDivisionError,
)
CRASH_CODE = 70
# How long a call's threads and tasks are waited for, in case they fail.
LINGER_SECONDS = 1


class Unreadable(Exception):
    """The input cannot be given in the form that was asked for."""


class Request:
    def __init__(self, data, command, args):
        self.bytes, self.command, self.args = data, command, args
        self._parsed = []
        # Kept here, so that catching the exception does not hide it from the host.
        self._unread = None

    def _fail(self, key, message):
        self._unread = key, message
        raise Unreadable(message) from None

    @property
    def text(self):
        try:
            return self.bytes.decode()
        except UnicodeDecodeError:
            self._fail("text", "the input is not UTF-8")

    @property
    def json(self):
        if not self._parsed:
            text = self.text
            try:
                self._parsed.append(json.loads(text, parse_constant=refuse_constant))
            except ValueError as error:
                self._fail("json", f'read "json" of an input that is not JSON ({error}); read "text" instead')
        return self._parsed[0]


def refuse_constant(name):
    raise ValueError(f"{name} is no JSON value")


def crash(problem, **more):
    return {"exit_code": CRASH_CODE, "crash": problem[:1000], **more}


def outcome_of_value(value):
    if value is None:
        return {"exit_code": 0}
    if isinstance(value, (bytes, bytearray, memoryview)):
        return {"exit_code": 0, "stdout": bytes(value)}
    if not isinstance(value, str):
        kind = type(value).__name__
        return crash(f"returned a value of type {kind}, not a string or bytes; serialise it, with json.dumps for example")
    try:
        return {"exit_code": 0, "stdout": value.encode()}
    except UnicodeEncodeError:
        return crash("returned a string with a lone surrogate, which UTF-8 cannot hold; escape it, or return bytes")


class Host:
    def __init__(self, file, mode, *words):
        end = words.index("--")
        self.file, self.mode, self.args = os.path.realpath(file), mode, list(words[end + 1:])
        self.options = dict(word[2:].split("=", 1) for word in words[:end])
        self.start, self.start_folder = time.perf_counter(), os.getcwd()
        self.module = types.ModuleType(os.path.splitext(os.path.basename(self.file))[0])
        self.loop = None
        # The host keeps the real streams. The user's code gets an empty descriptor 0, and a 1 that leads to stderr.
        self.input, self.output, self.log = open(os.dup(0), "rb"), open(os.dup(1), "wb"), open(os.dup(2), "wb")
        with open(os.devnull, "rb") as empty:
            os.dup2(empty.fileno(), 0)
        os.dup2(2, 1)
        self.streams = sys.stdout, sys.stderr
        for stream in self.streams:
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n", line_buffering=True)

    def print(self, text):
        for stream in self.streams:
            if not stream.closed:
                stream.flush()
        self.log.write(text.encode(errors="backslashreplace"))
        self.log.flush()

    def write(self, data):
        self.output.write(data)
        self.output.flush()

    def send(self, message, before=""):
        self.write(f"{before}{json.dumps(message, allow_nan=False)}\n".encode())

    def die(self, problem):
        self.print("" if self.mode == "batch" else f"the function {problem}\n")
        if self.mode == "batch":
            self.send({"dying": problem[:1000]})
        os._exit(CRASH_CODE)

    # Tracebacks

    def name_of(self, kind):
        """A class as the user's file would name it."""
        names = [name for name, value in vars(self.module).items() if value is kind]
        if names or kind.__module__ == "builtins":
            return names[0] if names else kind.__name__
        return f"{kind.__module__}.{kind.__qualname__}"

    def shown_path(self, path):
        folder = os.path.join(self.start_folder, "")
        return (path[len(folder):] if path.startswith(folder) else path).replace(os.sep, "/")

    def print_traceback(self, error):
        """Prints the user's own frames, and last a line such as "KeyError at lib.py:8 in parse", which it returns too."""
        import traceback

        report = traceback.TracebackException.from_exception(error)
        machinery = (__file__, "<frozen ", os.path.join(os.path.dirname(os.__file__), "asyncio", ""))
        link = report
        while link:
            link.stack[:] = [frame for frame in link.stack if not frame.filename.startswith(machinery)]
            link = link.__cause__ or link.__context__
        summary = type(error).__name__
        self.print("".join(report.format()))
        for frame in report.stack[-1:]:
            summary += f" at {self.shown_path(frame.filename)}:{frame.lineno} in {frame.name}"
            self.print(f"{summary}\n")
        return f"{summary}: {report}"

    # Calls

    def is_refusal(self, error):
        if isinstance(error, (SystemExit, KeyboardInterrupt)):
            return False
        return type(error) in self.refusals if type(error) in FAULTS else isinstance(error, self.refusals)

    def refusal(self, message, **more):
        self.print(f"{message}\n")
        return {"exit_code": 1, **more}

    def outcome_of_error(self, error):
        if self.is_refusal(error):
            return self.refusal(error)
        summary = self.print_traceback(error)
        if not isinstance(error, Exception):
            return crash(f"exited instead of returning, with {summary}")
        names = [self.name_of(kind) for kind in (*self.refusals, type(error))]
        line = f"refusals = [{', '.join(names)}]"
        return crash(f"raised {summary}", undeclared={"type": names[-1], "line": line, "fault": type(error) in FAULTS})

    def awaited(self, value):
        if not isinstance(value, types.CoroutineType):
            return value
        import asyncio

        if not self.loop:
            self.loop = asyncio.new_event_loop()
            self.loop.set_exception_handler(lambda _, said: self.left(said.get("exception") or Exception(said["message"])))
        before = asyncio.all_tasks(self.loop)
        try:
            return self.loop.run_until_complete(value)
        finally:
            deadline = time.monotonic() + LINGER_SECONDS
            while asyncio.all_tasks(self.loop) - before and time.monotonic() < deadline:
                self.loop.run_until_complete(asyncio.sleep(0.001))

    def left(self, error):
        self.die(f"left an uncaught {self.print_traceback(error)}")

    def call(self, request):
        before = threading.enumerate()
        outcome = {}
        try:
            outcome = outcome_of_value(self.awaited(self.module.run(request)))
        except BaseException as error:
            if not request._unread or not (isinstance(error, Unreadable) or self.is_refusal(error)):
                outcome = self.outcome_of_error(error)
        deadline = time.monotonic() + LINGER_SECONDS
        for thread in threading.enumerate():
            if thread not in before and not thread.daemon:
                thread.join(max(0, deadline - time.monotonic()))
        if not request._unread or "crash" in outcome:
            return outcome
        key, message = request._unread
        return crash(message) if key == "json" else self.refusal(message, not_utf8=True)

    # Loading and serving

    def load(self):
        own_folder = os.path.dirname(os.path.realpath(__file__))
        sys.path[:] = [os.path.dirname(self.file), self.start_folder, *(each for each in sys.path if each != own_folder)]
        sys.argv[:] = [self.file]
        if "in" in self.options:
            os.chdir(self.options["in"])
            os.environ["PWD"] = self.options["in"]
        threading.excepthook = lambda said: said.exc_type is SystemExit or self.left(said.exc_value)
        self.module.__file__ = self.file
        sys.modules.setdefault(self.module.__name__, self.module)
        try:
            with open(self.file, "rb") as source:
                exec(compile(source.read(), self.file, "exec"), vars(self.module))
            manifest = getattr(self.module, "manifest", None)
            self.manifest = json.loads(json.dumps(self.awaited(manifest()) if callable(manifest) else manifest))
        except BaseException as error:
            self.print_traceback(error)
            self.die("does not load")
        if not callable(getattr(self.module, "run", None)):
            self.die('has no function called run; write "def run(request):"')
        listed = getattr(self.module, "refusals", [])
        if not isinstance(listed, (list, tuple, set)) or not all(isinstance(each, type) for each in listed):
            self.die(f'has "refusals" as {listed!r}; expected a list of classes, such as [ValueError]')
        self.refusals = tuple(listed)

    def serve_batch(self):
        mark = self.options["mark"]
        self.print(mark)
        self.send({"manifest": self.manifest, "ms": (time.perf_counter() - self.start) * 1000}, f"\n{mark}")
        for line in self.input:
            asked = json.loads(line)
            data = asked["stdin"].encode() if "stdin" in asked else binascii.a2b_base64(asked["stdin_base64"])
            start = time.perf_counter()
            outcome = self.call(Request(data, asked["command"], asked["args"]))
            stdout = binascii.b2a_base64(outcome.pop("stdout", b""), newline=False).decode()
            self.print(mark)
            self.send({"id": asked["id"], **outcome, "stdout_base64": stdout, "ms": (time.perf_counter() - start) * 1000})
        return 0

    def serve_process(self):
        for data in self.input if self.mode == "lines" else [self.input.read()]:
            outcome = self.call(Request(data, self.options.get("command"), list(self.args)))
            stdout = outcome.get("stdout", b"")
            self.write(stdout + b"\n" if self.mode == "lines" and stdout[-1:] not in b"\n" else stdout)
            # A traceback has said it already.
            if "crash" in outcome and "undeclared" not in outcome:
                self.die(outcome["crash"])
            if outcome["exit_code"] != 0:
                return outcome["exit_code"]
        return 0


if __name__ == "__main__":
    host = Host(*sys.argv[1:])
    host.load()
    sys.exit(host.serve_batch() if host.mode == "batch" else host.serve_process())
