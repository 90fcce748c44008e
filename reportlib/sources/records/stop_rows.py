"""Stops as people write them: with a length beside the two times, and once for several lines."""

import re
import unicodedata
from collections.abc import Collection

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.settings import Site
from reportlib.sources.doubts import ask
from reportlib.sources.raw import DOUBT, ORIGIN, Column, RawTable
from reportlib.sources.recipes.patterns import matches_any
from reportlib.sources.records.listed_cells import one_row_each
from reportlib.sources.rows import FAULT, MINUTES
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import categorical, in_digits, line_key, plain_key

LARGEST_ROUNDING = 15  # minutes, of a length that is written in half hours
_ALL_LINES = re.compile(
    r"(?:全部|所有|全|各|整)(?:生?产线|线|厂|工厂|车间|设备|机台)?(?:停[机线产])?|all(?:lines|machines)?"
    r"|(?:whole|entire)?(?:plant|factory|site)(?:-?wide)?"
)
_BETWEEN = re.compile(r"\s*(?:[、,;/&+和及与\n]|\band\b)\s*|(?<=[线机#])\s*(?=\d)")
_RANGE = r"\d\d?[:：]\d\d ?[-~～–—至到]+ ?\d\d?[:：]\d\d"
_NEARBY = np.timedelta64(7, "D")


def one_row_a_stop(cells: RawTable) -> RawTable:
    """9:00-9:30；14:00-14:20 is two stops. A length beside them is that of both, and is left out."""
    start = cells.columns.get("start")
    if start is None or not (several := start.matches(rf"{_RANGE}(?:[\s,;/、，；]+{_RANGE})+")).any():
        return cells
    return one_row_each(
        cells, several, ("start", "minutes"), lambda text, _: [(one, "") for one in re.findall(_RANGE, text)]
    )


def compare_lengths(rows: pd.DataFrame, cells: RawTable, spec: Spec) -> tuple[np.ndarray, dict[str, Column]]:
    """The stops whose length corrects their end, and the column of questions if it disagrees on others.

    An end with no date, the wrong date or no "PM" is out by half days. Where most rows differ, the length
    measures something else, such as the repair.
    """
    span, length = (rows["end"] - rows["start"]).dt.total_seconds().to_numpy() / 60, rows[MINUTES].to_numpy()
    differs = (np.abs(span - length) > LARGEST_ROUNDING) & (length > 0)
    corrects = differs & (np.abs(within_half_a_day(span - length)) <= 1)
    if corrects.any() and (written := cells.columns.get("minutes")):  # Excel's h:mm shows 25:30 as 1:30
        corrects &= ~(written.matches(r"\d\d?:\d\d.*") & (span > length) & ((span - length + 1) % 1440 <= 2))
    disagrees = differs & ~corrects & (span >= 0)
    if not 0 < disagrees.sum() <= np.isfinite(span - length).sum() / 2:
        return corrects, {}
    details = [
        {
            "where": cells.columns[ORIGIN].at(n),
            "row": cells.rows[n],
            "span": f"{span[n]:.0f}",
            "length": f"{length[n]:.0f}",
        }
        for n in np.flatnonzero(disagrees).tolist()
    ]
    asked = ask(cells, spec, "length", (), details, np.where(disagrees, disagrees.cumsum() - 1, -1))
    return corrects, {DOUBT: asked.columns[DOUBT]}


def within_half_a_day(minutes: np.ndarray) -> np.ndarray:
    """A difference of times, as a clock of twelve hours shows it."""
    return np.asarray((minutes + 360) % 720 - 360)


def until_next_state(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """In a log of changes of state, a stop ends at its line's next change. The `reason` is the state."""
    keys = ["factory", "line", "start"]
    changes = rows.loc[rows[FAULT] == "", keys].drop_duplicates().sort_values("start")
    changes["end"] = changes.groupby(keys[:2], observed=True)["start"].shift(-1)
    ends = rows[keys].merge(changes, "left", keys)["end"].set_axis(rows.index)
    running = [state for state in rows["reason"].unique() if matches_any(spec.source.running_states, state)]
    return rows.assign(end=rows["end"].fillna(ends))[~rows["reason"].isin(running)].reset_index(drop=True)


def on_each_line(stops: pd.DataFrame, production: pd.DataFrame | None, site: Site) -> pd.DataFrame:
    """A stop that names several lines, or all, gets a row for each. All are those with output within a week of it."""
    constants = {source.constants.get("line") for source in site.sources.get("downtime", ())}  # a log with no lines
    written = [name for name in stops["line"].unique().tolist() if name not in constants]
    makers: list[str] = production["line"].unique().tolist() if production is not None else []
    known = {line_key(name): name for name in makers or written if makers or not _ALL_LINES.fullmatch(plain_key(name))}
    known = known if makers else {key: name for key, name in known.items() if not lines_in(name, known)}
    parts, shared = [], []
    for name in (name for name in written if name and line_key(name) not in known):
        is_all = _ALL_LINES.fullmatch(plain_key(name))
        keys = list(known) if is_all else lines_in(name, known)
        shared += [name] if keys else []
        for key in keys:
            own = stops[stops["line"] == name]
            if is_all and production is not None:
                days = np.unique(production[DAY][production["line"].isin([m for m in makers if line_key(m) == key])])
                first, last = (np.searchsorted(days, own[DAY].to_numpy() + step) for step in (-_NEARBY, _NEARBY))
                own = own[(last > first) | own[DAY].isna()]
            parts.append(own.assign(line=known[key]))
    if not shared:
        return stops
    rows = pd.concat([stops[~stops["line"].isin(shared)], *parts]).sort_index(kind="stable").reset_index(drop=True)
    positions, names = pd.factorize(rows["line"].astype("str"))
    return rows.assign(line=categorical(names, positions))


def lines_in(text: str, known: Collection[str]) -> list[str]:
    """The keys of the lines in 1、3号线, 1-3号线 or 冲压1/2线. None unless every one is known."""
    text = in_digits(unicodedata.normalize("NFKC", text)) if re.search("[、,，/和及与至到]", text) else text
    text = re.sub(
        r"(?<!\d)(\d\d?)[#号]?线?[-~～至到](\d\d?)(?!\d)",
        lambda run: "、".join(map(str, range(int(run[1]), int(run[2]) + 1))),
        text,
    )
    parts = [part for part in _BETWEEN.split(re.sub(r"(?i)\b(line)s\b", r"\1", text)) if part]
    if len(parts) < 2:
        return []
    numbered = r"\d+|(?<![A-Za-z])[A-Za-z](?![A-Za-z\d])"
    before, after = re.split(numbered, parts[0])[0], re.split(numbered, parts[-1])[-1]
    spelled = {line_key(in_digits(key)): key for key in known}
    found = [
        next((spelled[key] for key in map(line_key, forms) if key in spelled), None)
        for forms in ((before + one + after, before + one, one + after, one) for one in map(in_digits, parts))
    ]
    return [key for key in dict.fromkeys(found) if key] if all(found) else []
