"""The units that headers, titles and cells give for a quantity."""

import re
from collections.abc import Sequence
from functools import lru_cache

from reportlib.sources.values.names import plain_key

HOURS_AND_MINUTES = "h.mm"  # 1.30 is an hour and a half

_SECONDS = (
    dict.fromkeys(("秒", "秒钟", "s", "sec", "secs", "second", "seconds"), 1.0)
    | dict.fromkeys(("分", "分钟", "分鐘", "m", "min", "mins", "minute", "minutes"), 60.0)
    | dict.fromkeys(("时", "小时", "小時", "h", "hr", "hrs", "hour", "hours"), 3600.0)
)
_MINUTES = {unit: seconds / 60 for unit, seconds in _SECONDS.items()} | {HOURS_AND_MINUTES: 60.0}
_KWH = (
    dict.fromkeys(("kwh", "kw·h", "kw.h", "度", "千瓦时", "千瓦·时", "千瓦小时"), 1.0)
    | dict.fromkeys(("wh", "瓦时"), 0.001)
    | dict.fromkeys(("mwh", "mw·h", "兆瓦时", "千度"), 1e3)
    | dict.fromkeys(("万度", "万kwh", "万kw·h", "万千瓦时"), 1e4)
    | {"gwh": 1e6}
)
_PIECES = ("件", "个", "只", "台", "套", "片", "支", "次", "pc", "pcs", "piece", "pieces", "unit", "units", "ea")
_COUNTS = (
    dict.fromkeys(_PIECES, 1.0)
    | dict.fromkeys(("k", "kpcs", "千", "千件", "000", "000s", "thousand", "thousands"), 1e3)
    | {"%": 0.01, "万": 1e4, "万件": 1e4}
)
# Units of output that convert into each other: each with what it measures, and its size.
_SIZES = {
    unit: (measure, size)
    for measure, sizes in {
        "mass": {
            "g 克": 0.001,
            "lb lbs 磅": 0.45359237,
            "斤": 0.5,
            "kg kgs kilo kilos 公斤 千克": 1.0,
            "t to mt tonne tonnes 吨 噸 公吨": 1e3,
            "万吨": 1e7,
        },
        "length": {"ft feet 英尺": 0.3048, "yd yds 码": 0.9144, "m 米": 1.0, "km 千米 公里": 1e3, "万米": 1e4},
        "area": {"m2 sqm 平米 平方 平方米": 1.0, "万m2 万平米 万平方米": 1e4},
        "volume": {"ml 毫升": 0.001, "l ltr litres liters 升": 1.0, "hl 百升": 100.0, "kl m3 千升 方 立方 立方米": 1e3},
        "count": {"pc pcs piece pieces ea 个 件 只": 1.0, "dz doz dozen 打": 12.0, "kpcs 千个 千件 千只": 1e3},
    }.items()
    for units, size in sizes.items()
    for unit in units.split()
} | dict.fromkeys(("万个", "万件", "万只"), ("count", 1e4))
_SINGLES = (*"双条根张块瓶卷把辆粒枚副顶本册", "pair", "pairs", "prs", "set", "sets", "sheets", "bottles")
_OF_OTHER_METERS = ("吨", "t", "m3", "nm3", "立方米", "立方", "方", "kg", "l", "升", "gj")  # gas, water and steam
_UNITS = {
    "minutes": _MINUTES,
    "scheduled_minutes": _MINUTES,
    "ideal_cycle_seconds": _SECONDS,
    "reading": _KWH | dict.fromkeys(_OF_OTHER_METERS, 1.0),
    "kwh": _KWH,
    "topped_up": _KWH,
    "kw": {"kw": 1.0, "千瓦": 1.0, "w": 0.001, "mw": 1e3, "万kw": 1e4},
}
_MULTIPLE = re.compile(r"(?!千[克米瓦卡焦升]$|.分[比率])([百千万])\D*|[x×*](10+)\D*|×(\d+(?:\.\d+)?)")
_BRACKETED = re.compile(r"[(\[【〔](?:单位:?|units?:|in(?=[a-z]{4}))?'?([^()\[\]【】〔〕]*)[)\]】〕]")
_AT_THE_END = re.compile(
    r"(?<![/每])(小时|hours|兆瓦时|mwh|万度)数?$|(?:[时耗长间量]|time|energy)/(h|min|s|秒|分钟|小时|[km]wh)$"
)
_TIME_UNIT = "小时|分钟|秒|hours|minutes|seconds"
# A weekday, a format, or a word on whose column it is, such as (租户): Chinese that does not end as a unit does.
_NO_UNIT = re.compile(
    r"(?:星期|周)?[一二三四五六日]|mon|tue|wed|thu|fri|sat|sun|h+:mm(?::ss)?|时:分(?::秒)?"
    r"|(?![百千万])[\d#]*[一-鿿]+[一-鿿](?<![度瓦焦吨噸方升克斤卡元米码磅尺时時分钟鐘秒天日班次周月数數功煤千万比率件个個只台套片支"
    rf"箱包袋桶盒托打罐模板令匹捆里寸仑标额费量向{''.join(unit for unit in _SINGLES if len(unit) == 1)}])"
    r"|tenant|sub-?let|main|east|west|north|south|(?:line|hall|building|shop)\w{0,2}"
)


