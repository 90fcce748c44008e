"""Fits the text model: for each output, a logistic regression on a clause's tokens."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from reportlib.attribution.clues import FAMILIES
from reportlib.attribution.lexicon import fold, lexicon
from reportlib.attribution.reading import read_clause, usable_clauses
from reportlib.attribution.sentences import Clause
from reportlib.attribution.text_model import CATEGORIES, TextModel, token_value
from training.examples import Example, Truth, lines_of
from training.plant import Label

_FOLDER = Path(__file__).with_name("clauses")
_LEAST_CLAUSES = 3  # that a token must be in
_CONCEPT_SCALE = 2.0  # a concept from the word lists is regularised less than a single token
# A cause in one of these forms is only looked for, or ruled out.
_DENIED = {
    "zh": ["不是{}造成的", "排除了{}的可能", "检查是否{}", "并不是{}", "为查清是不是{}", "{}已排除", "跟{}无关"],
    "en": ["ruled out {}", "checked whether {}", "no sign that {}", "to see if {}", "it is not that {}"],
}
_C = {"cause": 3.0, "explains": 5.0, "symptom": 5.0, "search": 30.0, "topic": 10.0, "category": 10.0}


@dataclass(frozen=True)
class LabelledClause:
    tokens: list[str]
    note: str
    role: str  # "" for none
    families: tuple[str, ...] = ()
    category: str | None = None
    is_beside_loss: bool = True  # its sentence, or the one before, tells of a loss or its cause
    is_exact: bool = True  # or else the role is that of its whole note


def overlaps(clause: Clause, label: Label, text: str) -> bool:
    """They share half of the shorter one."""
    start = text.index(label.clause)
    shared = min(clause.end, start + len(label.clause)) - max(clause.start, start)
    return shared >= min(clause.end - clause.start, len(label.clause)) / 2


def labelled_clauses(examples: Sequence[Example]) -> list[LabelledClause]:
    """Those of one plant or file of cases, with each note once."""
    labels: dict[str, list[tuple[Label, Truth]]] = {}
    for example in examples:
        notes = example.snapshot.tables["shift_logs"]
        texts = dict(zip(notes["id"].tolist(), notes["text"].tolist(), strict=True))
        for text in texts.values():
            labels.setdefault(text, [])
        for truth in example.truths:
            for label in (label for label in truth.labels if label.record_id in texts):
                labels[texts[label.record_id]].append((label, truth))
    return [clause for text, marks in labels.items() for clause in _clauses_of(text, marks)]


def written_clauses() -> list[LabelledClause]:
    """Those in clauses/, which belong to no note."""
    found = [LabelledClause(_tokens(text), text, "other") for text in clauses_in("no-cause.txt")]
    found += [LabelledClause(_tokens(text), text, "search") for text in clauses_in("searches.txt")]
    causes = written_causes()
    found += [
        LabelledClause(_tokens(form.format(text)), text, "denied", is_beside_loss=False)
        for (_, _, text), zh, en in zip(causes, cycle(_DENIED["zh"]), cycle(_DENIED["en"]), strict=False)
        for form in [en if text.isascii() else zh]
    ]
    return found + [LabelledClause(_tokens(text), text, "primary", (kind,), name) for name, kind, text in causes]


def clauses_in(name: str) -> list[str]:
    return [text for line in lines_of(_FOLDER / name) for text in line.split("|")]


def written_causes() -> list[tuple[str, str, str]]:
    """Each as its category, its family of metrics and its text."""
    rows = (line.split("|") for line in lines_of(_FOLDER / "causes.txt"))
    return [(*kind.split(), text) for kind, *texts in rows for text in texts]


def _clauses_of(text: str, marks: list[tuple[Label, Truth]]) -> Iterator[LabelledClause]:
    marked = {
        c: next(((m.role, t) for m, t in marks if overlaps(c, m, text)), ("", None)) for c in usable_clauses(text)
    }
    told = {clause.sentence for clause, (role, _) in marked.items() if role in ("primary", "support")}
    is_exact = not any(label.clause == text and label.role != "support" for label, _ in marks)
    for clause, (role, truth) in marked.items():
        event = (truth.families, truth.category) if truth else ((), None)
        is_beside_loss = not told.isdisjoint([clause.sentence - 1, clause.sentence])
        yield LabelledClause(_tokens(text[clause.start : clause.end]), text, role, *event, is_beside_loss, is_exact)


def _tokens(clause: str) -> list[str]:
    return read_clause(fold(clause), lexicon(())).tokens


def fit_text_model(clauses: Sequence[LabelledClause]) -> TextModel:
    counts = Counter(token for clause in clauses for token in clause.tokens)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        {
            token: token_value(len(clause.tokens)) * _scale(token)
            for token in clause.tokens
            if counts[token] >= _LEAST_CLAUSES
        }
        for clause in clauses
    )
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)

    def fit(kind: str, used: np.ndarray, wanted: Iterable[bool]) -> LogisticRegression:
        model = LogisticRegression(C=_C[kind], solver="liblinear", intercept_scaling=3, random_state=0)
        return model.fit(matrix[used], np.fromiter(wanted, bool)[used])

    role, exact = np.array([c.role for c in clauses]), np.array([c.is_exact for c in clauses])
    beside = np.array([clause.is_beside_loss for clause in clauses])
    is_cause = np.isin(role, ["primary", "secondary"])
    is_search = np.isin(role, ["search", "denied"])
    judged = ~np.isin(role, ["decoy", "unrelated", "denied"])  # those read like causes
    # Where a whole note is labelled, its cause is taken to be the clause that looks most like one.
    likeness = fit("cause", exact & judged, is_cause).decision_function(matrix)
    best = {clauses[row].note: row for row in np.argsort(likeness) if is_cause[row] and not exact[row]}
    unsure = is_cause & ~exact
    unsure[list(best.values())] = False

    models = {
        "cause": fit("cause", judged & ~unsure, is_cause),
        # Ordinary shifts have faults too. Without those, this one learns what a statement of a fault is like.
        "explains": fit("explains", (is_cause | beside | (role == "decoy")) & ~unsure, is_cause | (role == "decoy")),
        "symptom": fit("symptom", exact, role == "support"),
        # The plants' searches have no label, so their unlabelled clauses cannot serve as the other side.
        "search": fit("search", exact & (judged | is_search) & (role != ""), is_search),
    }
    for family in FAMILIES:
        on_topic = (family in clause.families for clause in clauses)
        models[f"topic.{family}"] = fit("topic", is_cause | (role == "support"), on_topic)
    for category in CATEGORIES:
        of_category = (clause.category == category for clause in clauses)
        models[f"category.{category}"] = fit("category", (role == "primary") & ~unsure, of_category)

    table = np.array([model.coef_[0] for model in models.values()]).T
    weights = {
        token: (row * _scale(token)).round(2).tolist()
        for token, row in zip(vectorizer.feature_names_, table, strict=True)
    }
    weights = {token: row for token, row in weights.items() if max(map(abs, row)) >= 0.15}
    return TextModel(list(models), {"": [round(m.intercept_[0], 2) for m in models.values()]} | weights)


def _scale(token: str) -> float:
    return _CONCEPT_SCALE if token.startswith("#") else 1
