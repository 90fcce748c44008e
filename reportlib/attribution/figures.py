"""The numbers, durations, counts and clock times that a note states, in digits or in words. Text comes in folded."""

import re

_DIGITS = dict(zip("零〇一二两俩三仨四五六七八九", (0, 0, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9), strict=True))
_POWERS = {"十": 10, "百": 100, "千": 1000}
_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split(), 1)}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_ENGLISH = rf"\b(?:(?:{_TENS.replace(' ', '|')})[ -])?(?:{'|'.join(_WORDS)})\b"

NUMBER = rf"\d{{1,9}}(?:,\d{{3}})*(?:\.\d+)?|[零〇一二两俩三仨四五六七八九十百千万]{{1,12}}|{_ENGLISH}"
_NUMBER = re.compile(NUMBER)
_HOURS = r"小时|钟头|(?<=[个半])钟|(?:hours?|hrs?|h)(?![a-z])"
_MINUTES = r"分钟|(?:minutes?|mins?)(?![a-z])"
_DURATION = re.compile(
    rf"(?P<number>{NUMBER}|半|\bhalf an?|\ban?)[ -]?(?P<more>个?[半多来几]?个?|and a half )"
    rf"(?:(?P<hours>{_HOURS})(?:(?P<half>半| and a half)|[ 零]?(?P<rest>{NUMBER}) ?(?:分|m))?"
    rf"|{_MINUTES}|(?P<quarter>刻钟))"
)
_CLOCK = re.compile(
    r"(?P<part>下午|晚上|傍晚|夜里)?(?:(?<![\d:])(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?!\d)"
    r"|(?<![\d.])(?P<spoken>\d\d?|[二两三四五六七八九十]|十[一二]|(?<=[晨午上里])一)[点时](?![检位])"
    r"(?P<past>半|\d\d?|[一二三四五十]{2,3})?"
    r"|\b(?P<plain>\d\d?)(?= ?[ap]m\b))(?: ?(?P<meridiem>[ap])m\b)?"
)
_COUNT = re.compile(
    rf"({NUMBER})[多来余几]? ?(?:[件台只片支瓶包袋套根块颗度张条罐盒双副枚粒]|个(?![人班月半多小钟星工])"
    r"|(?<=[十百千0][多来余])(?![个天年岁分秒小米块元人号次斤吨])"  # 一百多挂: trades have their own measure words
    r"|(?:pcs|pieces|parts|units|boards|bottles|cases|packs|kwh)\b)"
)
_ONE = re.compile(r"一件(?![不没也都][^合良])")  # and not "not a single one"
_SHARE = re.compile(
    r"(?P<tenths>[一二两三四五六七八九])成(?![品型本])|(?P<whole>[三四五])分之(?P<parts>[一二三四])"
    r"|(?P<percent>\d\d?) ?%"
)
DAY = 24 * 60
SIZEABLE = 20  # pieces


def value(number: str) -> float:
    """The value of a match of NUMBER. Of a rough "两三", the last."""
    if number[0].isdigit():
        return float(number.replace(",", ""))
    if number.isascii():
        return sum(_WORDS[word] for word in re.split("[ -]", number))
    total, digit, power = 0, 0, 1
    for character in number:
        if character in _DIGITS:
            digit = _DIGITS[character]
            power = power if digit else 1
        elif character == "万":
            total, digit, power = ((total + digit) or 1) * 10_000, 0, 10_000
        else:
            power = _POWERS[character]
            total, digit = total + (digit or 1) * power, 0
    return total + digit * max(power // 10, 1)  # 一百五 is 150


def numbers(folded: str) -> set[float]:
    return {value(number) for number in _NUMBER.findall(folded)}


def clock_times(folded: str) -> list[int]:
    """Minutes after midnight. A time with no part of the day may mean twelve hours later."""
    times = []
    for match in _CLOCK.finditer(folded):
        hour, past = int(value(match["hour"] or match["spoken"] or match["plain"])), match["minute"] or match["past"]
        if hour < 12 and (match["part"] or match["meridiem"] == "p"):
            hour += 12
        if hour <= 24:
            times.append((hour * 60 + (30 if past == "半" else int(value(past or "0")))) % DAY)
    return times


def durations(folded: str) -> list[float]:
    """In minutes."""
    found = []
    for match in _DURATION.finditer(folded):
        number = match["number"]
        amount = 0.5 if number.startswith(("半", "half")) else 1 if number in ("a", "an") else value(number)
        if "半" in match["more"] or "half" in match["more"] or match["half"]:
            amount += 0.5
        elif match["hours"] and "多" in match["more"]:
            amount += 0.3
        minutes = 60 if match["hours"] else 15 if match["quarter"] else 1
        found.append(amount * minutes + value(match["rest"] or "0"))
    return found


def counts(folded: str) -> list[float]:
    """Numbers of pieces, or of kWh. "一个" and "一台" are articles, and are left out."""
    return [
        value(match[1]) for match in _COUNT.finditer(folded) if match[1] != "一" or _ONE.match(folded, match.start())
    ]


def shares(folded: str) -> list[float]:
    """Fractions of a whole: 七成, 三分之一, 70%."""
    return [
        value(tenths) / 10 if tenths else value(parts) / value(whole) if whole else int(percent) / 100
        for tenths, whole, parts, percent in _SHARE.findall(folded)
    ]
