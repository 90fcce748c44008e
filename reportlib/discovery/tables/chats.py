"""Recipes for a group chat: its messages as notes, and the output that leaders post."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from reportlib.discovery.grouping import Candidate
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.words import MAYBE, meanings
from reportlib.sources.filetypes.files import open_grids
from reportlib.sources.filetypes.posts import posts_in
from reportlib.sources.values.names import narrow

_FEWEST_POSTS = 5
_QUANTITIES = ("planned_qty", "good_qty", "rejected_qty", "produced_qty")


def chat_candidates(
    root: Path, path: str, factories: list[str], asker: Asker, *, has_output: bool
) -> Iterator[Candidate]:
    named = [name for name in factories if name.removesuffix("工厂") in narrow(path)] or factories
    recipe = {"path": path, "format": "chat", "constants": {"factory": named[0]}}
    yield Candidate("shift_logs", recipe, [path], [])
    if has_output:
        return
    posts = [post for grid in open_grids(root / path, root, chat=True) for post in posts_in(grid, {})]
    uses = Counter(found for post in posts for words, _ in post.numbers if (found := _label(words)))
    labels: dict[str, list[str]] = {}
    for (name, label), _ in uses.most_common():
        labels.setdefault(name, []).append(label)
    counts = {name: sum(uses[name, label] for label in some) for name, some in labels.items()}
    if counts.get("produced_qty", 0) < _FEWEST_POSTS:
        return
    reports = [post for post in posts if any(_label(words) for words, _ in post.numbers)]
    examples, table = [post.text for post in reports[:2]], say(asker.language, "table.production")
    if asker.confirm("new_source", f"{path} production", examples, where=path, table=table):
        usual = {name: some for name, some in labels.items() if counts[name] >= counts["produced_qty"] / 2}
        has_lines = sum(bool(post.line) for post in reports) > len(reports) / 2
        constants = {"factory": named[0]} | ({} if has_lines else {"line": say(asker.language, "whole_plant")})
        yield Candidate("production", recipe | {"columns": usual, "constants": constants}, [path], [])


def _label(words: str) -> tuple[str, str] | None:
    """The quantity that the words before a number name, and their shortest ending that says so."""

    def quantity(text: str) -> str | None:
        return next((name for name in _QUANTITIES if meanings(text).get(name, 0) > MAYBE), None)

    last = re.search(r"(?:[A-Za-z]+ ?){1,2}$|[一-鿿]{1,6}$", words[-40:])
    endings = [last[0][one.start() :] for one in re.finditer(r"[A-Za-z]+|[一-鿿]", last[0])] if last else []
    name = next(filter(None, map(quantity, endings)), None)
    return (name, [ending for ending in endings if quantity(ending) == name][-1]) if name else None
