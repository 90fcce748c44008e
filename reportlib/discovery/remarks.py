"""The sentences around a table. Footnotes, and others on how figures are counted, are acted on or asked about."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import say
from reportlib.discovery.sheets.cells import kind_of
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.sheets.titles import without_periods
from reportlib.discovery.words import expression, has
from reportlib.sources.recipes.headers import without_unit
from reportlib.sources.values.names import in_digits, narrow, plain_key

_MOST_NAMES = 60
_MOST_SHOWN = 5
_ON_REWORK = ("rework", "not_first_time")


@lru_cache(maxsize=8)
def sentences_of(form: Form) -> Counter[str]:
    """Those in its titles and notes, each with the number of regions that have it."""
    found = Counter[str]()
    for region in form.regions:
        data = set(map(id, region.rows))
        rows = [*region.titles, *(row for row in region.body if id(row) not in data)]
        texts = (narrow(cell) for row in rows for cell in row if len(cell) > 3 and kind_of(cell) == "text")
        found.update({one.strip(): 1 for text in texts for one in re.split(r"[。;]|(?<=[a-z])\. ", text) if one}.keys())
    return found


def ruled_for(form: Form, fields: list[Field]) -> Field | None:
    """The one that a sentence names as what counts. "Original due date" does not also name "Due date"."""
    texts = (*form.first.rulings, *sentences_of(form))
    for clause in (one for text in texts for one in re.split(r"[,.;，。；]|\bnot (?=the)|而[不非]", text)):
        named = [one for one in fields if plain_key(without_unit(one.name)) in plain_key(clause)]
        if named and has("ruling", clause) and not has("denial", clause):
            return max(named, key=lambda one: len(one.name))
    return None


def follow_remarks(draft: Draft) -> bool:
    """False if the analyst then leaves the sheet out."""
    form, asker, unexplained = draft.form, draft.asker, []
    for sentence, count in sentences_of(form).items() if draft.table != "shift_logs" else ():
        rest = expression("as_it_is_read").sub("", sentence)
        if draft.gives("scheduled_minutes"):  # which has a question of its own
            rest = expression("net_time").sub("", rest)
        is_standing = count > len(form.regions) / 2 and not has("of_some_days", sentence)
        is_footnote = is_standing and rest == sentence and has("footnote", rest) and not has("harmless", rest)
        is_footnote = is_footnote and not _gives_the_unit(sentence, draft)
        if not (is_footnote or expression("counted_otherwise").search(rest)) or _is_asked(sentence, draft):
            continue
        if is_standing and draft.table != "energy" and (excluded := _excluded_by(sentence, draft)):
            one, names = excluded
            if set(names) <= set(draft.options.get("skip", {}).get(one.name, ())):
                continue
            choices = {"skip": say(asker.language, "choice.skip", name=", ".join(names))} | asker.words("as_they_are")
            if draft.ask("remark", choices, sentence, sentence=sentence) == "skip":
                _leave_out(draft, one, names)
        else:
            unexplained.append(sentence)
    if not unexplained:
        return True
    shown = list({without_periods(one): one for one in unexplained}.values())[:_MOST_SHOWN]
    return draft.ask("remark", asker.words("as_they_are", "leave"), sentence=" / ".join(shown)) != "leave"


def _gives_the_unit(sentence: str, draft: Draft) -> bool:
    """One that the recipe has taken already."""
    return "units" in draft.options and has("stated_unit" if draft.table == "energy" else "scaled", sentence)


def _is_asked(sentence: str, draft: Draft) -> bool:
    """Tenants' meters, and good units that include rework, have questions of their own. A recipe may follow it."""
    if draft.packs and has("cavities", sentence) and not has("not_counted", sentence):
        return True
    if "running_totals" in draft.options and has("month_end", sentence):  # the totals show when they begin again
        return True
    if draft.table == "energy":
        return has("not_ours", sentence) and (draft.gives("meter") or len(draft.form.ranked("use")) > 1)
    return has("after_rework", sentence) and any(key.startswith(_ON_REWORK) for key in draft.asker.asked)


def _excluded_by(sentence: str, draft: Draft) -> tuple[Field, list[str]] | None:
    """The names in the table that it says do not count: those in that clause, or else in the nearest before it."""
    clauses = re.split(r"[,()]", sentence)
    last = next((n for n, clause in enumerate(clauses) if has("not_counted", clause)), -1)
    fields = [some[0] for some in draft.placed.values() if "name" in some[0].across]
    fields += [one for one in draft.form.fields if one.kind == "text" and not one.across]
    for clause in (in_digits(plain_key(one)) for one in clauses[: last + 1][::-1]):
        for one in fields:
            names = [column.variable for column in one.columns] if one.across else one.distinct
            named = [name for name in names if len(names) <= _MOST_NAMES and _is_in(name, clause)]
            if named and len(named) < len({*names, *(() if one.across else one.cells)}):
                return one, named
    return None


def _is_in(name: str, clause: str) -> bool:
    key = re.escape(in_digits(plain_key(name)))
    return len(name) > 1 and bool(re.search(rf"(?<!\d){key}(?!\d)", clause))


def _leave_out(draft: Draft, one: Field, names: list[str]) -> None:
    if not one.across:
        key = next((column for column, some in draft.placed.items() if one in some), one.name)
        draft.set("skip", key, list(dict.fromkeys([*draft.options.get("skip", {}).get(key, ()), *names])))
        return
    for column, some in draft.placed.items():
        draft.put(column, *(replace(f, columns=tuple(c for c in f.columns if c.variable not in names)) for f in some))


def take_unit_from_remarks(draft: Draft) -> None:
    """A run reads 单位：万件 above a table, but not in a note under it."""
    titles = " ".join(cell for row in (*draft.form.first.titles, *draft.form.first.header.levels) for cell in row)
    found = expression("scaled").search(draft.form.first.remarks)
    if found and not expression("thousands").search(titles) and draft.confirm("scaled", name=found[0]):
        for column in (name for name in draft.placed if name.endswith("_qty")):
            draft.set("units", column, "万" if "万" in found[0] else "千")
