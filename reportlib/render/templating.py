"""Jinja, for the page, the mail, the index and the notebook's views."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from reportlib.i18n import Language
from reportlib.render.axes import FONT_SIZE, text_width
from reportlib.render.layout.blocks import ROWS_ON_A_PHONE
from reportlib.render.svg import chart_svg, sparkline_svg
from reportlib.render.theme import COLOURS, SCREEN_FONTS
from reportlib.render.words import words

TEMPLATES = Path(__file__).with_name("templates")
_LONG_NAME = 12 * FONT_SIZE  # more than two lines of a narrow column on a phone


def fill(template: str, language: Language, **values: object) -> str:
    return _environment(language).get_template(template).render(values)


@cache
def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        say=words(language),
        lang="zh-CN" if language == "zh" else "en",
        colours=COLOURS,
        fonts=SCREEN_FONTS,
        rows_on_a_phone=ROWS_ON_A_PHONE,
        chart_svg=lambda chart: chart_svg(chart, language),
        sparkline_svg=sparkline_svg,
    )
    environment.tests["long"] = lambda text: text_width(text) > _LONG_NAME
    return environment
