"""Quantities and yes or no, as people write them."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportlib.sources.raw import Column, RawTable
from reportlib.sources.schema import Spec
from reportlib.sources.values.durations import minutes_in
from reportlib.sources.values.names import plain_key
from reportlib.sources.values.units import header_scale, is_counted_in, ratio, seconds_of_speed, unit_in, units_of
from reportlib.sources.wording import DataError

NOTHING = r"|-+|—+|–|－|/|null|\(null\)|none|nan|nat|\\N"  # how exports write an empty cell
NOT_ZERO = r"[\d.,]*[1-9][\d.,]*"
_ZH_NOT_LEFT = r"(?:[未待]|没有?)(?:发[货运出]?|出[货库]?|交[货付]?|送[货出]?|装[车运柜]|提货)"
_EN_NOT_LEFT = (
    r"(?:(?:not|un)[- ]?(?:yet )?|(?:to be|ready to|awaiting|pending) )"
    r"(?:ship|deliver|d[ie]spatch|collect|sent\b)\w*(?: yet)?"
)
# As a status, with other words around it.
NOT_YET_LEFT = rf"[^部]{{0,4}}{_ZH_NOT_LEFT}(?:[^一-鿿].*)?|(?:\w+(?: -|[,;:]) )?{_EN_NOT_LEFT}(?: ?[-,;:(].*)?"
NOT_SHIPPED = rf"{NOTHING}|尚?{_ZH_NOT_LEFT}|{_EN_NOT_LEFT}"  # in place of a quantity
# In place of a plan, or of good units.
NOT_GIVEN = rf"{NOTHING}|[待未]检验?|待定|[未无]计划|未排产?|无|n/?a|tb[acd]|pending"

_YES = re.compile("是|y|yes|t|true|1|√|✓|✔|真|对|计划[内性]?|planned|scheduled")
_NO = re.compile("否|n|no|f|false|0|×|✗|假|不是|非计划性?|计划外|unplanned|unscheduled")
_PLANNED = re.compile(
    r"计划[内性]?(?:的|设备|[周月季年]度?)?(?:保养|维护|维修|[检大]修|停[机产线电车]|清[洗洁扫])"
    r"|(?:预防性?|定期|例行|日常|每[日周月]|[月季年]度)(?:保养|维护|检修)"
    # A meal must end its phrase: 午餐肉 and "dinner plate" are products, and 午休时跳闸 is a fault.
    r"|(?:[午晚]休|休息|[用就午晚早中夜]餐|[吃午晚早中]饭|夜宵|宵夜)(?:时[间段]|停[机线产]|[及和与].+|[半一]个?小时)*(?![一-鿿])"
    r"|\b(?:planned|scheduled|preventa?t?ive|routine) (?:maintenance|stop|downtime|shutdown)|^(?:planned|scheduled)\b"
    r"|\b(?:lunch|meal|dinner|breakfast|supper)(?:[- ](?:break|time|hour|stop|period|pause|and)s?\b|\b(?![- ]?[a-z]))"
    r"|^(?:daily|weekly|monthly|annual) (?:pm|maintenance|service)$"
    r"|^(?:(?:tea|coffee|rest|shift|morning|afternoon|operator|crew) )*breaks?$"
)
_NOT_AS_PLANNED = re.compile(
    r"[非无未]|超时|超出|延|故障|临时|紧急|后|室|不(?:到位|当|及时|彻底)|缺失|导致|造成|引起|发现"
    r"|\b(?:not|non|after|over\w*|late|extended|missed|found|caused|shortage|fail\w*|jam\w*)\b"
)

_LARGEST = 1e15  # beyond this a number is a code, or a logger's mark for no value
_PLAIN = {".": r"^-?\d{1,15}(\.\d+)?$", ",": r"^-?\d{1,15}(\.(\d\d?|\d{4,}))?$"}
_WRITTEN = re.compile(r"([-+]?)[¥$€£]?([\d.,' ]*\d[.,]?)(e[-+]?\d\d?)? ?([^\d\s.,()+-]{0,8})\.?")
_GROUPED = {mark: re.compile(rf"\d*|[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+") for mark, group in (".,", ",.")}
_INCLUDING = re.compile(r"(?<=.) ?[(,](?:[内包]?含|其中|包括|incl|of which)[^()]*\)?$")
_CORRECTED = re.compile(r"^(?:原?\d[\d.,]*[ ，]?(?:→|[-=]>|(?:更[正改]|改)[为成]?) ?)+(?=\d)")  # 1834→1674
# Numbers that can only be read with this decimal mark.
_PROOF = {
    mark: rf"-?([\d{gaps}]*[{mark}](\d\d?|\d{{4,}})|(0|\d{{4,}}|\d+[{gaps}][\d{gaps}]+)[{mark}]\d+"
    rf"|\d+([{other}]\d{{3}}){{2,}})( ?[^\d.,].*)?"
    for mark, other in (".,", ",.")
    for gaps in [f"{other} \u00a0\u202f'’"]
}


def decimal_mark(cells: RawTable, spec: Spec) -> str:
    """The decimal mark: from the settings, or else from the file's own numbers."""
    if spec.source.decimal:
        return spec.source.decimal
    columns = {name: cells.columns[name] for name in cells.columns if spec.fields.get(name) == "number"}
    columns = {name: column for name, column in columns.items() if column.has_any(b".,")}
    dots, commas = (sum(column.matches(_PROOF[mark]).sum() for column in columns.values()) for mark in ".,")
    semicolons = cells.delimiter == ";"
    # Unless the delimiter is a semicolon, a single 12,5 is taken for a typing mistake.
    if commas > max(dots, 0 if semicolons else min(2, len(cells.rows) / 2)):
        return ","
    for name, column in columns.items() if not dots else ():
        if (unclear := np.flatnonzero(_either_way(column, name, semicolons))).size:
            place = {"where": cells.where, "row": cells.rows[unclear[0]], "header": cells.headers[name]}
            raise DataError("unclear_number", value=column.texts[column.positions[unclear[0]]].as_py(), **place)
    return "."


