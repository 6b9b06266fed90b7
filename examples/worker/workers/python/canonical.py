import json


class Refusal(Exception):
    """Its message is the reason."""


def _number(spelling):
    value = float(spelling)
    if not value.is_integer() or abs(value) >= 2**53:
        raise Refusal("unsafe_number")
    return int(value)


def _constant(_name):
    raise Refusal("syntax")


def _object(pairs):
    if len(dict(pairs)) < len(pairs):
        raise Refusal("duplicate_key")
    return dict(pairs)


def parse(data):
    try:
        value = json.loads(
            data.decode(), parse_int=_number, parse_float=_number, parse_constant=_constant, object_pairs_hook=_object
        )
        canonical(value)  # a lone surrogate shows only when it is encoded
        return value
    except UnicodeError:
        raise Refusal("invalid_unicode") from None
    except json.JSONDecodeError:
        raise Refusal("syntax") from None


def canonical(value):
    if isinstance(value, list):
        return b"[" + b",".join(map(canonical, value)) + b"]"
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key.encode("utf-16-be"))
        return b"{" + b",".join(canonical(key) + b":" + canonical(value[key]) for key in keys) + b"}"
    return json.dumps(value, ensure_ascii=False).encode()
