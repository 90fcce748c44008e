"""YAML that people write, read into typed values, with each mistake named by its line."""

import re
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from reportlib.errors import InputError, Mistake
from reportlib.storage.files import decode
from reportlib.storage.mistakes import describe


class Document(BaseModel):
    """A frozen value in which an unknown key is an error."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
        validate_by_name=True,
        serialize_by_alias=True,
    )


D = TypeVar("D", bound=BaseModel)


class _GivenTwice(Mistake):
    def __init__(self, key: str, line: int) -> None:
        super().__init__(f"{key} is given twice. Keep one.", f"{key} 写了两次，请只留一处。")
        self.line = line


class _LiteralLoader(yaml.CSafeLoader):
    """Keeps 007, 8:30, 1.10 and NO as typed: a scalar is converted only if it would be written back the same."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen: set[str] = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise _GivenTwice(str(key.value), key.start_mark.line + 1)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "null": "~|null|",
    "bool": "true|false",
    "int": r"0|-?[1-9][0-9]*",
    "float": r"-?(0|[1-9][0-9]*)\.(0|[0-9]*[1-9])",
    "merge": "<<",
}.items():
    _LiteralLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"({_pattern})$"), None)


def read_yaml(path: Path, kind: type[D], language: str = "en") -> D:
    return parse_yaml(decode(path.read_bytes(), str(path)), kind, str(path), language)


def parse_yaml(text: str, kind: type[D], name: str, language: str = "en") -> D:
    """Mistakes are named in `language`, or in the one that the text itself states. With neither, in both."""
    stated = re.search(r"(?m)^language: *[\"']?(zh|en)\b", text)
    language = stated[1] if stated else language
    try:
        return _validate(yaml.load(text, _LiteralLoader) or {}, kind)
    except _GivenTwice as mistake:
        raise mistake.at(place_of(name, mistake.line, language), language) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise Mistake(
            f"{error.problem}{begun}. Check the indentation, and put quotes around text "
            "that has a colon or starts with punctuation.",
            "这一行或上一行的写法有误。请检查缩进和括号，冒号用半角并后接空格，含冒号的文字加上引号。",
        ).at(place_of(name, line, language), language) from None
    except yaml.YAMLError as error:
        raise InputError(f"{name}: {error}") from None
    except ValidationError as error:
        problems = (_explain(problem, text, kind, name, language) for problem in error.errors()[:5])
        raise InputError("\n".join(problems)) from None


def _validate(given: Any, kind: type[D]) -> D:
    """`actions:` with nothing under it means the default, as it does to the person who typed it."""
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        blanks = [p["loc"] for p in error.errors() if p["input"] is None and p["type"] != "extra_forbidden"]
    for *path, key in blanks:
        with suppress(LookupError, TypeError):
            if isinstance(parent := reduce(getitem, path, given), dict):
                del parent[key]
    return kind.model_validate(given)


def line_of(text: str, *keys: str | int) -> int:
    """The line of the entry that `keys` lead to, or of the nearest one above it that exists."""
    node, line = yaml.compose(text, _LiteralLoader), 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == str(key):
                    node, line = value, name.start_mark.line
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    return line + 1


def _explain(problem: ErrorDetails, text: str, kind: type[BaseModel], name: str, language: str) -> str:
    keys = [key for key in problem["loc"] if key != "[key]"]
    where = ".".join(map(str, _as_written(keys, yaml.load(text, _LiteralLoader))))
    place = place_of(name, line_of(text, *keys), language)
    texts = dict.fromkeys(describe(problem, kind, one) for one in ([language] if language else ["en", "zh"]))
    return f"{place}: {where + ': ' if where else ''}" + "\n".join(texts)


def place_of(name: str, line: int, language: str) -> str:
    return f"{name} 第{line}行" if language == "zh" else f"{name}, line {line}"


def _as_written(keys: list[str | int], given: Any) -> list[str | int]:
    """Without the 0 of one entry that stands where a list may."""
    written = []
    for key in keys:
        if key != 0 or isinstance(given, list):
            written.append(key)
            given = (
                given.get(key)
                if isinstance(given, dict)
                else given[key]
                if isinstance(given, list) and isinstance(key, int)
                else None
            )
    return written


def dump_yaml(value: object) -> str:
    plain = value.model_dump(mode="json", exclude_defaults=True) if isinstance(value, BaseModel) else value
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=120)
