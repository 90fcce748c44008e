"""`reportlib init`: propose, ask, and write the settings and the questions that are left."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path

from reportlib.discovery.additions import propose_additions
from reportlib.discovery.proposal import Proposal, propose
from reportlib.discovery.questions import (
    QUESTIONS_FILE,
    Question,
    WrittenQuestions,
    questions_text,
    read_questions,
    say,
)
from reportlib.discovery.settings_text import factory_text, read_settings, with_sections
from reportlib.discovery.site.plant import Settings
from reportlib.discovery.survey import Survey, data_files, require_text_names, survey
from reportlib.i18n import Language
from reportlib.settings import Factory, Site
from reportlib.settings.project import SITE_FILE
from reportlib.sources.wording import name_some
from reportlib.storage import fingerprint, read_yaml, write_whole

Answerer = Callable[[Question, Language], int | None]  # None leaves the question open

_PROPOSED = (
    "day_start",
    "shifts",
    "rest_days",
    "closed_days",
    "plant",
    "energy",
    "definitions",
    "codes",
)  # besides the sources


@dataclass
class Outcome:
    language: Language
    said: list[str] = field(default_factory=list)
    open: list[Question] = field(default_factory=list)


def start(root: Path, answerer: Answerer) -> Outcome:
    require_text_names(root)
    text, given = read_settings(root / SITE_FILE)
    site, written = read_yaml(root / SITE_FILE, Site, "") if text else Site(), read_questions(root)
    is_first = not site.sources or (written.stop_runs and bool(written.questions))
    surveyed: Callable[[], Survey] = cache(lambda: survey(root, data_files(root)))
    language = site.language if "language" in given or not is_first or surveyed().is_chinese else "en"
    base = {key: value for key, value in given.items() if not site.sources or key not in _PROPOSED}
    base = {key: value for key, value in base.items() if key not in ("sources", "unused")}

    def proposed(answers: Mapping[str, str]) -> Proposal:
        if is_first:
            return propose(root, surveyed(), base, language, answers)
        return propose_additions(root, given, answers)

    answers = {one.id: one.choices[one.answer] for one in written.questions if one.answer}
    followed = {one.id: one.choices[one.in_settings] for one in written.questions}
    proposal = before = proposed(followed)
    while True:
        for question in (one for one in proposal.questions if one.id not in answers):
            if choice := answerer(question, language):
                answers[question.id] = question.choices[choice]
        followed = {one.id: one.choices[one.in_settings] for one in proposal.questions}
        if all(
            answers.get(one.id) in (followed[one.id], None) or answers[one.id] not in one.choices.values()
            for one in proposal.questions
        ):
            break
        proposal = proposed(followed | answers)  # an answer may raise other questions

    questions = [
        one.model_copy(update={"answer": one.in_settings if one.id in answers else None}) for one in proposal.questions
    ]
    outcome = Outcome(language, list(_found(proposal, language)), [one for one in questions if not one.answer])
    if is_first or not outcome.open:
        is_edited = is_first and bool(site.sources) and fingerprint(text) != written.site
        old = before.settings if is_edited else given  # then only what an answer changes is written
        changes = {key: proposal.settings.get(key) for key in old | proposal.settings}
        _write_site(root, text, {key: value for key, value in changes.items() if value != old.get(key)}, outcome)
        _write_factories(root, proposal.factories, outcome)
    if outcome.open:
        kept = WrittenQuestions(
            stop_runs=is_first, site=fingerprint(read_settings(root / SITE_FILE)[0]), questions=tuple(questions)
        )
        write_whole(root / QUESTIONS_FILE, questions_text(kept, language))
    else:
        (root / QUESTIONS_FILE).unlink(missing_ok=True)
    has_sources = proposal.settings.get("sources") or site.sources
    unused = name_some(proposal.settings.get("unused") or (), language, 3)
    step = "answer" if outcome.open else "check" if has_sources else "none_used" if unused else "add_files"
    outcome.said.append(say(language, f"next.{step}", root=root, count=len(outcome.open), names=unused))
    return outcome


def _found(proposal: Proposal, language: Language) -> Iterator[str]:
    for table in proposal.settings.get("sources") or ():
        if files := dict.fromkeys(
            where.partition(" [")[0] for where, tables in proposal.used.items() if table in tables
        ):
            yield f"{say(language, f'table.{table}')}: {name_some(files, language, 3)}"
    if proposal.used and (unused := proposal.settings.get("unused")):
        yield say(language, "not_used", names=name_some(unused, language, 6))


def _write_site(root: Path, text: str, changes: Settings, outcome: Outcome) -> None:
    path = root / SITE_FILE
    if not changes:
        return
    if text:
        copies = (path.with_name(f"site.before-{n}.txt") for n in count(1))
        write_whole(copy := next(one for one in copies if not one.exists()), text)
        outcome.said.append(say(outcome.language, "kept", path=copy))
    write_whole(path, with_sections(text, changes, outcome.language))
    outcome.said.append(say(outcome.language, "wrote", path=path))


def _write_factories(root: Path, names: list[str], outcome: Outcome) -> None:
    """A file for each new factory. One that an answer has made needless goes, unless someone has edited it."""
    folder, present = (root / SITE_FILE).parent, set()
    for path in sorted(folder.glob("[!.~]*.yaml")) if names else ():
        if path.stem not in ("site", "company"):
            name = read_yaml(path, Factory).factory
            is_untouched = path.read_bytes() == factory_text(name, outcome.language).encode()
            if name not in names and is_untouched and not (root / "outputs").exists():
                path.unlink()
            present.add(name)
    free = (path for n in count(1) if not (path := folder / f"factory-{n}.yaml").exists())
    for name in (name for name in names if name not in present):
        write_whole(path := next(free), factory_text(name, outcome.language))
        outcome.said.append(say(outcome.language, "wrote", path=f"{path} ({name})"))