def units_of(name: str) -> dict[str, float]:
    """What a number in each unit is multiplied by, to be in this column's own."""
    return _UNITS.get(name, _COUNTS)


def ratio(unit: str, other: str) -> float | None:
    """How many of the other unit make one of this. None if they measure different things."""
    unit, other = unit.rstrip("."), other.rstrip(".")
    (measure, size), (other_measure, other_size) = (
        _SIZES.get(key, (key, 1.0)) for key in map(plain_key, (unit, other))
    )
    return size / other_size if measure == other_measure else None


def in_singles(unit: str) -> float | None:
    """12 for a dozen, whether of pieces or of pairs. None if the unit counts no single things."""
    return 1.0 if (key := plain_key(unit)) in (*_SINGLES, *_PIECES) else ratio(key, "pcs")


def factor_between(unit: str, other: str) -> float | None:
    """As `ratio`, and a dozen is twelve of any single thing."""
    one, two = in_singles(unit), in_singles(other)
    return one / two if one and two else ratio(unit, other)


def is_counted_in(unit: str) -> bool:
    """Whether it is a unit of output, and no pack of several."""
    return unit in _SIZES or unit in _SINGLES


def is_a_rate(header: str) -> bool:
    return bool(re.search(r"率|[%％]|rate|yield|fpy", header, re.IGNORECASE))


def is_known_unit(unit: str) -> bool:
    return any(unit in units for units in (_COUNTS, *_UNITS.values()))


@lru_cache(maxsize=4096)
def unit_in(header: str) -> str:
    """What a header has in brackets, a known unit before anything else; or a unit that it ends with."""
    key = plain_key(header)
    key = re.sub(r"^\*?\([^()]*\)(?=[^(])", "", key)  # Kingdee begins a header with its section: (明细)工时
    found = [text for text in _BRACKETED.findall(key)[::-1] if not _NO_UNIT.fullmatch(text)]
    if found:
        known = (text for text in found if is_known_unit(text.partition("/")[0]) or text[:1] == "×")
        return str(next(known, found[0]))
    return (last[1] or last[2]) if (last := _AT_THE_END.search(key)) else ""


def unit_in_titles(titles: Sequence[Sequence[str]], name: str) -> str:
    """The unit for this column in a title such as 单位：万件. The same word also stands before a company's name."""
    for unit in stated_in_titles(titles):
        if unit in units_of(name) or (name not in _UNITS and len(unit) <= 3 and _MULTIPLE.fullmatch(unit)):
            return unit if name in _UNITS or name.endswith(("_qty", "quantity", "value")) else ""
    return ""


def stated_in_titles(titles: Sequence[Sequence[str]]) -> list[str]:
    """Each word after 单位: or Unit:."""
    found = (re.findall(r"(?:单位|units?) ?[:：]\s*([^\s)）]+)", " ".join(row), re.IGNORECASE) for row in titles)
    return [unit for some in found for stated in some for unit in re.split("[,、;]", plain_key(stated))]


def time_unit_said(header: str, notes: Sequence[str]) -> str:
    """As in 停机时长按小时填写, or "Duration is in hours". Nothing if the notes name several units."""
    said = [note for note in map(plain_key, notes) if header and plain_key(header) in note]
    named = {unit for note in said for unit in re.findall(_TIME_UNIT, note)}
    stated = rf"{re.escape(plain_key(header))}\D{{0,12}}?(?:单位[为是:]?|改[为用]|[按以]|in)(?:{_TIME_UNIT})"
    return str(named.pop()) if len(named) == 1 and any(re.search(stated, note) for note in said) else ""


def seconds_of_speed(header: str) -> float | None:
    """The time in which a speed is counted: 3600 for 瓶/小时. None if the unit is no speed."""
    return _SECONDS.get(unit_in(header).partition("/")[2])


def header_scale(name: str, header: str) -> float | None:
    """None for a time or an energy in a unit that is not known. Output may be counted in anything."""
    unit, _, per = unit_in(header).partition("/")
    if name == "ideal_cycle_seconds" and per in _SECONDS:
        return header_scale("produced_qty", f"({unit})")
    if not unit or unit in units_of(name):
        return units_of(name).get(unit, 1.0)
    if name in _UNITS:
        return None
    multiple = _MULTIPLE.fullmatch(unit)
    return (float(multiple[2] or multiple[3] or {"百": 1e2, "千": 1e3, "万": 1e4}[multiple[1]])) if multiple else 1.0
