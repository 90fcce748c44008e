"""Keyword search over a snapshot's notes, for the model's tool and the review panel."""

from datetime import date
from itertools import pairwise

import pandas as pd

from reportlib.attribution.lexicon import fold, units
from reportlib.attribution.logbook import line_names
from reportlib.report import ShiftNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources import line_key


def search_notes(
    snapshot: Snapshot,
    keywords: str = "",
    *,
    line: str | None = None,
    first: date | None = None,
    last: date | None = None,
    site: Site | None = None,
) -> list[ShiftNote]:
    """The notes that match, best first; without keywords, all of them by date. Suspect notes are among them.

    A line's notes are those filed under it, those that name it, and the whole factory's that name no other. `site`
    adds the site's own names for its lines.
    """
    if (table := snapshot.tables.get("shift_logs")) is None:
        return []
    table = table[table["date"].between(pd.Timestamp(first or date.min), pd.Timestamp(last or date.max))]
    if line and len(table):
        names = line_names(snapshot, site)
        keys = names.named_in(fold(line)) or {line_key(line)}
        filed = table["line"].isin([name for name in table["line"].unique() if name and line_key(name) in keys])
        named = [names.named_in(fold(text)) for text in table["text"].tolist()]
        general = (table["line"] == "").to_numpy() & [not found for found in named]
        table = table[filed.to_numpy() | general | [bool(found & keys) for found in named]]
    table = table.sort_values("date", kind="stable")
    if keywords.strip():
        table = table.iloc[_matches(table["text"].tolist(), keywords)]
    return [ShiftNote.model_validate(row) for row in table[list(ShiftNote.model_fields)].to_dict("records")]


def _tokens(text: str) -> list[str]:
    """Characters or word stems, and their pairs, so that 换模 finds 换新模具 and ranks 换模 itself higher."""
    singles = units(text)
    return [*singles, *map(" ".join, pairwise(singles))]


def _matches(texts: list[str], keywords: str) -> list[int]:
    """The places of the texts that hold most of some keyword, by BM25 and then newest first."""
    import bm25s  # slow to import, and the rules do without it

    words = [set(found) for word in keywords.replace("，", " ").replace(",", " ").split() if (found := units(word))]
    documents = [_tokens(text) for text in texts]
    hits = [at for at, tokens in enumerate(documents) if any(len(w.intersection(tokens)) > len(w) / 2 for w in words)]
    if not hits:
        return []
    index = bm25s.BM25()
    index.index(documents, show_progress=False)
    scores = index.get_scores(_tokens(keywords))
    return sorted(hits, key=lambda at: (-scores[at], -at))
