"""Settings for a new project, proposed from the files in its data folder."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from reportlib.definitions.tables import TABLES, TableName
from reportlib.errors import InputError
from reportlib.i18n import Language, natural_key
from reportlib.settings import Project, Site
from reportlib.settings.sources import Source
from reportlib.sources.live import Request
from reportlib.sources.names import key_for, usual_spellings
from reportlib.sources.reading import Reading, read_source
from reportlib.sources.survey import Guess, survey

_NO_SOURCES = """\
  # CHECK: no table was found in data/
  # An entry looks like this:
  # production:
  #   path: data/production*.csv
  #   columns: {date: 生产日期, factory: 工厂, line: 产线, produced_qty: 产出数}"""
_DEFAULT_NAMES: dict[Language, dict[str, str]] = {
    "zh": {"factory": "本厂", "line": "全厂"},
    "en": {"factory": "Factory", "line": "All lines"},
}


@dataclass(frozen=True)
class Proposal:
    site: str  # the text of site.yaml
    sources: dict[TableName, str]  # each table's path
    factories: dict[str, str]  # each name, and the text of its file
    doubts: list[str]  # each is marked CHECK in site.yaml too


def propose(root: Path) -> Proposal:
    guesses, left_out = survey(root)
    headers = "".join(header for guess in guesses.values() for header in (*guess.columns.values(), *guess.unplaced))
    language: Language = "zh" if not guesses or re.search("[一-鿿]", headers) else "en"
    tried = {table: _try(root, guess, _constants(guess, _DEFAULT_NAMES[language])) for table, guess in guesses.items()}
    readings = {table: result for table, result in tried.items() if isinstance(result, Reading)}

    def names(column: str) -> list[str]:
        having = [one.rows[column] for table, one in readings.items() if column in guesses[table].columns]
        key = key_for(column)
        return sorted(filter(None, usual_spellings(having, key).values()), key=lambda name: natural_key(key(name)))

    factories = names("factory")
    defaults = _DEFAULT_NAMES[language] | ({"factory": factories[0]} if factories else {})
    defaults |= {"line": names("line")[0]} if len(names("line")) == 1 else {}
    shifts = ", ".join(f'{_scalar(name)}: "HH:MM"' for name in names("shift")[:6] or ("Day", "Night"))
    lines = [
        "# Proposed by `reportlib init`. Look at each line marked CHECK, then run `reportlib check`.",
        "format_version: 1",
        f"language: {language}  # of the reports: zh or en",
        "timezone: Asia/Shanghai  # CHECK: the plant's time zone",
        'day_start: "00:00"  # CHECK: when a production day begins',
        f"# shifts: {{{shifts}}}{'  # CHECK: when each shift begins' if names('shift') else ''}",
        "# closed_days: [2026-10-01]",
        "# model: {}  # lets a model read the shift notes; without it, no data leaves this machine",
        "sources:",
        *([] if guesses else [_NO_SOURCES]),
    ]
    for table, guess in guesses.items():
        lines += _entry(guess, _constants(guess, defaults), tried[table])
    lines += [f"# CHECK: left out {_comment(remark)}" for remark in left_out]
    site = "\n".join(lines) + "\n"
    files = {name: _factory_file(name) for name in factories or ([defaults["factory"]] if guesses else [])}
    return Proposal(
        site, {table: guess.path for table, guess in guesses.items()}, files, re.findall("# CHECK: (.*)", site)
    )


def _constants(guess: Guess, defaults: dict[str, str]) -> dict[str, str]:
    needed = [name for name in defaults if name in TABLES[guess.table].required]
    return {name: defaults[name] for name in needed if name not in guess.columns}


def _try(root: Path, guess: Guess, constants: dict[str, str]) -> Reading | str:
    """The source as the proposal would read it, or what stops that."""
    source = Source.model_validate(
        {"path": guess.path, "sheet": guess.sheet or (), "columns": guess.columns, "constants": constants}
    )
    project = Project(root, Site(language="en", sources={guess.table: (source,)}), {}, root / "outputs")
    week = project.site.last_finished_week()
    try:
        result = read_source(project, guess.table, Request.covering(week, week, []))
    except InputError as error:
        return str(error)
    assert isinstance(result, Reading)  # a file is never down
    return result


def _entry(guess: Guess, constants: dict[str, str], tried: Reading | str) -> list[str]:
    lines = [f"  {guess.table}:", f"    path: {_scalar(guess.path)}"]
    lines += [f"    sheet: {_scalar(guess.sheet)}"] if guess.sheet else []
    lines += ["    columns:", *(f"      {name}: {_scalar(header)}" for name, header in guess.columns.items())]
    if guess.unplaced:
        lines.append(
            f"      # CHECK: {guess.table} has headers that were not placed: {_comment(', '.join(guess.unplaced))}"
        )
    lines += ["    constants:"] if constants else []
    for name, value in constants.items():
        doubt = f"no {name} column was found in {guess.table}, so all its rows go to {_comment(value)}"
        lines.append(f"      {name}: {_scalar(value)}  # CHECK: {doubt}")
    return lines + ([f"    # CHECK: {_comment(tried)}"] if isinstance(tried, str) else [])


def _factory_file(name: str) -> str:
    return (
        f"factory: {_scalar(name)}  # as the data spells it\n"
        "recipients: []  # the addresses on the unsent mail\n"
        "# targets: {first_pass_yield: 0.98, plan_attainment: 0.95}\n"
    )


def _scalar(text: str) -> str:
    """Quoted unless YAML is sure to leave it as this text, for papermill too."""
    plain = re.fullmatch(r"[^\W\d][\w./()（）*-]*( [\w./()-]+)*", text)
    reserved = text.lower() in ("y", "n", "yes", "no", "on", "off", "true", "false", "null")
    return text if plain and not reserved else json.dumps(text, ensure_ascii=False)


def _comment(text: str) -> str:
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())
