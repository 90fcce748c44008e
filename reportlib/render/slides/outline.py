"""Which of the layout's blocks go on which slide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reportlib.i18n import capital
from reportlib.render.layout import Layout, cells
from reportlib.render.layout.blocks import Block, Card, Cell, Figure, Grid, Group, Head, Scorecard, Section, Terms, Text
from reportlib.render.layout.charts import drawable
from reportlib.render.slides.pieces import Line, Piece, Prose, Row, prose, row_height
from reportlib.render.words import words
from reportlib.report import Chart, Series

FEWEST, MOST = 6, 10
WIDTH, HEIGHT = 872, 408  # of a slide's body, in points
_PACKING_SIZE = 12  # blocks share a slide if they fit at this font size
_OWN_SLIDES = (3, 1, 0)  # how many findings get a slide each: the most that leaves room for the main sections
_TRENDS = 2  # beside the scorecard
# The slides are kept in this order while there is room.
_FIRST_OF_MAIN, _REST_OF_MAIN, _FIRST_OF_DETAIL, _REST_OF_DETAIL, _APPENDIX = range(5)


@dataclass(frozen=True)
class Slide:
    title: str
    rows: tuple[Row, ...]
    priority: int = _FIRST_OF_MAIN
    may_share: bool = False
    joined: tuple[str, ...] = ()  # the titles of those that share it


def outline(layout: Layout) -> tuple[list[Slide], list[str]]:
    """The slides, and the titles of those left out. The first has the report's title, notices and first section."""

    def planned(own_slides: int, together: bool = True) -> list[Slide]:
        slides = [slide for section in layout.sections for slide in _slides(section, layout, own_slides, together)]
        return _short_ones_joined(slides) if together else slides

    for own_slides in _OWN_SLIDES:
        slides = planned(own_slides)
        if sum(slide.priority <= _REST_OF_MAIN for slide in slides) <= MOST:
            break
    if len(slides) < FEWEST:  # a short report gives each block a slide, to have enough of them
        slides = planned(own_slides, together=False)
    notices = [Line(cells.dotted(n.title, line), n.tone or "muted", 0.75) for n in layout.notices for line in n.lines]
    opening = Row((Prose(tuple(notices)),)) if notices else None
    if not slides or slides[0].priority != _FIRST_OF_MAIN or any(len(row.pieces) > 1 for row in slides[0].rows):
        slides.insert(0, Slide("", ()))
    slides[0] = replace(slides[0], title=layout.title, rows=tuple(filter(None, [*slides[0].rows, opening])))
    count = min(MOST, max(FEWEST, sum(slide.priority != _APPENDIX for slide in slides)))
    ranked = sorted(range(len(slides)), key=lambda n: slides[n].priority)
    cut = (slides[n] for n in ranked[count:] if slides[n].priority < _REST_OF_DETAIL)
    left_out = dict.fromkeys(title for slide in cut for title in slide.joined or [slide.title])
    return [slides[n] for n in sorted(ranked[:count])], list(left_out)


def _slides(section: Section, layout: Layout, own_slides: int, together: bool) -> Iterator[Slide]:
    first, rest = {
        "detail": (_FIRST_OF_DETAIL, _REST_OF_DETAIL),
        "appendix": (_APPENDIX, _APPENDIX),
    }.get(section.part, (_FIRST_OF_MAIN, _REST_OF_MAIN))
    cards = [block for block in section.blocks if isinstance(block, Card)]
    others = [block for block in section.blocks if not isinstance(block, Card)]
    rows = [row for block in others for row in _rows(block, layout)]
    if listed := [line for card in cards if card.rank > own_slides for line in _in_brief(card)]:
        rows.insert(0, Row((Prose(tuple(listed)),)))
    pages: list[list[Row]] = []
    for row in rows:
        if together and pages and _fit([*pages[-1], row]):
            pages[-1].append(row)
        else:
            pages.append([row])
    own = [_finding(card) for card in cards if card.rank <= own_slides]
    yield from own
    title = section.title or cells.dotted(*(p.title for row in rows for p in row.pieces if isinstance(p, Prose)))
    for n, page in enumerate(pages):
        continued = words(layout.language)("slides.continued", title=title)
        shown = _with_bar_charts(page)
        may_share = section.part in ("summary", "detail") and not any(row.has_chart for row in shown)
        yield Slide(continued if n or own else title, shown, rest if n or own else first, may_share)


def _fit(rows: Sequence[Row]) -> bool:
    return sum(row_height(row, WIDTH, _PACKING_SIZE) for row in rows) <= HEIGHT


