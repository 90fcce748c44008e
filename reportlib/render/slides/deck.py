"""The presentation: its master, each slide's title and footer, and the places of its pieces."""

import io
import re
import zipfile
from dataclasses import replace
from datetime import datetime, time
from typing import Any

from pptx import Presentation
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.util import Pt

from reportlib.i18n import join_words, paragraph
from reportlib.render.axes import FONT_SIZE
from reportlib.render.layout import Layout, cells
from reportlib.render.layout.blocks import Figure, Grid
from reportlib.render.slides.charts import draw_chart
from reportlib.render.slides.outline import HEIGHT, WIDTH, Slide, outline
from reportlib.render.slides.pieces import GAP, Line, Piece, Prose, figures_wrap, length, row_height
from reportlib.render.slides.text import Box, add_run, clean, colour, draw_lines, draw_table
from reportlib.render.words import words
from reportlib.report import Report

_SLIDE = (960, 540)  # points; 16:9
_LEFT = (_SLIDE[0] - WIDTH) / 2
_TITLE, _BODY, _FOOTER = Box(_LEFT, 20, WIDTH, 62), Box(_LEFT, 94, WIDTH, HEIGHT), Box(_LEFT, 512, WIDTH, 16)
_BANNER = 132  # the height of the first slide's head
_SIZES = (20, 18, 16, 14, 13, 12, 11)  # the largest that fits is used
_LARGEST_IN_A_TABLE = 14
_TITLE_ONLY = 5  # among the layouts of python-pptx's template


def write_slides(layout: Layout, report: Report) -> bytes:
    deck: Any = Presentation()
    deck.slide_width, deck.slide_height = map(Pt, _SLIDE)
    properties = deck.core_properties
    properties.title, properties.last_modified_by, properties.comments = clean(layout.title)[:250], "", ""
    properties.created = properties.modified = datetime.combine(report.end, time())
    master = _prepare_master(deck)
    marks = cells.dotted(layout.status.text, *(mark.text for mark in layout.marks))
    slides, left_out = outline(layout)
    for number, planned in enumerate(slides, 1):
        slide, body = deck.slides.add_slide(master), _BODY
        if number == 1:
            _draw_banner(slide, layout, marks)
            body = replace(_BODY, top=_BANNER + 24, height=_BODY.top + HEIGHT - _BANNER - 24)
        else:
            _set_title(slide, planned.title, 24, "navy")
        _draw_body(slide, planned, body, layout)
        rest = paragraph(
            [words(layout.language)("slides.more", count=len(left_out)), join_words(left_out, layout.language)],
            layout.language,
        )
        footer = cells.dotted(
            f"{number}/{len(slides)}", marks, rest if left_out and number == len(slides) else layout.subtitle
        )
        draw_lines(slide, [Line(_cut(footer, WIDTH, 10), "muted")], _FOOTER, 10, layout.language)
    deck.slides[0].notes_slide.notes_text_frame.text = "\n".join(map(clean, layout.colophon))
    buffer = io.BytesIO()
    deck.save(buffer)
    return _finished(buffer, layout)


def _prepare_master(deck: Any) -> Any:
    """The template is 4:3. Its layouts are widened, so that a slide added by hand fits too."""
    for master in (deck.slide_master, *deck.slide_layouts):
        for shape in master.placeholders:
            if shape._element.spPr.xfrm is not None:
                shape.left, shape.width = shape.left * 4 // 3, shape.width * 4 // 3
    title = deck.slide_master.placeholders[0]
    title.left, title.top, title.width, title.height = _TITLE.lengths
    return deck.slide_layouts[_TITLE_ONLY]


def _set_title(slide: Any, text: str, largest: int, shade: str) -> None:
    size = largest if length(text, largest) * 1.1 <= WIDTH else largest * 0.8
    frame = slide.shapes.title.text_frame
    frame.margin_left, frame.margin_right, frame.vertical_anchor = 0, 0, MSO_ANCHOR.MIDDLE
    frame.paragraphs[0].alignment = PP_ALIGN.LEFT
    add_run(frame.paragraphs[0], _cut(text, WIDTH * 1.85, size), size, shade, bold=True)


def _cut(text: str, room: float, size: float) -> str:
    if length(text, size) <= room:
        return text
    text = text[: int(4 * room / FONT_SIZE)]
    return text[: int(len(text) * room / length(text, size)) - 2] + "…"


def _draw_banner(slide: Any, layout: Layout, marks: str) -> None:
    band = slide.shapes.add_textbox(*Box(0, 0, _SLIDE[0], _BANNER).lengths)
    band.text_frame.auto_size, band.text_frame.word_wrap = MSO_AUTO_SIZE.NONE, True
    band.fill.solid()
    band.fill.fore_color.rgb = colour("navy")
    slide.shapes.title._element.addprevious(band._element)  # behind the title
    _set_title(slide, layout.title, 30, "#ffffff")
    line = Line(_cut(cells.dotted(marks, layout.subtitle), WIDTH, 15), "#c3d2e4")
    draw_lines(slide, [line], Box(_LEFT, 88, WIDTH, 30), 15, layout.language)


def _draw_body(slide: Any, planned: Slide, body: Box, layout: Layout) -> None:
    rows = planned.rows
    has_table = any(isinstance(piece, Grid) for row in rows for piece in row.pieces)
    largest = _LARGEST_IN_A_TABLE if has_table else 16 if any(len(row.pieces) > 1 for row in rows) else _SIZES[0]
    sizes = [size for size in _SIZES if size <= largest]
    for size in [size for size in sizes if not any(figures_wrap(row, body.width, size) for row in rows)] or sizes:
        if sum(heights := [row_height(row, body.width, size) for row in rows]) <= body.height + GAP / 2:
            break
    spare, charts = body.height + GAP / 2 - sum(heights), sum(row.has_chart for row in rows)
    if spare < 0:  # the tallest row is cut short
        heights[heights.index(max(heights))] = max(max(heights) + spare, 4 * size)
    top = body.top
    for row, height in zip(rows, heights, strict=True):
        if spare > 0 and (row.has_chart or (not charts and len(rows) == 1)):
            height += spare / (charts or 1)
        left = body.left
        for piece, width in zip(row.pieces, row.widths(body.width), strict=True):
            _draw(slide, piece, Box(left, top, width, height - GAP / 2), size, layout)
            left += width + GAP
        top += height


def _draw(slide: Any, piece: Piece, box: Box, size: float, layout: Layout) -> None:
    if isinstance(piece, Prose):
        draw_lines(slide, piece.lines, box, size, layout.language)
    elif isinstance(piece, Grid):
        draw_table(slide, piece, box, size, layout.language)
    else:
        figures = (piece,) if isinstance(piece, Figure) else piece
        height = box.height / len(figures)
        for n, figure in enumerate(figures):
            draw_chart(slide, figure.chart, replace(box, top=box.top + n * height, height=height), layout.language)


def _finished(saved: io.BytesIO, layout: Layout) -> bytes:
    """Set the fonts and the language, and drop the time of writing, so that a report always gives the same bytes."""
    buffer, language = io.BytesIO(), b"zh-CN" if layout.language == "zh" else b"en-GB"
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(buffer, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.startswith("ppt/theme/"):
                content = content.replace(b'"Calibri"', b'"Arial"')
                content = re.sub(rb'(<a:ea|script="Hans") typeface="[^"]*"', rb'\1 typeface="Microsoft YaHei"', content)
            elif name.startswith("ppt/slides/slide"):
                content = content.replace(b"<a:rPr ", b'<a:rPr lang="' + language + b'" ')
            target.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
