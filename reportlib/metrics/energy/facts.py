"""Every meter's use as facts. A parent meter adds only what its sub-meters do not hold."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce

import numpy as np
import pandas as pd

from reportlib.definitions.carriers import CARRIERS, ELECTRICITY, Carrier
from reportlib.i18n import join_words
from reportlib.metrics.arrays import Floats
from reportlib.metrics.energy.dating import misdated_meters
from reportlib.metrics.energy.hierarchy import (
    LikelyParent,
    is_generated,
    likely_generators,
    likely_parents,
    likely_tenants,
    parents_in_settings,
)
from reportlib.metrics.energy.meter import by_meter, meters_of
from reportlib.metrics.energy.notes import fault_doubts, fault_notes, frozen_doubts, meter_note, say
from reportlib.metrics.energy.prices import Prices
from reportlib.metrics.energy.use import Use, added, by_day, use_of
from reportlib.metrics.slots import Slots
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources.contradictions import contradictions
from reportlib.sources.rows import FAULT, TWO_READINGS

_SMALL_REMAINDER = 0.1  # of the parent's use; less is mostly the meters' own error, and raises no anomaly
_TOO_MUCH = 0.05  # by which sub-meters may exceed their parent without a note
_METERS_NAMED = 4


def energy_facts(snapshot: Snapshot, slots: Slots, site: Site) -> tuple[pd.DataFrame, list[QualityNote], list[Doubt]]:
    prices, plant = Prices(site, slots), site.plant.of(snapshot.factory)
    settings = site.energy.of(snapshot.factory)
    every = [
        use_of(meter, slots, prices) for meter in meters_of(snapshot.tables["energy"], site.energy, snapshot.factory)
    ]
    said = [note for note in snapshot.quality if note.source == "energy"]
    notes = [note for use in every for note in fault_notes(use, slots, site, said)]
    if every and (absent := [name for name in settings if name not in {use.meter.name for use in every}]):
        message = say(site.language, "note.absent_meter", meters=join_words(absent, site.language))
        notes.append(QualityNote(source="energy", kind="absent_meter", message=message, for_managers=""))
    lines = _lines(snapshot)
    frames = []
    doubts: list[Doubt] = []
    sub_meters = set[tuple[str, str]]()  # no total needs their readings
    for carrier in CARRIERS.values():
        if not (uses := [use for use in every if use.meter.carrier is carrier]):
            continue
        parents = parents_in_settings(uses)
        for found in list(likely_parents(uses, parents, lines, plant, slots)):
            if found.is_certain:
                parents |= dict.fromkeys(found.children, found.meter)
                notes.append(_main_meter_note(found.meter, site))
                doubts = [doubt for doubt in doubts if carrier.measure not in doubt.measures]
            else:
                doubts.append(_parent_doubt(found, site))
        counted = [use for use in uses if use not in parents or use.is_excluded or is_generated(use, {})]
        sub_meters |= {(use.meter.name, carrier.name) for use in uses if use not in counted}
        doubts += [doubt for use in counted for doubt in fault_doubts(use, slots, site)]
        doubts += [_doubt("tenant", use, (carrier.measure, carrier.cost), site) for use in likely_tenants(uses)]
        if lines and carrier is ELECTRICITY:
            doubts += frozen_doubts(counted, snapshot.tables["production"], slots, site)
        if lines and site.energy.time_marks is None:
            late = misdated_meters(uses, snapshot.tables["production"], slots)
            doubts += [_doubt("dating", use, (carrier.measure,), site) for use in late[:1]]
        if prices.are_given(carrier):
            roots = [use for use in uses if use not in parents and not is_generated(use, parents)]
            doubts += [_doubt("generated", use, (carrier.cost,), site) for use in likely_generators(uses, lines)]
            doubts += _price_doubts(roots, slots, site)
            notes += _flat_rate_notes(roots, prices)
        own = {use: _remainder(use, parents, slots, site) for use in uses}
        ours = _with_own_power({use: own[use] for use in uses if not use.is_excluded}, parents, slots)
        notes += _excess_notes({use: ours.get(use, own[use]) for use in dict.fromkeys(parents.values())}, slots, site)
        frames.append(_rows([*ours.values()], carrier, slots, is_priced=prices.are_given(carrier)))
    doubts += _doubled_doubts(snapshot, sub_meters, site)
    rows = pd.concat(frames or [_rows([], ELECTRICITY, slots, is_priced=False)], ignore_index=True)
    return rows.astype({"line": "category", "shift": "category"}), notes, doubts


def likely_main_meters(snapshot: Snapshot, site: Site) -> Iterator[LikelyParent]:
    """Those that a run would ask about, for `init` to ask first."""
    slots, plant = Slots.up_to(snapshot.week, site), site.plant.of(snapshot.factory)
    meters = meters_of(snapshot.tables["energy"], site.energy, snapshot.factory)
    every = [use_of(meter, slots, Prices(site, slots)) for meter in meters]
    for carrier in CARRIERS.values():
        if uses := [use for use in every if use.meter.carrier is carrier]:
            yield from likely_parents(uses, parents_in_settings(uses), _lines(snapshot), plant, slots)


def _lines(snapshot: Snapshot) -> set[str]:
    return set(snapshot.tables["production"]["line"].cat.categories) if "production" in snapshot.tables else set()


def _remainder(use: Use, parents: Mapping[Use, Use], slots: Slots, site: Site) -> Use:
    """A meter's use less its sub-meters', by day, since they may be read at other times."""
    if not (children := [child for child, parent in parents.items() if parent is use]):
        return use

    def less(whole: Floats, parts: Sequence[Floats]) -> Floats:
        return _on_first_slots(by_day(whole, slots) - np.nansum([by_day(part, slots) for part in parts], axis=0), slots)

    amount, cost = less(use.amount, [c.amount for c in children]), less(use.cost, [c.cost for c in children])
    unsure = np.any([use.estimated, *(child.estimated for child in children)], axis=0)
    days = unsure.reshape(-1, slots.per_day).any(1) | np.isnan([by_day(c.amount, slots) for c in children]).any(0)
    # A sub-meter on its parent's own line only divides that line's use.
    shares_line = any(child.meter.line == use.meter.line for child in children)
    line = use.meter.line if shares_line else say(site.language, "remainder", meter=use.meter.line)
    is_small = not shares_line and np.nansum(amount) < _SMALL_REMAINDER * np.nansum(use.amount)
    meter = replace(use.meter, line=line)
    return Use(meter, amount, cost, days.repeat(slots.per_day), by_shift=False, is_judged=not is_small)


def _with_own_power(own: Mapping[Use, Use], parents: Mapping[Use, Use], slots: Slots) -> dict[Use, Use]:
    """It costs nothing. Where one meter feeds the others it is supply, and each day's saving is shared by use."""
    made = [left for use, left in own.items() if is_generated(use, parents)]
    users = {use: left for use, left in own.items() if not is_generated(use, parents)}
    feeds = [use for use in users if use not in parents]
    if not made or len(feeds) != 1 or len(users) == 1:
        return {use: left if use in users else replace(left, cost=0 * left.amount) for use, left in own.items()}

    def daily(values: Iterable[Floats]) -> Floats:
        return by_day(reduce(added, values), slots)

    rest = users.pop(feeds[0])
    free, whole = daily(one.amount for one in made), daily(one.amount for one in own.values())
    share = np.divide(free, whole, out=np.zeros(len(free)), where=(whole > 0) & (free > 0)).repeat(slots.per_day)
    saved = daily(left.cost * share for left in users.values())
    amount = added(rest.amount, _on_first_slots(free, slots))
    rest = replace(
        rest,
        amount=amount,
        cost=added(rest.cost, _on_first_slots(saved, slots)),
        estimated=np.any([one.estimated for one in (rest, *made)], axis=0),
        is_judged=rest.is_judged or bool(np.nansum(amount) >= _SMALL_REMAINDER * np.nansum(whole)),
    )
    return {use: replace(left, cost=left.cost * (1 - share)) for use, left in users.items()} | {feeds[0]: rest}


