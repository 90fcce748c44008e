"""Noticing that a step was given something other than what an earlier step returned."""

from collections.abc import Iterable
from typing import TypeVar

from reportlib.i18n import Language, catalog, join_words
from reportlib.report import Attribution, Detection, HandChange, Measurements, Report
from reportlib.snapshot import Snapshot
from reportlib.sources.wording import table_name
from reportlib.storage import fingerprint

say = catalog(__file__)

Result = Snapshot | Measurements | Detection | Attribution | Report
R = TypeVar("R", bound=Result)

# For the whole kernel, since running the `start` cell again keeps the other cells' results.
_returned: dict[str, tuple[HandChange, ...]] = {}  # by each result's fingerprint, the changes that went into it
_last_counts: dict[type, dict[str, int]] = {}


def remember(result: R, changes: Iterable[HandChange], language: Language) -> R:
    _returned[_fingerprint(result)], _last_counts[type(result)] = tuple(changes), _counts(result, language)
    return result


def changes_in(results: Iterable[Result], language: Language, is_trial: bool) -> tuple[HandChange, ...]:
    """Those made to these results, and to the results that they were computed from."""
    changes: list[HandChange] = []
    for result in results:
        earlier = _returned.get(_fingerprint(result))
        changes += [HandChange(text=_describe(result, language), is_trial=is_trial)] if earlier is None else earlier
    return tuple(dict.fromkeys(changes))


def _fingerprint(result: Result) -> str:
    return result.fingerprint(result.tables) if isinstance(result, Snapshot) else fingerprint(result)


def _counts(result: Result, language: Language) -> dict[str, int]:
    if isinstance(result, Snapshot):
        return {table_name(name, language): len(table) for name, table in result.tables.items()}
    names = [name for name in ("metrics", "anomalies", "findings") if hasattr(result, name)]
    return {say(language, name): len(getattr(result, name)) for name in names}


def _describe(result: Result, language: Language) -> str:
    now = _counts(result, language)
    moved = [
        say(language, "count", name=name, then=then, now=now.get(name, 0))
        for name, then in _last_counts.get(type(result), {}).items()
        if now.get(name, 0) != then
    ]
    detail = say(language, "detail", counts=join_words(moved, language)) if moved else ""
    return say(language, "changed", step=say(language, type(result).__name__), detail=detail)
