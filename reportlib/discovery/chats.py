"""Recipes for a group chat: its messages as notes, and the output that leaders post in a fixed form."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from reportlib.discovery.grouping import Candidate
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.titles import narrow
from reportlib.discovery.words import MAYBE, expression, meanings
from reportlib.sources.files import open_grids

_FEWEST_POSTS = 5
_QUANTITIES = ("planned_qty", "good_qty", "rejected_qty", "produced_qty")
_NAMES = {
    "date": r"(?:20\d\d[-/.年])?\d\d?[-/.月]\d\d?[日号]?(?![\d.%])(?=\D|$)",
    "line": r"(?i)(?:[\d一二三四五六七八九十]{1,8}|[a-z])[#号]?(?:生?产线|[线机炉窑]|车间)|line ?\w{1,2}\b",
}
_NUMBER = re.compile(r"([^\d\s,;:{}]{0,200}:? ?)\d+(?:,\d{3})*(?:\.\d+)?")


def chat_candidates(
    root: Path, path: str, factories: list[str], asker: Asker, *, has_output: bool
) -> Iterator[Candidate]:
    named = [name for name in factories if name.removesuffix("工厂") in narrow(path)] or factories
    recipe = {"path": path, "format": "chat", "constants": {"factory": named[0]}}
    yield Candidate("shift_logs", recipe, [path], [])
    if has_output:
        return
    texts = [narrow(row[2]) for grid in open_grids(root / path, root, chat=True) for row in grid.rows()]
    posts = {text: form for text in texts if "{produced_qty}" in (form := _form_of(text))}
    forms = [form for form, count in Counter(posts.values()).most_common() if count >= _FEWEST_POSTS]
    if not forms:
        return
    fields, examples = re.findall(r"\{(\w+)\}", forms[0]), list(posts)[:2]
    if len(set(fields)) < len(fields):  # several lines in one message
        asker.ask("unplaced", path, asker.words("leave"), examples, where=path)
    elif asker.confirm(
        "new_source", f"{path} production", examples, where=path, table=say(asker.language, "table.production")
    ):
        label = re.split(r"[\s,;}*]", forms[0].partition("{produced_qty}")[0].rstrip())[-1]
        line = {} if "line" in fields else {"line": say(asker.language, "whole_plant")}
        split = {"text": forms} | ({"date": "{year}*"} if "date" in fields else {})
        own = {"split": split, "only": {"text": f"*{label}*"}, "constants": {"factory": named[0]} | line}
        yield Candidate("production", recipe | own, [path], [])


def _form_of(text: str) -> str:
    """A message as a pattern, with a field for its date, line, shift and each quantity that it names."""

    def field(number: re.Match[str]) -> str:
        scores = meanings(number[1].strip(": "))
        return number[1] + next((f"{{{name}}}" for name in _QUANTITIES if scores.get(name, 0) > MAYBE), "*")

    text = re.sub(rf"^(\D*){_NAMES['date']}", r"\1{date}", text)
    text = expression("shift").sub("{shift}", re.sub(_NAMES["line"], "{line}", text))
    return re.sub(r"(?<=_qty\})[^{]*$", "*", _NUMBER.sub(field, text))