def _on_first_slots(daily: Floats, slots: Slots) -> Floats:
    values = np.full(len(slots.table), np.nan)
    values[:: slots.per_day] = daily
    return values


def _rows(uses: Sequence[Use], carrier: Carrier, slots: Slots, *, is_priced: bool) -> pd.DataFrame:
    def stacked(name: str) -> Floats:
        return np.array([getattr(use, name) for use in uses], float).reshape(len(uses), len(slots.table))

    amount = stacked("amount")
    known = meter, slot = np.nonzero(~np.isnan(amount))
    measures = {carrier.measure: amount[known], carrier.estimated: stacked("estimated")[known]}
    if is_priced:
        measures[carrier.cost] = stacked("cost")[known]
    if not all(use.is_judged for use in uses):
        measures[carrier.unjudged] = np.array([not use.is_judged for use in uses], float)[meter]
    rows = slots.rows(slot, line=pd.Categorical([use.meter.line for use in uses]).take(meter), **measures)
    daily = {use.meter.line for use in uses if not use.by_shift}  # a line's meters must agree on its shifts
    shift = rows["shift"].cat.set_categories(rows["shift"].cat.categories.union([""]))
    return rows.assign(shift=shift.mask(rows["line"].isin(daily), ""))


def _doubled_doubts(snapshot: Snapshot, sub_meters: Collection[tuple[str, str]], site: Site) -> Iterator[Doubt]:
    """Two readings of one time are set aside, so a meter may have no others."""
    if (faulty := snapshot.set_aside.get("energy")) is None:
        return
    doubled, settings = faulty[faulty[FAULT] == TWO_READINGS], site.energy.of(snapshot.factory)
    for meter, rows in by_meter(doubled, settings):
        if (meter.name, meter.carrier.name) not in sub_meters:
            line = None if meter.settings and meter.settings.excluded else meter.line
            about = {"measures": (meter.carrier.measure, meter.carrier.cost), "line": line}
            found = contradictions(doubled.iloc[rows], "energy", snapshot.week, site)
            yield from (doubt.model_copy(update=about) for doubt in found)


