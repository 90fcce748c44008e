"""How well each note fits an event. Every clue adds or takes points, roughly as it changes the odds."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice

from reportlib.attribution import figures, statement
from reportlib.attribution.account import Account
from reportlib.attribution.days import days_ahead, days_named
from reportlib.attribution.events import Event, family_of
from reportlib.attribution.lexicon import fold
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.topics import topic_words
from reportlib.report import Evidence, ShiftNote
from reportlib.sources import line_key

_DAYS_BEFORE = 14
_DAYS_BEFORE_LASTING = 35  # a drift is noticed long after it began
_RECENT_DAYS = 7
_FEW_NOTES = 60  # a day; up to this, other lines' notes of the day are read even if they name no line
_NEXT_OF_KIN = {"output": {"stop"}, "stop": {"output"}, "energy": {"output"}, "delivery": {"stop", "output"}}
_CAME_TO_NOTHING = {"harmless", "dismissal", "cleared"}
_VAGUE_REASONS = {"其他", "其它", "待确认", "待定", "未知", "不明", "other", "others", "unknown", "tbd", "misc"}


@dataclass(frozen=True)
class Candidate:
    account: Account
    place: float
    time: float
    symptom: float
    size: float
    link: float = 0  # it tells of the same things as a note that describes the event

    @property
    def fit(self) -> float:
        """Whether it is about this event, be it with a cause or without."""
        return self.place + self.time + self.symptom + self.size + self.link

    @property
    def score(self) -> float:
        # Where words tell nothing, as in dialect, the fuller note is the likelier: explaining takes some length.
        return self.fit + min(self.account.explanation, 4.5) + 0.5 * min(self.account.length / 36, 1)

    @property
    def note(self) -> ShiftNote:
        return self.account.note

    @property
    def quote(self) -> str:
        return statement.quote(self.account)

    @property
    def evidence(self) -> Evidence:
        return Evidence(record_id=self.note.id, quote=self.quote)


def earliest_day(event: Event) -> date:
    """The first day on which a note about this event can have been written."""
    return event.start - timedelta(_DAYS_BEFORE_LASTING if event.lasting else _DAYS_BEFORE)


def rank_notes(event: Event, logbook: Logbook) -> list[Candidate]:
    """Each note that could bear on the event, best first. Suspect notes are left out."""
    candidates = [
        Candidate(account, _place(account, event), _time(account, event, logbook), *_what(account, event))
        for note in _within_reach(event, logbook)
        for account in logbook.accounts(note)
    ]
    best: dict[str, Candidate] = {}
    for candidate in sorted(_linked(candidates, event), key=lambda candidate: -candidate.score):
        best.setdefault(candidate.note.id, candidate)
    return list(best.values())


def _within_reach(event: Event, logbook: Logbook) -> list[ShiftNote]:
    first, last = earliest_day(event), (logbook.snapshot.week + 1).monday
    notes = [note for line in (*event.lines, "") for note in logbook.between(first, last, line)]
    if not event.lasting:  # from further back, only a note that looks ahead can count
        recent = event.start - timedelta(_RECENT_DAYS)
        notes = [note for note in notes if note.date >= recent or _foretells(note, event)]
    if not (event.lines and event.lasting):
        others, most = logbook.between(event.start, event.end), _FEW_NOTES * ((event.end - event.start).days + 1)
        if len(some := list(islice(others, most + 1))) <= most:
            notes += some
        elif not event.lines:
            notes += [note for note in (*some, *others) if _names_an_order(fold(note.text), event)]
    return list({note.id: note for note in notes}.values())


def _names_an_order(folded: str, event: Event) -> bool:
    return any(name and fold(name) in folded for a in event.anomalies for name in (*a.customers, *a.products))


def _foretells(note: ShiftNote, event: Event) -> bool:
    folded = fold(note.text)
    return _is_due(days_named(folded, note.date), folded, note.date, event)


def _is_due(named: set[date], folded: str, written: date, event: Event) -> bool:
    """It names a day of the event, or says that something will happen, or run out, about then."""
    early = (event.start - written).days
    return any(map(event.covers, named)) or any(0 <= early - ahead <= 1 for ahead in days_ahead(folded))


def _place(account: Account, event: Event) -> float:
    keys, filed = {line_key(line) for line in event.lines}, account.note.line and line_key(account.note.line)
    if not keys:
        return 2.5 if _names_an_order(account.folded, event) else 0
    if keys & account.lines:
        return 2 if filed in keys else 2.5
    if filed in keys:
        if not account.lines:
            return 2
        return 0.5 if account.marks & {"because", "therefore"} else -1  # another line's trouble, unless it reached here
    if account.lines - {filed}:
        return -3
    return (0 if filed else 1.5) if "shared" in account.marks else (-3 if filed else 0.5)


def _time(account: Account, event: Event, logbook: Logbook) -> float:
    written = account.note.date
    named = any(map(event.covers, account.days))
    if event.lasting and event.lines:
        if "gradual" in account.marks:
            return 2.5 if (event.start - written).days <= 21 else 1.5
        began_then = -2 <= (event.start - written).days <= 7 and account.marks & {"onset", "change"}
        acute = account.durations or account.days
        return 1 if began_then else -2 if acute else 0 if account.marks & {"conclusion", "onset"} else -0.5
    if account.symptom_days and not any(map(event.covers, account.symptom_days)):
        return -3
    if written > event.end:
        if account.days - {written}:
            return 3 if named else -2.5 if min(account.days) < written else -1
        if "conclusion" in account.marks or account.corrects:
            return 1.5
        handover = (written - event.end).days == 1 and not logbook.shift_number(account.note.shift)
        return 0.5 if handover else -1 - 0.2 * (written - event.end).days
    if written < event.start:
        early = (event.start - written).days
        if _is_due(account.days, account.folded, written, event):
            return 2 if "onset" in account.marks or len(account.days) <= 2 else 0.5
        if "unmended" in account.marks and early <= 5:
            return 1
        return (0 if "onset" in account.marks else -1) - 0.2 * early
    return 2 + _shift(account, event, logbook) - (bool(account.days) and not named)


def _shift(account: Account, event: Event, logbook: Logbook) -> float:
    if not event.shifts or not account.note.shift:
        return 0.5
    if account.note.shift in event.shifts or any(fold(shift) in account.folded for shift in event.shifts):
        return 1
    written, struck = logbook.shift_number(account.note.shift), logbook.shift_number(event.shifts[0])
    return -1.5 if written is not None and struck is not None and written < struck else -0.5


def _what(account: Account, event: Event) -> tuple[float, float]:
    return _symptom(account, event) + _reason(account, event), _size(account, event)


def _symptom(account: Account, event: Event) -> float:
    families = event.families
    if told := account.symptoms & families:
        return len(told) + (1.5 if account.is_emphatic else 0)
    denied = "harmless" in account.marks or any(clause.denied >= families for clause in account.facts)
    if denied and not any("measurement" in clause.faults for clause in account.facts):  # or it says the figure is wrong
        return -2
    if account.explanation and _counts_the_loss(account, event):
        return 2
    if "stop" not in families and account.explanation and sum(bool(c.hints & families) for c in account.facts) > 1:
        return 1.5
    akin = account.symptoms & {kin for family in families for kin in _NEXT_OF_KIN.get(family, ())}
    if akin or (account.hints & families and (account.explanation or account.marks & {"large", "plan", "gradual"})):
        return 1
    return -1 if account.symptoms else 0


def _counts_the_loss(account: Account, event: Event) -> bool:
    """Trades have endless words for spoilt or missing pieces, but a count of about the right size is one of them."""
    if account.symptoms or account.marks & {"routine", "minor"}:
        return False
    costs = [a.cost.amount for a in event.anomalies if a.cost and family_of(a.metric) in ("quality", "output")]
    return any(max(cost / 3, figures.SIZEABLE) <= count <= 3 * cost for count in account.counts for cost in costs)


def _reason(account: Account, event: Event) -> float:
    """The note has the words of the MES's own reason code."""
    reasons = {a.reason for a in event.anomalies if a.reason and fold(a.reason) not in _VAGUE_REASONS}
    return 1.5 if any(topic_words(reason) & topic_words(account.folded) for reason in reasons) else 0


