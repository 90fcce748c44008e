"""What a draft should say of a week's events, as sentences for the judge."""

from collections.abc import Iterable

from reportlib.evaluation.cards import ExpectedEvent
from reportlib.i18n import catalog, format_days, join_words
from reportlib.metrics.definitions import definitions
from reportlib.settings import Site

say = catalog(__file__)


def key_points(events: Iterable[ExpectedEvent], site: Site) -> tuple[str, ...]:
    language, metrics = site.language, definitions(site)
    points = [
        say(
            language,
            "explained" if event.cause else "unexplained",
            where=join_words(event.lines, language) or say(language, "whole_factory"),
            when=format_days(event.start, event.end, language),
            what=join_words([metrics[key].label for key in event.metrics if key in metrics], language),
            cause=event.cause,
        )
        for event in events
        if event.anomaly == "expected"
    ]
    return tuple(points) or (say(language, "quiet"),)
