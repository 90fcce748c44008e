import re
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from reportlib.render import render
from reportlib.render.layout import lay_out
from reportlib.render.layout.blocks import section
from reportlib.render.layout.company import side_by_side_scores
from reportlib.render.mail import write_mail
from tests.render.reports import build, read_mail, reworded


def test_it_is_unsent_addressed_and_has_the_pdf_and_the_workbook(files):
    mail = read_mail(files["eml"])
    assert mail["X-Unsent"] == "1"
    assert [(to.display_name, to.addr_spec) for to in mail["To"].addresses] == [
        ("", "manager@example.com"),
        ("王, 厂长", "wang@example.com"),
    ]
    attached = {part.get_filename(): part.get_content() for part in mail.iter_attachments()}
    assert attached == {"factory-1-2026-W33.pdf": files["pdf"], "factory-1-2026-W33.xlsx": files["xlsx"]}
    assert files["eml"].isascii() and not re.search(rb"(?<!\r)\n", files["eml"])


@pytest.mark.parametrize("recipient", ["张三 zhang@example.com", "张三<zhang@example.com>;", "zhang@example.com"])
def test_recipients_as_people_write_them(recipient):
    mail = read_mail(render(build(findings=0, recipients=[recipient, "李@例子.example"]), ["eml"])["eml"])
    assert mail["To"].addresses[0].addr_spec == "zhang@example.com"


def test_every_picture_is_a_png_that_the_body_names(files):
    mail = read_mail(files["eml"])
    html = mail.get_body(("html",)).get_content()
    pictures = {f"cid:{part['Content-ID'][1:-1]}": part.get_content() for part in mail.walk() if part["Content-ID"]}
    assert re.findall(r'src="([^"]+)"', html) == list(pictures)
    assert len(pictures) == 5 + 2 + 1  # the trends, the findings and the analyst's chart
    assert all(png.startswith(b"\x89PNG") for png in pictures.values())
    assert not BeautifulSoup(html, "html.parser").select("svg, style, script, link")
    assert "有删节" not in html


@pytest.mark.parametrize(
    ("lines", "findings", "focus"), [(300, 60, "短"), (3, 2, "很长的一段话。" * 6000)], ids=["big", "wordy"]
)
def test_the_body_stays_under_100_kb_and_says_that_it_is_shortened(lines, findings, focus):
    report = reworded(build(lines=lines, findings=findings), focus=focus)
    mail = read_mail(render(report, ["eml"])["eml"])
    for kind in ("html", "plain"):
        body = mail.get_body((kind,))
        assert len(body.as_bytes()) < 100_000
        assert all(text in body.get_content() for text in ("有删节", "123,456", "97.13%", "固化参数", focus[:50]))


def test_every_heading_of_the_plain_text_has_something_under_it():
    text = read_mail(render(build(lines=5), ["eml"])["eml"]).get_body(("plain",)).get_content()
    lines = text.splitlines()
    assert all(lines[n + 1] for n, line in enumerate(lines) if line.startswith("== "))
    assert "== 全部提示 ==\n数据提示\n- 1号线电表缺少读数" in "\n".join(lines)
    assert "[试产]" in lines  # a chart


def test_a_table_keeps_the_caption_that_explains_its_marks(report):
    table = side_by_side_scores([("一厂", report.metrics)], "zh")
    layout = replace(lay_out(report), sections=(section("factories", "各厂对比", table, part="main"),))
    mail = read_mail(write_mail(layout, report, b"", b""))
    assert all("× 表示未达标" in mail.get_body((kind,)).get_content() for kind in ("html", "plain"))