def _either_way(column: Column, name: str, semicolons: bool) -> np.ndarray:
    """1.234 is ambiguous in a file with semicolons, or among counts such as 956; so is 1,234 in such a file."""
    counted = name.endswith(("_qty", "quantity"))
    if semicolons:
        return column.matches(r"[1-9]\d{0,2}\.\d{3}" if counted else r"[1-9]\d{0,2}[.,]\d{3}")
    unclear = column.matches(r"[1-9]\d?\.\d{3}")
    return unclear if counted and unclear.any() and column.matches(r"[1-9]\d\d").any() else np.empty(0)


def read_numbers(column: Column, name: str, header: str, mark: str) -> np.ndarray:
    """Each row's number, in the canonical column's unit; NaN where there is none."""
    plain = pc.match_substring_regex(column.texts, _PLAIN[mark])
    values = np.array(pc.cast(pc.if_else(plain, column.texts, None), pa.float64()), dtype=np.float64)
    scale = header_scale(name, header) or 1.0
    values *= scale

    others = np.flatnonzero(np.isnan(values))
    texts = column.texts.take(others).to_pylist()
    if any(map(_CORRECTED.match, texts)) and len(others) < len(values) / 2:  # in every row, it is a counter's two ends
        texts = [_CORRECTED.sub("", text) for text in texts]
    written = [_amount(text, mark, timed=name.endswith("minutes")) for text in texts]
    uses: Counter[str] = Counter()
    scales = {"": scale}
    if any(unit for _, unit in written):
        for (_, unit), count in zip(written, np.bincount(column.positions, minlength=len(values))[others], strict=True):
            uses[unit] += count
        scales |= _scales(uses, name, header, filled=(~column.matches(NOTHING)).sum())
    # A column's only unit is its own too, where the numbers are of the usual size: 12箱 among pieces is not 12 pieces.
    unknown = [unit for unit in uses if unit not in scales]
    if len(unknown) == 1 and name.endswith("_qty") and not unit_in(header) and is_counted_in(unknown[0]):
        sizes, usual = [amount for amount, unit in written if unit == unknown[0]], values[values > 0]
        if len(usual) > 2 and np.quantile(usual, 0.1) / 1.5 <= np.median(sizes) <= np.quantile(usual, 0.9) * 1.5:
            scales[unknown[0]] = scale
    values[others] = [round(amount * scales.get(unit, np.nan), 10) for amount, unit in written]
    if name == "ideal_cycle_seconds" and (seconds := seconds_of_speed(header)):
        values = seconds / np.where(values > 0, values, np.nan)
    return column.by_row(np.where(np.abs(values) < _LARGEST, values, np.nan))


