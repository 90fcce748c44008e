"""Which factories there are, and which of them each sheet is about."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations

from reportlib.definitions.tables import TABLES
from reportlib.discovery.context import Part, varying_names
from reportlib.discovery.drafts import Draft
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.titles import Place, factory_in
from reportlib.discovery.words import expression, has, names_a_factory, stage_rank
from reportlib.i18n import join_words, natural_key
from reportlib.sources.values.names import line_key, narrow


def _core(name: str) -> str:
    """苏州 for 苏州工厂, as file names shorten it."""
    core = expression("kind_of_place").sub("", name)
    return core if len(core) > 1 else name


def _same(one: str, other: str) -> bool:
    a, b = line_key(_core(one)), line_key(_core(other))
    return a == b or (not a.isascii() and min(len(a), len(b)) > 1 and (a in b or b in a))


def find_factories(groups: dict[Draft, list[Part]], asker: Asker, known: list[str]) -> tuple[list[str], dict[str, str]]:
    """Their names, and the other spellings that stand for them."""
    by_table: dict[tuple[str, str], list[str]] = defaultdict(list)
    for draft, parts in groups.items():
        if "factory" in draft.placed:
            by_table[draft.table, "column"] += [
                name
                for name in draft["factory"].distinct
                if not has("whole_plant", name) or len(draft["factory"].distinct) == 1
            ]
            continue
        if "factory" in draft.across:
            headers = (cell for level in draft.form.first.header.levels for cell in level)
            by_table[draft.table, "column"] += filter(names_a_factory, headers)
        for part in parts:
            for place, text in [*(("heading", text) for text in part.region.headings), *part.region.places]:
                by_table[draft.table, place] += filter(
                    None, [factory_in(text, or_company=draft.table == "production" and place != "heading")]
                )
    lists = sorted(by_table.items(), key=lambda item: (item[0][0] != "production", item[0][1] in ("title", "heading")))
    several = [found for _, names in lists if len(found := _distinct(names)) > 1]
    names = _distinct([*known, *(name for found in several[:1] for name in found)])
    names = names if len(names) > 1 else _by_unknown_names(groups) or names
    in_columns = [name for (_, place), found in lists if place == "column" for name in dict.fromkeys(found)]
    if not names:
        names = [*in_columns, *(name for _, found in lists for name in found), say(asker.language, "this_factory")][:1]
    made = [part for draft, parts in groups.items() if draft.table == "production" for part in parts]
    unnamed = [part for part in made if not part.gives("factory") and not factory_named(part, names)]
    stated = [next(filter(None, (factory_in(text) for _, text in part.region.places)), "") for part in unnamed]
    codes: dict[str, str] = {}
    making = {*by_table["production", "column"], *stated}
    for name in filter(None, dict.fromkeys([*in_columns, *stated])):
        same = next((one for one in names if _same(one, name)), None)
        is_another = name in making and len(names) > 1 and names_a_factory(name)
        if not same and is_another and _has_own_lines(name, made):
            same = "own"
        elif not same and (is_another or name in stated) and not any(one.isascii() for one in names):
            same = asker.ask("factory_code", name, asker.words("own") | {one: one for one in names}, name=name)
        elif not same and len(names) == 1 and not several:
            same = names[0]  # one factory, under a code in one system and a name in another
        elif not same:
            choices = {one: one for one in sorted(names, key=lambda one: one in codes.values())} | asker.words("own")
            same = asker.ask("factory_code", name, choices, name=name)
        if same == "own":
            names.append(name)
        elif line_key(same) != line_key(name):
            codes[name] = same
    return sorted(names, key=lambda name: natural_key(line_key(name))), codes


def _has_own_lines(name: str, made: list[Part]) -> bool:
    """Whether no other sheet of output has its lines. Under a second name, a factory would have the same ones."""
    ours = [part for part in made if name in part.cells("factory") or factory_named(part, [name])]
    own, others = (
        {line_key(line) for part in made if (part in ours) == is_ours for line in part.lines}
        for is_ours in (True, False)
    )
    return bool(own) and not own & others


def _distinct(names: list[str]) -> list[str]:
    kept: list[str] = []
    for name in dict.fromkeys(names):
        kept += [] if any(_same(name, other) for other in kept) else [name]
    return kept


def _by_unknown_names(groups: dict[Draft, list[Part]]) -> list[str]:
    """Sheets, files or folders of one table that differ by a name which is no line's."""
    for table in TABLES:
        parts = [part for draft, some in groups.items() if draft.table == table and not draft.is_extra for part in some]
        if not parts or not (named := varying_names(parts, [])) or parts[0].draft.gives("factory"):
            continue
        names = list(dict.fromkeys(name for _, name in named.values()))
        lines: dict[str, set[str]] = defaultdict(set)
        for part, (_, name) in named.items():
            lines[name] |= part.lines
        in_folders = all(place[0] == "folder" for place, _ in named.values())
        is_part = mostly(has("line", n) or stage_rank(n) is not None or n in lines[n] for n in names)
        overlap = any(a & b for a, b in combinations(lines.values(), 2))
        is_one_form = len({part.draft for part in parts}) == 1
        if is_part or not (in_folders or (is_one_form and all(lines.values()) and table == "production")):
            continue
        draft = parts[0].draft
        order = ("factory", "one_factory")[:: 1 if overlap or in_folders else -1]
        if (
            draft.ask("names", draft.asker.words(*order), names=join_words(names[:8], draft.asker.language))
            == "factory"
        ):
            return names
        for part, (place, name) in named.items() if overlap and not draft.gives("product") else ():
            if "product" in TABLES[table].columns:  # so that neither sheet replaces the other
                part.add("product", name, place)
        return []
    return []


