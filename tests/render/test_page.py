"""The page and the index in a real browser, with no network."""

from contextlib import contextmanager
from urllib.parse import quote

import pytest

from reportlib.render import IndexEntry, render, render_index
from tests.render.reports import APPROVED, NOTE, build


@contextmanager
def opened(browser, path, width, **options):
    with browser.new_context(viewport={"width": width, "height": 844}, offline=True, **options) as context:
        page, complaints = context.new_page(), []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or complaints.append(request.url))
        page.goto(path.as_uri())
        yield page
        assert not complaints


def saved(report, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.json").write_text(report.model_dump_json(), encoding="utf-8")
    (folder / "report.html").write_bytes(render(report, ["html"])["html"])
    return folder / "report.html"


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("language", ["zh", "en"])
def test_charts_are_drawn_and_nothing_scrolls_sideways(browser, tmp_path, language, width):
    with opened(browser, saved(build(language, lines=30), tmp_path), width) as page:
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate("[...document.querySelectorAll('.scroll')].every(e => e.scrollWidth <= e.clientWidth)")
        charts = page.evaluate("[...document.querySelectorAll('.card svg')].map(svg => svg.getBoundingClientRect())")
        assert len(charts) == 2 and all(box["width"] > 320 and box["height"] > 140 for box in charts)
        assert page.locator(".card svg > text", has_text="90.12%").first.bounding_box()["height"] >= 10


def test_long_names_and_markup_neither_run_nor_widen_the_page(browser, tmp_path):
    report = build(text="<script>console.error(1)</script>" + "W" * 90)
    with opened(browser, saved(report, tmp_path), 390) as page:
        assert page.evaluate("[document.documentElement.scrollWidth, document.scripts.length]") == [390, 0]


def test_a_phone_without_javascript_has_the_first_screen_and_one_click_opens_the_note(browser, tmp_path, report):
    with opened(browser, saved(report, tmp_path), 390, java_script_enabled=False) as page:
        for selector in (".notice", ".conclusions li:last-child"):
            box = page.locator(selector).first.bounding_box()
            assert box["y"] + box["height"] < 844
        card = page.locator(".card").first
        assert NOTE not in card.inner_text() and "lot-77" not in card.inner_text()
        card.locator("summary").click()
        assert NOTE in card.inner_text() and "lot-77" in card.inner_text()


def test_a_phone_shows_the_troubled_lines_and_a_tap_shows_the_rest(browser, tmp_path):
    report = build(lines=30)
    anomalies = tuple(anomaly.model_copy(update={"line": "29号线"}) for anomaly in report.anomalies)
    path = saved(report.model_copy(update={"anomalies": anomalies}), tmp_path)
    with opened(browser, path, 390, java_script_enabled=False) as page:
        rows = page.locator("#lines tbody tr:visible")
        assert rows.count() == 6 and "29号线" in rows.first.inner_text()
        page.set_viewport_size({"width": 1280, "height": 844})
        assert rows.count() == 30
        page.set_viewport_size({"width": 390, "height": 844})
        page.locator("#lines summary").click()
        assert rows.count() == 30


def test_the_index_lists_each_revision_and_links_to_it(browser, tmp_path):
    reports = {
        "2026-W32/一厂 #1": build(week="2026-W32", **APPROVED),
        "2026-W33/factory-1": build(**APPROVED),
        "2026-W33/factory-1.r2": build(revision=2),
        "2026-W33/factory-2": build(factory="<b>二厂</b>", factory_id="factory-2"),
    }
    entries = []
    for name, r in reports.items():
        saved(r, tmp_path / name)
        links = {"html": quote(f"{name}/report.html")}
        entries.append(IndexEntry(r.scope, r.week, r.factory, r.factory_id, r.revision, r.status, links))
    index = tmp_path / "index.html"
    index.write_text(render_index(entries, list(reports.values())[2:], "zh"), encoding="utf-8")
    with opened(browser, index, 390) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        listed = page.locator(".week li > span").all_inner_texts()
        assert listed == ["一厂 草稿 第2版", "一厂 已审定", "<b>二厂</b> 草稿", "一厂 已审定"]
        assert page.locator("tr", has_text="Yield").inner_text().count("97.13%") == 2
        page.locator(".week li > span a").last.click()
        page.get_by_role("heading", name="第32周").wait_for()


def test_a_long_name_takes_two_lines_at_most_on_a_phone(browser, tmp_path):
    report = build(text="长安民生汽车零部件制造有限责任公司")
    with opened(browser, saved(report, tmp_path), 390) as page:
        for selector in ("#delivery td.long .v", "#losses td.long .v"):
            assert page.locator(selector).evaluate_all("all => Math.max(...all.map(e => e.offsetHeight))") in range(
                1, 45
            )