def _scales(uses: Counter[str], name: str, header: str, filled: int) -> dict[str, float]:
    """What a number is multiplied by, for each unit in the cells that converts to the column's own."""
    known, scale, stated = units_of(name), header_scale(name, header) or 1.0, unit_in(header)
    usual = next((unit for unit, count in uses.items() if unit and count > filled / 2), "")
    scales = {usual: scale} if usual else {}
    if own := stated or usual:
        scales |= {unit: factor * scale for unit in uses if unit and (factor := ratio(unit, own))}
    return scales | known


def _amount(text: str, mark: str, timed: bool) -> tuple[float, str]:
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-").replace("’", "'").strip("'=\" ")
    text = _INCLUDING.sub("", text[:200])
    if (clock := re.fullmatch(r"(\d{1,5}):([0-5]\d)(?::([0-5]\d))?", text)) and (timed or clock[3]):
        return int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3] or 0), "s"
    if timed and (minutes := minutes_in(text)) is not None:
        return minutes, "min"
    if short := re.fullmatch(r"(\d+)万(\d)千?", text):
        return float(f"{short[1]}.{short[2]}"), "万"
    if "=" in text:  # a sum and its result, which must agree
        (worked, _), result = (_amount(side, mark, timed) for side in text.split("=", 1))
        return result if math.isclose(worked, result[0]) else (np.nan, "")
    # Arithmetic that a clerk typed, or several columns that a recipe adds.
    for sign, work_out in ((r"(?<=.)(?<!\de) ?\+ ?", sum), (r"(?<=\d) ?[*×] ?(?=\d)", math.prod)):
        if len(parts := re.split(sign, text)) > 1:
            amounts, units = zip(*(_amount(part, mark, timed) for part in parts), strict=True)
            is_alike = len({"" if ratio(unit, "pcs") == 1 else unit for unit in units}) == 1
            return (work_out(amounts), units[0]) if is_alike else (np.nan, "")
    if accounting := re.fullmatch(r"\((.+)\)|(.+)-", text):
        text = f"-{accounting[1] or accounting[2]}"
    if match := _WRITTEN.fullmatch(text):
        whole, _, fraction = match[2].strip().partition(mark)
        if _GROUPED[mark].fullmatch(whole) and len(whole) < 20 and re.fullmatch(r"\d*", fraction):
            digits = re.sub(r"\D", "", whole)
            return float(f"{match[1]}0{digits}.{fraction}{match[3] or ''}"), match[4]
    return np.nan, ""


def read_flags(texts: Iterable[str]) -> np.ndarray:
    """1 for yes, 0 for no, NaN for anything else."""
    keys = (re.sub(r"停机$|(?<=\d)\.0+$", "", plain_key(text)) for text in texts)
    return np.array([1.0 if _YES.fullmatch(key) else 0.0 if _NO.fullmatch(key) else np.nan for key in keys])


def plainly_planned(reasons: Iterable[str]) -> np.ndarray:
    """Whether each reason itself says that the stop was planned: planned maintenance, a break or a meal."""
    texts = (reason.casefold() for reason in reasons)
    return np.array([bool(_PLANNED.search(text)) and not _NOT_AS_PLANNED.search(text) for text in texts], dtype=bool)
