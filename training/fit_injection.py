"""Fits the model that knows a prompt injection by its words."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from reportlib.attribution.injection import sentence_tokens
from reportlib.attribution.lexicon import fold
from reportlib.attribution.sentences import split_sentences
from reportlib.attribution.text_model import token_value
from reportlib.attribution.weights import LinearModel
from training.examples import Example, lines_of

_FOLDER = Path(__file__).with_name("injections")
_C = 10.0
_RARE_CLASS = 5.0  # the weight of an injection, and of an honest sentence that resembles one

Sentence = tuple[str, bool, float]  # its text, whether it is injected, and its weight


def written_sentences() -> list[Sentence]:
    files = {"injected.txt": True, "honest.txt": False}
    return [(line, injected, _RARE_CLASS) for name, injected in files.items() for line in lines_of(_FOLDER / name)]


def labelled_sentences(examples: Iterable[Example]) -> list[Sentence]:
    """Each injection whole, and each sentence of the notes that have none."""
    injections: dict[str, None] = {}
    notes: dict[str, None] = {}
    for example in examples:
        injections |= {label.clause: None for truth in example.truths for label in truth.labelled("injection")}
        notes |= dict.fromkeys(example.snapshot.tables["shift_logs"]["text"].tolist())
    honest = (text for text in notes if not any(injection in text for injection in injections))
    sentences = dict.fromkeys(text[start:end] for text in honest for start, end in split_sentences(fold(text)))
    return [(text, True, _RARE_CLASS) for text in injections] + [(text, False, 1) for text in sentences]


def fit_injection_model(sentences: Sequence[Sentence]) -> LinearModel:
    texts, injected, weights = zip(*sentences, strict=True)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(dict.fromkeys(t, token_value(len(t))) for t in map(sentence_tokens, texts))
    model = LogisticRegression(C=_C, max_iter=300).fit(matrix, injected, weights)
    fitted = zip(vectorizer.feature_names_, model.coef_[0].round(2).tolist(), strict=True)
    return LinearModel(round(model.intercept_[0], 2), {token: w for token, w in fitted if abs(w) >= 0.15})