def _short_ones_joined(slides: list[Slide]) -> list[Slide]:
    """Neighbours of the same rank share a slide if they have no chart and fit. The first slide stays alone."""
    joined = slides[:2]
    for slide in slides[2:]:
        last = joined[-1]
        rows = (*last.rows, *slide.rows)
        if last.may_share and slide.may_share and last.priority == slide.priority and _fit(rows):
            titles = (*(last.joined or [last.title]), slide.title)
            joined[-1] = replace(last, title=cells.dotted(*titles), rows=rows, joined=titles)
        else:
            joined.append(slide)
    return joined


def _with_bar_charts(rows: list[Row]) -> tuple[Row, ...]:
    """Where a slide has only tables with bars in their cells, the bars become charts below them."""
    grids = [piece for row in rows for piece in row.pieces if isinstance(piece, Grid)]
    charts = [Figure(chart) for grid in grids if (chart := _bar_chart(grid))]
    fuller = (*rows, Row(tuple(charts)))
    if len(rows) > 1 or len(charts) < len(rows[0].pieces):
        return tuple(rows)
    return fuller if _fit(fuller) else tuple(rows)


def _bar_chart(grid: Grid) -> Chart | None:
    if [head.role for head in grid.heads[:3]] != ["text", "bar", "number"]:
        return None
    series = Series(name=grid.heads[2].text, values=tuple(row[2].number for row in grid.rows))
    labels = tuple(row[0].text for row in grid.rows)
    return drawable(Chart(kind="column", title=cells.dotted(grid.title, series.name), labels=labels, series=(series,)))


def _rows(block: Block, layout: Layout) -> list[Row]:
    if isinstance(block, Group):
        heading = [Row((prose(Text((), title=block.title)),))] if block.title else []
        return [*heading, Row(tuple(map(_piece, block.blocks)))]
    if isinstance(block, Scorecard):
        return [_scorecard(block)]
    if isinstance(block, Terms):
        lines = tuple(words(layout.language)("dismissed.line", what=term, why=text) for term, text in block.entries)
        return [Row((prose(Text(lines, "small", block.title)),))]
    assert not isinstance(block, Card)
    return [Row((_piece(block),))]


def _piece(block: Grid | Figure | Text) -> Piece:
    return prose(block) if isinstance(block, Text) else block


def _scorecard(card: Scorecard) -> Row:
    """The table, and beside it the trends of the figures that most need attention."""
    heads = (Head(card.heads[0], "text"), Head(card.heads[1]), *card.versus)
    rows = tuple((Cell(score.label + score.mark), score.value, *score.comparisons) for score in card.rows)
    table = Grid("", heads, rows, card.caption)
    ranked = sorted(card.rows, key=lambda score: [cell.note_tone != "bad" for cell in score.comparisons])
    trends = tuple(Figure(score.trend) for score in ranked if score.trend)[:_TRENDS]
    return Row((table, trends), (0.7, 0.3)) if trends else Row((table,))


def _finding(card: Card) -> Slide:
    rest = card.headline.removeprefix(card.opening).strip() if card.opening else ""
    lines = [Line(text) for text in (capital(rest), *card.paragraphs) if text]
    for claim in card.claims:
        lines.append(Line(cells.dotted(claim.label, claim.text), "accent", bold=claim.label))
        for quote in claim.quotes:
            is_said = any(quote.text.rstrip("。.") in paragraph for paragraph in card.paragraphs)
            lines += [*([] if is_said else [Line(f"“{quote.text}”")]), Line(quote.source, "muted", 0.85)]
    lines.append(Line(cells.dotted(*(tag.text for tag in card.tags)), "muted", 0.75))
    pieces: Sequence[Piece] = [Prose(tuple(lines)), *([Figure(card.chart)] if card.chart else [])]
    return Slide(f"{card.rank}. {(card.opening or card.headline).rstrip('。；;.')}", (Row(tuple(pieces)),))


def _in_brief(card: Card) -> list[Line]:
    headline = f"{card.rank}. {card.headline}"
    causes = (
        cells.dotted(claim.label, claim.text, *(f"“{quote.text}”" for quote in claim.quotes[:1]))
        for claim in card.claims
        if claim.is_cause
    )
    body = " ".join([*card.paragraphs, *causes, f"({cells.dotted(*(tag.text for tag in card.tags))})"])
    return [Line(headline, bold=headline), Line(body, "muted", 0.9)]