def with_factory(parts: list[Part], names: list[str]) -> list[Part]:
    """Each part with its factory. One that holds several factories' lines, and no word for them, is split."""
    waiting = []
    for part in (part for part in parts if not part.gives("factory") and part.draft.table != "deliveries"):
        if len(names) == 1:
            part.add("factory", names[0])
        elif hit := factory_named(part, names):
            part.add("factory", hit[1], hit[0])
        else:
            waiting.append(part)
    for part in parts if len(names) > 1 else ():
        if part.draft.table == "deliveries" and (hit := factory_named(part, names)):
            part.add("factory", hit[1], hit[0])
    owners: dict[str, set[str]] = defaultdict(set)
    for part in (part for part in parts if waiting and part not in waiting and part.draft.table == "production"):
        pairs = [*zip(part.cells("line"), part.cells("factory"), strict=False)]
        for line, factory in pairs or [(line, part.values.get("factory", "")) for line in part.lines]:
            owners[line_key(line)] |= {name for name in names if factory and _same(name, factory)}
    split = []
    for part in waiting:
        found = {line: min(owners[line_key(line)]) for line in part.lines if len(owners[line_key(line)]) == 1}
        column = next((name for name in ("line", "meter") if name in part.draft.placed), None)
        if found and len(found) == len(part.lines) and (column or len(set(found.values())) == 1):
            for name in sorted(set(found.values())):
                only = {str(column): sorted(line for line in found if found[line] == name)} if column else {}
                only = only if len(set(found.values())) > 1 else {}
                split.append(replace(part, constants=part.constants | {"factory": name}, only=only))
        elif (name := part.draft.ask("whose", {n: n for n in names} | part.draft.asker.words("leave"))) != "leave":
            split.append(replace(part, constants=part.constants | {"factory": name}))
    return [part for part in parts if part not in waiting] + split


def factory_named(part: Part, names: list[str]) -> tuple[Place | None, str] | None:
    places = [*(("heading", text) for text in part.region.headings[:1]), *part.region.places[::-1]]
    for place in places:
        text, stated = narrow(place[1]), factory_in(place[1], or_company=True)
        found = [name for name in names if _core(name).lower() in text.lower() or (stated and _same(stated, name))]
        if len(found) == 1:
            return place, found[0]
    return None