def _main_meter_note(main: Use, site: Site) -> QualityNote:
    note = meter_note(main.meter, "main_meter", site, name=main.meter.name)
    return note.model_copy(update={"for_managers": ""})


def _doubt(key: str, use: Use, measures: tuple[str, ...], site: Site, **values: str) -> Doubt:
    words = partial(say, site.language, meter=use.meter.name, **values)
    return Doubt.worded(words, key, source="energy", measures=measures)


def _some_names(uses: Sequence[Use], site: Site) -> str:
    names = join_words([use.meter.name for use in uses[:_METERS_NAMED]], site.language)
    return names + ("…" if len(uses) > _METERS_NAMED else "")


def _parent_doubt(found: LikelyParent, site: Site) -> Doubt:
    carrier, children = found.meter.meter.carrier, _some_names(found.children, site)
    doubt = _doubt("parent", found.meter, (carrier.measure, carrier.cost), site, children=children)
    return doubt.model_copy(update={"totals_only": True})


def _price_doubts(roots: Sequence[Use], slots: Slots, site: Site) -> Iterator[Doubt]:
    unpriced = {use: gaps for use in roots if (gaps := np.isnan(use.cost) & ~np.isnan(use.amount)).any()}
    if unpriced:
        days, use = slots.table["date"][np.any(list(unpriced.values()), axis=0)].dt.date, list(unpriced)[-1]
        doubt = _doubt("price", use, (use.meter.carrier.cost,), site)
        yield doubt.model_copy(update={"first": days.iloc[0], "last": days.iloc[-1]})


def _flat_rate_notes(roots: Sequence[Use], prices: Prices) -> Iterator[QualityNote]:
    site = prices.site
    flat = [use for use in roots if not all(map(prices.follows_tariff, use.meter.registers))]
    if flat and flat[0].meter.carrier is ELECTRICITY and site.rates.tariff and site.rates.kwh:
        message = say(site.language, "note.flat_rate", meters=_some_names(flat, site))
        yield QualityNote(source="energy", kind="flat_rate", message=message, metrics=(ELECTRICITY.cost,))


def _excess_notes(remainders: Mapping[Use, Use], slots: Slots, site: Site) -> Iterator[QualityNote]:
    week = slice(-7 * slots.per_day, None)
    for parent, left in remainders.items():
        if np.nansum(left.amount[week]) < -_TOO_MUCH * np.nansum(parent.amount[week]):
            yield meter_note(parent.meter, "meter_exceeded", site)
