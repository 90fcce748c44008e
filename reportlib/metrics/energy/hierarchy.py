"""Which meter's use includes which other's."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reportlib.definitions.carriers import ELECTRICITY
from reportlib.metrics.arrays import Floats
from reportlib.metrics.energy.use import Use, by_day
from reportlib.metrics.slots import Slots
from reportlib.settings.plant import PlantModel

_MAIN = re.compile(
    r"总.{0,2}(表|计量|柜|进线|用电|用量|电量)|全厂|进线|关口|主表"
    r"|\b(main|total|master|incom(er|ing)|(whole|entire) \w+)\b",
    re.IGNORECASE,
)
_NO_TOTAL = re.compile("总[装成]|main (line|assembly)", re.IGNORECASE)
# A name of only these words is the whole factory's. Any other word may name a workshop, or one of two feeds.
_WHOLE_FACTORY = re.compile(
    r"([全工厂区总主关口进线计量用电水天然燃气蒸汽表柜\W_]|main|total|master|incom(er|ing)|whole|entire|site|plant|factory"
    r"|meter|electricity|gas|water|steam)+",
    re.IGNORECASE,
)
# What a meter serves, where its name says so
PLACE = re.compile(
    r"车间|工段|工序|[线炉窑机磨泵楼库棚]|(?<!电)站|空调|照明|办公|宿舍|食堂|(?<!配电)(?<!变电)[房室]"
    r"|\b(line|shop|hall|kiln|furnace|oven|mill|press|machin|compress|chill|pump|boiler|office|light|hvac|warehouse)"
    r"|ing\b",
    re.IGNORECASE,
)
_ONLY_A_LABEL = re.compile(r"\d|[表变柜电]|meter|board|panel|transformer|\b[a-z]{1,3}\b", re.IGNORECASE)  # not 注塑
_TENANT = re.compile(
    r"转供|外供|转售|[出外承转]租|租[户赁客]|外单位|代[收缴扣]|\b(tenants?|sub-?let|leased|resold|recharged|third.party)\b",
    re.IGNORECASE,
)
_GENERATOR = re.compile(r"光伏|太阳能|发电|自发|\b(solar|pv|generat(ion|ed|or)|chp)\b", re.IGNORECASE | re.ASCII)
# These use power: what generates something else, and where panels or generators are made or housed.
_NO_GENERATOR = re.compile(
    r"(光伏|太阳能|发电机组?)板?(组件|电池|玻璃|支架|胶膜|热水|路灯|装配|组装|总装|生产|[测试]试?验?[台线]|\d*号?产?线)"
    r"|发电机(房|车间)|\b(nitrogen|n2|oxygen|o2|hydrogen|h2|ozone|steam|vacuum|foam|plasma|rf|ultrasonic)"
    r" (gas )?generat\w+|\b(solar|pv|generator)( (panel|module|cell|glass))? (line|assembly|shop|room|test|water)",
    re.IGNORECASE | re.ASCII,
)
_DAYS = 56  # that are compared
_TOLERANCE = 0.03  # between meters that measure the same flow
_MOST_UNMETERED = 0.3  # of a main meter that is known by its figures alone
_LEAST_SHARE = 0.5  # that the others steadily have of a meter with no telling name
_MOST_DAYS = 0.8
_FEWEST_DAYS = 3
_BUSY = 0.6  # of a usual day's use
_FEWEST_TO_FOLLOW = 5  # days
_CORRELATION = 0.95


@dataclass(frozen=True)
class LikelyParent:
    """A meter that seems to include others, although the settings do not say so."""

    meter: Use
    children: list[Use]
    is_certain: bool = False  # both its name and its figures say so
    is_likely: bool = True


def parents_in_settings(uses: Sequence[Use]) -> dict[Use, Use]:
    """Each sub-meter's parent, among the meters of one carrier."""
    named = {use.meter.name: use for use in uses}
    mains = [use for use in uses if use.meter.settings and use.meter.settings.main]
    parents = {}
    for use in uses:
        parent = named.get((use.meter.settings and use.meter.settings.parent) or "")
        main = None if is_generated(use, {}) else next(iter(mains), None)  # own power does not pass the main meter
        if use not in mains and (parent := parent or main):
            parents[use] = parent
    return parents


