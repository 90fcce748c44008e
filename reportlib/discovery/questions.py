"""What `init` cannot settle: each question with its choices, and the file in which they are written down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from reportlib.errors import InputError
from reportlib.i18n import Language, catalog
from reportlib.storage import Document, dump_yaml, read_yaml

say = catalog(__file__)

QUESTIONS_FILE = "questions.yaml"


class Question(Document):
    id: str
    question: str
    rows: tuple[str, ...] = ()  # that prompted it
    choices: dict[int, str]  # 1 is the proposed answer
    answer: int | None = None
    in_settings: int = 1  # the choice that site.yaml follows now

    def shown(self, language: Language) -> list[str]:
        choices = [f"  {n}) {text}{say(language, 'proposed') * (n == 1)}" for n, text in self.choices.items()]
        return [self.question, *(f"    {row}" for row in self.rows), *choices]


class WrittenQuestions(Document):
    format_version: Literal[1] = 1
    stop_runs: bool = True  # false for those that arose in a project that already ran
    site: str = ""  # the fingerprint of site.yaml as `init` wrote it
    questions: tuple[Question, ...] = ()


@dataclass
class Asker:
    """Gives the analyst's answer to a question, or else the proposed one, and keeps the question."""

    language: Language
    answers: Mapping[str, str]  # by id, the text of the choice
    asked: dict[str, Question] = field(default_factory=dict)

    def branch(self) -> "Asker":
        """For a recipe that may yet be dropped, with its questions."""
        return Asker(self.language, self.answers)

    def words(self, *keys: str) -> dict[str, str]:
        return {key: say(self.language, f"choice.{key}") for key in keys}

    def ask(self, key: str, about: str, choices: Mapping[str, str], rows: Sequence[str] = (), **values: object) -> str:
        """`choices` has the text for each value that may be returned, the proposed one first."""
        name, texts = f"{key}: {about}", list(choices.values())
        chosen = texts.index(self.answers[name]) if self.answers.get(name) in texts else 0
        question = Question(
            id=name,
            question=say(self.language, f"ask.{key}", **values),
            rows=tuple(rows),
            choices=dict(enumerate(texts, 1)),
            answer=chosen + 1 if self.answers.get(name) in texts else None,
            in_settings=chosen + 1,
        )
        self.asked.setdefault(name, question)
        return list(choices)[chosen]

    def yes_or_no(self, *, likely: bool) -> dict[str, str]:
        """The two choices, with the likely one first, since that is the one proposed."""
        return self.words("yes", "no") if likely else self.words("no", "yes")

    def confirm(self, key: str, about: str, rows: Sequence[str] = (), **values: object) -> bool:
        return self.ask(key, about, self.words("yes", "no"), rows, **values) == "yes"


def read_questions(root: Path) -> WrittenQuestions:
    path = root / QUESTIONS_FILE
    written = read_yaml(path, WrittenQuestions) if path.is_file() else WrittenQuestions()
    for question in written.questions:
        if question.answer not in (None, *question.choices):
            raise InputError(f"{path}: {question.id}: answer: {' / '.join(map(str, question.choices))}")
    return written


def questions_text(written: WrittenQuestions, language: Language) -> str:
    return (
        say(language, "questions.head") + "\n" + dump_yaml(written.model_dump(mode="json")).replace(": null\n", ":\n")
    )


def open_questions(root: Path) -> list[Question]:
    """Those of a first `init` that have no answer, or one that the settings do not follow yet."""
    written = read_questions(root)
    return [one for one in written.questions if written.stop_runs and one.answer != one.in_settings]


def require_answers(root: Path, language: Language) -> None:
    if waiting := open_questions(root):
        lines = [f"{n}. {one.question}" for n, one in enumerate(waiting, 1)]
        raise InputError("\n".join([*lines, say(language, "questions.open", count=len(waiting))]))
