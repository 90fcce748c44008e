"""Markup, Typst, formulas and line breaks in notes, names and edits."""

import pytest
from bs4 import BeautifulSoup

from reportlib.render import render
from tests.render.reports import FORMATS, QUOTE, build, read_mail, read_workbook, reworded, squeezed, texts

MARKUP = '</style></svg><script>alert(1)</script><img src=x onerror="a()"> #panic("x") $a^2$ *b* ]// {{7*7}} &amp;'
BROKEN = "第一行\r\nBcc: spy@example.com\n\n--=_0\u2028\x01😀"


@pytest.mark.parametrize("language", ["zh", "en"])
def test_markup_is_read_as_it_was_typed(language):
    files = render(build(language, text=MARKUP), FORMATS)
    for name, text in texts(files).items():
        for field in (QUOTE, "一厂", "固化参数", "试产小结", "试产顺利", "1号线"):
            assert squeezed(field + MARKUP) in text, (name, field)
    for html in (files["html"], read_mail(files["eml"]).get_body(("html",)).get_content()):
        assert not BeautifulSoup(html, "html.parser").select("script, [onerror]")


def test_line_breaks_and_control_characters_make_no_header():
    mail = read_mail(render(build(text=BROKEN), FORMATS)["eml"])
    assert set(mail.keys()) == {"X-Unsent", "Subject", "To", "MIME-Version", "Content-Type"}
    assert "第一行 Bcc: spy@example.com" in mail["Subject"]
    assert not any(part.defects for part in mail.walk())


def test_a_title_that_looks_encoded_is_not_decoded(report):
    title = "=?utf-8?q?a=0D=0ABcc:_spy@example.com?= " + "很长的标题" * 20
    assert read_mail(render(reworded(report, title=title), ["eml"])["eml"])["Subject"] == f"【草稿】{title}"


@pytest.mark.parametrize("text", ["=1+1", "{=SUM(A1)}", "https://example.com", "<r>x</r>", "007"])
def test_the_workbook_has_no_formula_or_link(text):
    book = read_workbook(render(build(text=text), ["xlsx"])["xlsx"])
    cells = [cell for sheet in book for row in sheet.rows for cell in row]
    assert [cell.data_type for cell in cells if cell.value == text] == ["s"]
    assert not [cell for cell in cells if cell.data_type == "f" or cell.hyperlink]
