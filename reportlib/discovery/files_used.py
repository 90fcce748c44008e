"""Every file and sheet under data/: the table that it gives, or why it gives none."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from reportlib.definitions.tables import TableName
from reportlib.discovery.drafts import Form
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.survey import data_files, survey
from reportlib.discovery.tables.matching import drafts_of
from reportlib.discovery.watch import new_files
from reportlib.i18n import Language
from reportlib.settings import Project
from reportlib.sources.file_source import inputs_of
from reportlib.sources.filetypes.files import format_of, shown
from reportlib.sources.filetypes.workbook import sheet_names
from reportlib.sources.reading import Reading
from reportlib.sources.wording import name_some


def table_name(table: str, language: Language) -> str:
    """As site.yaml has it, after its Chinese name for a Chinese reader."""
    return f"{say(language, f'table.{table}')} {table}" if language == "zh" else table


def describe_files(project: Project, readings: Mapping[TableName, Reading]) -> list[str]:
    root, language = project.root, project.site.language
    tables: dict[str, list[str]] = defaultdict(list)
    for table, reading in readings.items():
        for origin in reading.origins:
            tables[origin].append(table_name(table, language))
    read = {origin.partition(" [")[0] for origin in tables}
    named = {
        path: table for table, some in project.site.sources.items() for one in some for path in inputs_of(root, one)
    }
    looked_up = {
        lookup.sheet: table for table, some in project.site.sources.items() for one in some for lookup in one.lookups
    }
    lines, new = [], set(new_files(project))
    for path in data_files(root):
        if (where := shown(path, root)) in tables:
            lines.append(f"{where}: {', '.join(tables[where])}")
        elif where in read:
            sheets = defaultdict(list)
            for name in sheet_names(path) if format_of(path, where) == "workbook" else ():
                why = (
                    say(language, "why.named", table=looked_up[name])
                    if name in looked_up
                    else say(language, "why.sheet")
                )
                sheets[", ".join(tables.get(f"{where} [{name}]", ())) or why].append(name)
            lines += [f"{where} [{name_some(names, language, 8)}]: {use}" for use, names in sheets.items()]
        elif path in named:
            lines.append(f"{where}: {say(language, 'why.named', table=named[path])}")
        else:
            lines.append(f"{where}: {_why(project, path) if path in new else say(language, 'why.listed')}")
    return lines


def _why(project: Project, path: Path) -> str:
    language, found = project.site.language, survey(project.root, [path])
    for where in found.unreadable:
        return found.why_unreadable(where, language)
    forms: list[Form] = found.forms()
    likely = [draft.table for form in forms for draft in drafts_of(form, Asker(language, {}))[:1]]
    if likely or found.chats:
        return say(language, "why.new", table=say(language, f"table.{next(iter(likely), 'shift_logs')}"))
    return say(language, "why.kind" if found.other_files else "why.no_table")