def likely_parents(
    uses: Sequence[Use], parents: Mapping[Use, Use], lines: Collection[str], plant: PlantModel, slots: Slots
) -> Iterator[LikelyParent]:
    """Among the meters that would be added up. `lines` are those of the production table."""
    if not (roots := [use for use in uses if use not in parents and not is_generated(use, {})]):
        return
    daily = np.array([by_day(use.amount, slots)[-_DAYS:] for use in roots])
    unread = [np.isnan(days).all() for days in daily]
    roots, daily = [use for use, gone in zip(roots, unread, strict=True) if not gone], daily[~np.array(unread)]
    total = np.nansum(daily, axis=0)
    for n, use in enumerate(roots):
        meter, others = use.meter, [other for other in roots if other is not use]
        if not others or _is_set(use, "main"):
            continue
        rest = total - daily[n]
        shares = rest[(rest > 0) & (daily[n] > 0)] / daily[n][(rest > 0) & (daily[n] > 0)]
        holds_all = _mostly(shares <= 1 + _TOLERANCE)
        if _is_named_main(meter.name) and meter.name not in lines and len(shares):
            if holds_all and _WHOLE_FACTORY.fullmatch(meter.name):
                yield LikelyParent(use, others, is_certain=True)
                return
            if not all(_is_named_main(other.meter.name) for other in others):  # else they stand side by side
                yield LikelyParent(use, others)
        elif inside := [other for other in others if other.meter.line in plant.workshops.get(meter.line, ())]:
            yield LikelyParent(use, inside)
        elif meter.line not in lines and len(shares) >= _FEWEST_DAYS:
            are_several = (np.nansum(daily, axis=1) > 0).sum() > 2
            if holds_all and (_follows(daily[n], rest) or (are_several and _mostly(shares >= 1 - _TOLERANCE))):
                yield LikelyParent(use, others)
            elif parts := _parts_of(daily[n], np.delete(daily, n, axis=0)):
                yield LikelyParent(use, [others[part] for part in parts])
            elif holds_all and are_several and (is_likely := _by_size(use, others, shares, lines)) is not None:
                yield LikelyParent(use, others, is_likely=is_likely)


def _by_size(use: Use, others: Sequence[Use], shares: Floats, lines: Collection[str]) -> bool | None:
    """Whether a meter that is only larger than the others together holds them. None if there is no need to ask."""
    is_close = _mostly(shares >= 1 - _MOST_UNMETERED)
    if not (place := PLACE.search(use.meter.line)):  # its name says nothing
        is_steady = shares.min() >= _LEAST_SHARE and shares.std() < _TOLERANCE
        return is_close if is_close or (is_steady and _ONLY_A_LABEL.search(use.meter.line)) else None
    if not (is_close and lines) or any(place[0] in other.meter.line for other in others):  # a workshop beside another
        return None
    return all(other.meter.line in lines for other in others)


def is_tenant(name: str) -> bool:
    return bool(_TENANT.search(name))


def likely_tenants(uses: Sequence[Use]) -> list[Use]:
    """Those that are named as someone else's, although the settings do not say whether they count."""
    return [use for use in uses if is_tenant(use.meter.name) and not _is_set(use, "excluded") and len(uses) > 1]


def is_generated(use: Use, parents: Mapping[Use, Use]) -> bool:
    """Whether it measures the plant's own power, or a part of that."""
    is_own = bool(use.meter.settings and use.meter.settings.generated)
    return is_own or (use in parents and is_generated(parents[use], parents))


def is_named_generator(name: str) -> bool:
    return bool(_GENERATOR.search(_NO_GENERATOR.sub("", name.replace("_", " "))))


def likely_generators(uses: Sequence[Use], lines: Collection[str]) -> list[Use]:
    """Those that are named as own power, although the settings do not say whether it is bought."""
    named = [use for use in uses if use.meter.carrier is ELECTRICITY and is_named_generator(use.meter.name)]
    return [use for use in named if not (use.is_excluded or use.meter.name in lines or _is_set(use, "generated"))]


def _is_set(use: Use, key: str) -> bool:
    return bool(use.meter.settings and key in use.meter.settings.model_fields_set)


def _is_named_main(name: str) -> bool:
    return bool(_MAIN.search(_NO_TOTAL.sub("", name.replace("_", " "))))


def _mostly(days: np.ndarray) -> bool:
    return bool(len(days) and days.mean() >= _MOST_DAYS)


def _follows(whole: Floats, rest: Floats) -> bool:
    """Whether this meter rises and falls with the sum of the others. Idle days lower all meters alike."""
    busy = (whole > 0) & (rest > _BUSY * np.median(rest[rest > 0]))
    if busy.sum() < _FEWEST_TO_FOLLOW or not (rest[busy].std() and whole[busy].std()):
        return False
    return bool(np.corrcoef(whole[busy], rest[busy])[0, 1] > _CORRELATION)


def _parts_of(whole: Floats, others: Floats) -> list[int]:
    """The meters whose daily use adds up to this one's, where there are enough days to tell."""
    known = (whole > 0) & ~np.isnan(others).any(0)
    if known.sum() < 2 * len(others) + _FEWEST_DAYS:
        return []
    weights = np.linalg.lstsq(others[:, known].T, whole[known])[0]
    parts = np.flatnonzero(weights > 0.5)
    if len(parts) < 2 or not (np.abs(weights - (weights > 0.5)) < 0.1).all():
        return []
    return parts.tolist() if _mostly(np.abs(others[parts].sum(0)[known] / whole[known] - 1) <= _TOLERANCE) else []