def _size(account: Account, event: Event) -> float:
    if minutes := account.durations:
        lost = [a.observed or 0 for a in event.anomalies if a.metric == "unplanned_downtime_minutes"]
        lost += [(a.ended - a.began).total_seconds() / 60 for a in event.anomalies if a.began and a.ended]
        if _near([*minutes, sum(minutes)], [*lost, *event.stops[:1]], 0.15):
            return 3
        if _near(minutes, event.stops, 0.15):
            return 1.5
        if account.part == "lesser":
            return 0
        if max(minutes) < 10 and ("stop" in account.symptoms or not account.symptoms & event.families - {"stop"}):
            return -3  # or else it is the time that one piece takes
        if lost:
            return 0.5 if 0.2 * max(lost) <= max(minutes) <= 1.3 * max(lost) else -1.5  # it may be a part of the loss
    clocks = [at.hour * 60 + at.minute for a in event.anomalies for at in (a.began, a.ended) if at]
    if clocks and any(abs(told - at) % 720 <= 30 for told in figures.clock_times(account.folded) for at in clocks):
        return 2
    costs = [a.cost.amount for a in event.anomalies if a.cost and family_of(a.metric) in account.symptoms]
    if costs and (counts := account.counts):
        if _near(counts, costs, 0.35):
            return 1.5
        if max(counts) < 0.1 * min(costs) and "large" not in account.marks and event.families == {"quality"}:
            return -3
    if "large" in account.marks:
        return 0.7 if account.symptoms or (len(account.facts) > 1 and account.explanation) else 0
    humdrum = account.marks & {"routine", "aside"} and not account.marks & {"because", "conclusion"}
    return -2.5 if "minor" in account.marks else -1 if humdrum and account.symptoms.isdisjoint(event.families) else 0


