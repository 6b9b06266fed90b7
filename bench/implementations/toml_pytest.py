"""The same files as one parametrised test. It compares the shape and types of a value, and leaves spellings alone."""

import json
import pathlib
import tomllib

import pytest
from toml_function import tagged

TESTS = pathlib.Path("corpus/tests")
NAMES = [name for name in (TESTS / "files-toml-1.0.0").read_text().split() if name.endswith(".toml")]


def shape(value):
    if isinstance(value, list):
        return [shape(item) for item in value]
    if isinstance(value.get("type"), str):
        return value["type"]
    return {key: shape(item) for key, item in value.items()}


@pytest.mark.parametrize("name", NAMES)
def test_file(name):
    with open(TESTS / name, "rb") as file:
        if name.startswith("invalid/"):
            with pytest.raises(ValueError):
                tomllib.load(file)
        else:
            assert shape(tagged(tomllib.load(file))) == shape(json.loads((TESTS / name).with_suffix(".json").read_bytes()))
