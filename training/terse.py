"""Logbooks of one to three terse notes, put together from the clauses in clauses/.

In these, only the line, the day and the size of the loss tell the cause from another that reads just as well.
"""

from collections.abc import Iterator
from random import Random

from reportlib import metrics
from training.examples import Example, Truth
from training.factory import WEDNESDAY, SmallFactory
from training.fit_text import clauses_in, written_causes
from training.plant import Label

_COUNT, _WEIGHT = 660, 0.3
_LOSSES = {
    "zh": {
        "stop": ["停了{}分钟", "停线{}分钟", "耽误{}分钟", "{}分钟没开起来"],
        "quality": ["不良一大堆", "报废了不少", "返工很多", "废品超标"],
        "output": ["产量没完成", "欠产不少", "比计划少了很多"],
        "energy": ["电耗偏高", "用电多了不少"],
        "delivery": ["华岭机械的订单交不上", "给华岭机械的货晚了三天", "华岭机械那几单都要延期"],
    },
    "en": {
        "stop": ["down {} min", "lost {} minutes", "stopped for {} mins"],
        "quality": ["lots of rejects", "scrap way up"],
        "output": ["well short of plan", "missed the target"],
        "energy": ["power use way up"],
        "delivery": ["the Harlow Tools orders will ship late"],
    },
}
_CUSTOMERS = {"zh": "华岭机械", "en": "Harlow Tools"}
_FORMS = {
    "zh": [
        "{cause}，{where}{loss}。",
        "{where}{loss}，{cause}。",
        "{where}{loss}，是{cause}引起的。",
        "{where}{loss}。{cause}。",
    ],
    "en": [
        "{cause}, {where}{loss}.",
        "{where}{loss}, {cause}.",
        "{where}{loss} because {cause}.",
        "{where}{loss}. {cause}.",
    ],
}
# By language: how a note of the Friday names the event's day, and another day; its line, and another line.
_DAYS = {
    "zh": (["前天", "星期三", "12日"], ["昨天", "周一", "今天"]),
    "en": (["Wednesday "], ["yesterday ", "Monday "]),
}
_LINES = {"zh": (["2号线", "二号线"], ["4号线", "六号线"]), "en": (["line 2 "], ["line 4 "])}


def terse_examples() -> Iterator[Example]:
    random, causes, others = Random(0), written_causes(), clauses_in("no-cause.txt")
    stops = [cause for cause in causes if cause[1] == "stop"]
    for number in range(_COUNT):
        category, family, cause = random.choice(causes if number % 3 else stops)
        kinds = ["plain", "plain", "delayed", "upstream", *["coded"] * (category == "equipment" and family == "stop")]
        kind = "late_orders" if family == "delivery" else random.choice(kinds)
        rivals = [text for _, of, text in (stops if kind == "late_orders" else causes) if of in (family, "stop")]
        is_told = random.random() < 0.7
        rival, other = (
            random.choice([text for text in texts if text.isascii() == cause.isascii() and text != cause])
            for texts in (rivals, others)
        )
        factory, key = _logbook(random, kind, family, cause if is_told else other, rival, is_told)
        labels = [Label(str(number), "primary", key, cause)] if key and is_told else []
        lines, known = () if kind == "late_orders" else (factory.line(2),), category if labels else None
        truth = Truth(str(number), kind, lines, WEDNESDAY, WEDNESDAY, (family,), known, labels)
        snapshot, site = factory.snapshot, factory.site
        facts = metrics.build_facts(snapshot, site)
        yield Example("terse", site, snapshot, facts, tuple(factory.anomalies), [truth], "terse notes", _WEIGHT)


def _logbook(
    random: Random, kind: str, family: str, clause: str, rival: str, is_cause: bool
) -> tuple[SmallFactory, str | None]:
    """The factory, and the id of the note that holds the clause, if there is one."""
    language = "en" if clause.isascii() else "zh"
    factory, minutes = SmallFactory(language), random.choice([55, 70, 110, 140, 200])

    def note(said: str, where: str = "", lost: int = minutes, of: str = family, **place: int) -> str:
        forms = _FORMS[language] if is_cause or said != clause else _FORMS[language][1::2]
        loss = random.choice(_LOSSES[language][of]).format(lost)
        return factory.note(random.choice(forms).format(cause=said, where=where, loss=loss), **place)

    if kind == "late_orders":
        factory.anomaly(family, line=0, rule="late_orders", customers=(_CUSTOMERS[language],), shifts=())
        note(rival, of="stop")
        return factory, note(clause, line=0)
    machine = clause[:3] if language == "zh" else " ".join(clause.split()[1:3])
    factory.anomaly(family, minutes=minutes, reason=machine if kind == "coded" and is_cause else None)
    if kind in ("delayed", "upstream"):
        place = {"day": 2} if kind == "delayed" else {"line": random.choice([0, 3, 5])}
        right, wrong = (_DAYS if kind == "delayed" else _LINES)[language]
        key = note(clause, random.choice(right), **place) if is_cause else None
        if not key or random.random() < 0.5:
            note(rival, random.choice(wrong), **place)
        return factory, key
    if kind == "coded" and is_cause:
        note(rival)
    elif random.random() < 0.3:  # other lines have such a loss too, at other hours, and some the same fault
        for line in random.sample([1, 3, 4, 5], random.randint(1, 4)):
            factory.anomaly(family, line, minutes, hour=10 + 2 * line)
            note(random.choice([clause, rival]), line=line)
    elif family == "stop" and is_cause and random.random() < 0.7:
        note(rival, lost=random.choice([minutes // 4, minutes * 3]))
    return factory, note(clause)