def _near(stated: list[float], measured: list[float] | tuple[float, ...], tolerance: float) -> bool:
    return any(abs(one - other) <= tolerance * other for one in stated for other in measured)


def _linked(candidates: list[Candidate], event: Event) -> list[Candidate]:
    """A cause written days earlier or later seldom repeats the symptom, but it names the same things."""
    witnesses = [c.account for c in candidates if c.place >= 2 and c.time >= 1.5 and c.fit >= 5.5]
    spared = [c.account for c in candidates if c.place >= 2 and c.time >= 1.5 and c.account.marks & _CAME_TO_NOTHING]
    called_off = {word for one in spared if event.covers(one.note.date) for word in topic_words(one.folded)}
    told = [(witness.written, topic_words(witness.folded)) for witness in witnesses]

    def link(candidate: Candidate) -> int:
        account, on_the_spot = candidate.account, candidate.time >= 2.5 and event.covers(candidate.note.date)
        if on_the_spot or candidate.place <= 0 or not account.explanation:
            return 0
        words = topic_words(account.folded)
        shared = max((len(words & other) for written, other in told if written != account.written), default=0)
        return min(max(shared, _points_to_the_day(candidate, event) and not words & called_off), 2)

    return [replace(candidate, link=link(candidate)) for candidate in candidates]


def _points_to_the_day(candidate: Candidate, event: Event) -> bool:
    """Nobody goes back to a day to give a reason, or warns of it with one, over a trifle."""
    account = candidate.account
    if event.lasting or candidate.time < 2 or account.explanation < 2:
        return False
    if account.note.date > event.end:
        return bool(account.marks & {"because", "conclusion"})
    # An announced stop is a planned one, and so not this.
    return account.note.date < event.start and bool(account.hints & event.families - {"stop"})
