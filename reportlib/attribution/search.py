"""Keyword search over a snapshot's notes, for the model's tool and the review panel."""

import math
from collections import Counter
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
    words = [set(found) for word in keywords.replace("，", " ").replace(",", " ").split() if (found := units(word))]
    wanted = set(_tokens(keywords))
    documents = [_tokens(text) for text in texts]
    counts = [Counter(filter(wanted.__contains__, tokens)) for tokens in documents]
    holding = Counter(token for found in counts for token in found)
    rarity = {token: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for token, n in holding.items()}
    total_length = sum(map(len, documents))

    def score(at: int) -> float:
        saturation = 1.5 * (0.25 + 0.75 * len(documents[at]) * len(texts) / total_length)
        return sum(rarity[token] * n / (n + saturation) for token, n in counts[at].items())

    hits = [at for at, found in enumerate(counts) if any(len(w.intersection(found)) > len(w) / 2 for w in words)]
    return sorted(hits, key=lambda at: (-score(at), -at))
