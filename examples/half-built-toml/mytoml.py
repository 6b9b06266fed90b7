"""A TOML parser as it might stand after a first afternoon. Its bugs are left in, to show how failures are grouped."""

import json
import re


class ParseError(Exception):
    pass


refusals = [ParseError]

ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", '"': '"', "\\": "\\"}
DATE, TIME = r"\d{4}-\d\d-\d\d", r"\d\d:\d\d:\d\d(?:\.\d+)?"
DIGITS = r"\d(?:_?\d)*"
SCALARS = [
    ("datetime", rf"{DATE}[Tt ]{TIME}(?:[Zz]|[+-]\d\d:\d\d)"),
    ("datetime-local", rf"{DATE}[Tt ]{TIME}"),
    ("date-local", DATE),
    ("time-local", TIME),
    ("bool", "true|false"),
    ("float", rf"[+-]?(?:inf|nan|{DIGITS}(?:\.{DIGITS}(?:[eE][+-]?{DIGITS})?|[eE][+-]?{DIGITS}))"),
    ("integer", rf"[+-]?{DIGITS}"),
]


class Parser:
    def __init__(self, text):
        self.text, self.at = text, 0

    def fail(self, message):
        line = self.text.count("\n", 0, self.at) + 1
        raise ParseError(f"line {line}: {message}")

    def take(self, pattern):
        match = re.compile(pattern).match(self.text, self.at)
        if match:
            self.at = match.end()
        return match

    def expect(self, text):
        if not self.take(r"[ \t]*" + re.escape(text)):
            self.fail(f"expected {text!r}")

    def skip_blank(self):
        self.take(r"(?:[ \t]|\r?\n|#[^\n]*)*")

    def parse_string(self):
        quote = self.take("\"{3}|'{3}|[\"']")[0]
        if len(quote) == 3:
            self.take(r"\r?\n")
        value = ""
        while not self.take(quote):
            character = self.text[self.at]
            self.at += 1
            if character == "\\" and quote[0] == '"':
                code = self.take("u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}")
                character = chr(int(code[0][1:], 16)) if code else ESCAPES[self.take(r"[\s\S]")[0]]
            value += character
        return value

    def parse_key(self):
        self.take(r"[ \t]*")
        if self.text.startswith(("'", '"'), self.at):
            part = self.parse_string()
        else:
            part = self.take(r"[A-Za-z0-9_-]+")[0]
        return [part, *self.parse_key()] if self.take(r"[ \t]*\.") else [part]

    def parse_value(self):
        self.take(r"[ \t]*")
        if self.text.startswith(("'", '"'), self.at):
            return {"type": "string", "value": self.parse_string()}
        if self.take(r"\["):
            return self.parse_array()
        if self.take(r"\{"):
            return self.parse_inline_table()
        for kind, pattern in SCALARS:
            if match := self.take(pattern):
                return {"type": kind, "value": match[0]}
        self.fail("expected a value")

    def parse_array(self):
        items = []
        self.skip_blank()
        while not self.take(r"\]"):
            items.append(self.parse_value())
            self.skip_blank()
            if not self.take(","):
                self.expect("]")
                break
            self.skip_blank()
        return items

    def parse_inline_table(self):
        table = {}
        if not self.take(r"[ \t]*\}"):
            self.parse_pair(table)
            while self.take(r"[ \t]*,"):
                self.parse_pair(table)
            self.expect("}")
        return table

    def descend(self, table, path):
        for part in path:
            table = table.setdefault(part, {})
            if isinstance(table, list):
                table = table[-1]
        return table

    def parse_pair(self, table):
        *path, name = self.parse_key()
        self.expect("=")
        table = self.descend(table, path)
        if name in table:
            self.fail(f"{name!r} is defined twice")
        table[name] = self.parse_value()

    def parse(self):
        root = table = {}
        self.skip_blank()
        while self.at < len(self.text):
            if self.take(r"\[\["):
                *path, name = self.parse_key()
                self.expect("]]")
                table = {}
                self.descend(root, path).setdefault(name, []).append(table)
            elif self.take(r"\["):
                table = self.descend(root, self.parse_key())
                self.expect("]")
            else:
                self.parse_pair(table)
            if not self.take(r"[ \t]*(?:#[^\n]*)?(?:\r?\n|\Z)"):
                self.fail(f"unexpected {self.text[self.at:self.at + 5]!r} at the end of a line")
            self.skip_blank()
        return root


def run(request):
    return json.dumps(Parser(request.text).parse())
