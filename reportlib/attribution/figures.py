"""The numbers, durations and clock times that a note states, in digits or in words. Text comes in folded."""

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
_MINUTES = r"分钟|分(?![之切装拣选析类配别开成层布散批])|(?:minutes?|mins?)(?![a-z])"
_A_DURATION = re.compile("半|hour")
_DURATION = re.compile(
    rf"(?<![点时:\d])(?P<number>{NUMBER}|半|\bhalf an?|\ban?)[ -]?(?P<more>个?[半多来几]?个?|and a half )"
    rf"(?:(?P<hours>{_HOURS})(?:(?P<half>半| and a half)|[ 零]?(?P<rest>{NUMBER}) ?(?:分|m))?"
    rf"|{_MINUTES}|(?P<quarter>刻钟))"
)
_CLOCK = re.compile(
    r"(?P<part>下午|晚上|傍晚|夜里)?(?:(?<![\d:])(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?!\d)"
    r"|(?<![\d.])(?P<spoken>\d\d?|[二两三四五六七八九十]|十[一二]|(?<=[晨午上里])一)[点时](?![检位])"
    r"(?P<past>半|\d\d?|[一二三四五十]{2,3})?"
    r"|\b(?P<plain>\d\d?)(?= ?[ap]m\b))(?: ?(?P<meridiem>[ap])m\b)?"
)
_UNTIL = re.compile(r"[到至~-]|\b(?:to|till?|until)\b")
DAY = 24 * 60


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


def stated_figures(folded: str) -> tuple[list[float], list[int], list[float]]:
    """Its durations, such as that from one clock time to another, its clock times, and its other numbers."""
    if not (_NUMBER.search(folded) or _A_DURATION.search(folded)):
        return [], [], []
    rest = _CLOCK.sub(" ", _DURATION.sub(" ", folded))
    minutes, times = durations(folded), clock_times(folded)
    if not minutes and len(times) == 2 and _UNTIL.search(folded):
        minutes = [(times[1] - times[0]) % (DAY // 2)]
    return minutes, times, sorted(numbers(rest))
