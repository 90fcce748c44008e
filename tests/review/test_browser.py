"""The analyst's Monday on the real thing, in Chinese: the command line, Chromium, JupyterLab and every format."""

import email
import email.policy
import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from reportlib.outputs import Revision
from reportlib.sample import write_project
from tests.edits.site import WEEK

CAUSE = "冷却水阀未全开"
PATIENCE = 180_000  # milliseconds, for a busy machine
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def drafted(tmp_path_factory, cli):
    root = tmp_path_factory.mktemp("monday")
    truth = write_project(root, "zh", WEEK, weeks=16, lines_per_factory=3, planted_weeks=1)
    factory = next(event.factory_id for event in truth.events if event.week == WEEK and event.metrics)
    made = cli("run", "--week", WEEK, "--factory", factory, cwd=root)
    assert made.returncode == 0, made.stderr
    return root, factory


@pytest.fixture
def folder(drafted, tmp_path):
    """The folder of a waiting draft."""
    return shutil.copytree(drafted[0], tmp_path / "周报 project") / "outputs" / str(WEEK) / drafted[1]


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1400, "height": 1000}) as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


@contextmanager
def review_command(root):
    command = [sys.executable, "-u", "-m", "reportlib", "review", "--week", str(WEEK), "--no-browser"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield next(line.strip() for line in server.stdout if "http://" in line)
        finally:
            server.kill()


@contextmanager
def jupyterlab(root, home):
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    settings = home / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab"
    for name, values in {
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
        "notebook-extension/tracker": {"windowingMode": "none"},
    }.items():
        (path := settings / f"{name}.jupyterlab-settings").parent.mkdir(parents=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    offline = ["--LabApp.extension_manager=readonly", "--ServerApp.terminals_enabled=False"]
    with (home / "lab.log").open("wb") as log:
        environment = os.environ | {name: str(home / name) for name in folders}
        server = subprocess.Popen([*command, *offline], cwd=root, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + PATIENCE / 1000
        while not (found := [p for p in home.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json") if p.stat().st_size]):
            assert server.poll() is None and time.monotonic() < deadline, (home / "lab.log").read_bytes()
            time.sleep(0.1)
        yield json.loads(found[0].read_bytes())
    finally:
        for child in psutil.Process(server.pid).children(recursive=True):
            child.kill()
        server.kill()
        server.wait()


def run_all(page):
    """Returns once a new panel is there."""
    page.evaluate("document.querySelectorAll('.rl-review').forEach(panel => panel.dataset.old = 1)")
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    page.locator(".rl-review:not([data-old]) [name=cause]").wait_for(state="attached")


def click(page, label):
    page.locator(".rl-panel").get_by_role("button", name=re.compile(f"^{label}")).first.click()
    page.locator(".rl-review[data-state=ready]").wait_for()


def mail_from(page):
    with page.expect_download() as download:
        click(page, "打开邮件")
    return email.message_from_bytes(download.value.path().read_bytes(), policy=email.policy.default)


def texts(folder):
    mail = email.message_from_bytes((folder / "report.eml").read_bytes(), policy=email.policy.default)
    return {
        "page": (folder / "report.html").read_text(encoding="utf-8"),
        "pdf": re.sub(r"\s", "", "".join(page.extract_text() for page in PdfReader(folder / "report.pdf").pages)),
        "mail": mail.get_body(("html",)).get_content(),
        "plain mail": mail.get_body(("plain",)).get_content(),
    }


def test_the_whole_monday_with_a_restart_a_corrected_figure_and_a_revision(page, folder, cli):
    root, cause, report = folder.parents[2], page.locator("[name=cause]"), page.frame_locator("iframe").locator("body")
    with review_command(root) as address:
        page.goto(address)
        expect(report).to_contain_text("草稿")
        expect(page.get_by_label("审定人姓名")).to_be_focused()
        cause.fill(CAUSE)
        expect(page.get_by_role("button", name="保存1处修改")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("连接已断开")
    expect(cause).to_be_disabled()

    with review_command(root) as address:
        page.goto(address)
        expect(cause).to_have_value(CAUSE)
        page.once("dialog", lambda asked: asked.dismiss())
        click(page, "放弃未保存的修改")  # by mistake: it is beside Save
        click(page, "保存1处修改")
        expect(report).to_contain_text(CAUSE)
        assert all(CAUSE in text and "草稿" in text for text in texts(folder).values())
        page.get_by_label("审定人姓名").fill("王工")
        click(page, "审定")
        assert CAUSE in mail_from(page).get_body(("plain",)).get_content()
        assert all(CAUSE in text and "草稿" not in text for text in texts(folder).values())
        approved = {path: path.read_bytes() for path in folder.glob("report.*")}
        first = Revision(folder).read()
        assert first.approval.by == "王工" and list(root.glob("evals/candidates/*.yaml"))

        page.reload()
        click(page, "更正数据")
        cell = page.locator("button.cell[data-event*=produced_qty]").first
        made = int(cell.inner_text())
        cell.click()
        expect(page.get_by_label("产量", exact=True)).to_be_focused()
        page.keyboard.type(str(made + 10))
        page.get_by_label("更正理由").fill("漏报一箱")
        click(page, "保存1处修改")
        expect(report).to_contain_text("较上一版的变动")
        while page.get_by_role("button", name="仍然成立").count():
            click(page, "仍然成立")
        click(page, "审定")  # her name is remembered
        assert "漏报一箱" in mail_from(page).get_body(("html",)).get_content()

    second = Revision(folder.with_name(f"{folder.name}.r2")).read()
    assert second.metrics["produced_qty"].value == first.metrics["produced_qty"].value + 10
    assert (second.approval.by, second.findings[0].causes[0].text) == ("王工", CAUSE)
    assert cli("run", "--week", WEEK, "--factory", folder.name, "--fresh", "--format", "json", cwd=root).returncode == 0
    assert approved == {path: path.read_bytes() for path in folder.glob("report.*")}
    assert not list(folder.parent.glob("*.r3"))


def test_a_dropdown_is_as_wide_as_its_longest_choice(page, folder):
    clipped = """select => {
        select.add(new Option("Unplanned downtime on the packing line"));
        const shown = select.offsetWidth;
        select.style.width = "max-content";
        return shown < select.offsetWidth;
    }"""
    with review_command(folder.parents[2]) as address:
        page.goto(address)
        for tab in ("行动项", "更正数据"):
            click(page, tab)
            assert {select.evaluate(clipped) for select in page.locator("select").all()} == {False}


def test_the_review_page_is_on_loopback_and_needs_its_token_and_its_own_origin(folder):
    with review_command(folder.parents[2]) as address:
        url = urlsplit(address)

        def status(path, **headers):
            connection = HTTPConnection(url.hostname, url.port)
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

        socket = {
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec-WebSocket-Key": "a",
            "Sec-WebSocket-Version": "13",
        }
        assert url.hostname == "127.0.0.1"
        assert [status(path) for path in (f"/?{url.query}", "/", "/?token=wrong")] == [200, 403, 403]
        assert [status(path, **socket) for path in (f"/events?{url.query}", "/events")] == [101, 403]
        assert status(f"/events?{url.query}", **socket, Origin="http://elsewhere.invalid") == 403


def test_in_jupyterlab_charts_show_before_any_cell_is_run_the_panel_saves_and_a_dead_panel_says_so(
    page, folder, tmp_path
):
    with jupyterlab(folder.parents[2], tmp_path) as server:
        page.goto(f"{server['url']}lab/tree/outputs/{WEEK}/{folder.name}/report.ipynb?token={server['token']}")
        page.wait_for_function("document.querySelector('.jp-OutputArea img')?.naturalWidth > 0")
        run_all(page)
        cause = page.locator("[name=cause]")
        cause.fill(CAUSE)
        click(page, "保存1处修改")
        assert all(CAUSE in text for text in texts(folder).values())
        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

        page.get_by_role("menuitem", name="Kernel", exact=True).click()
        page.locator(".lm-Menu [data-command='kernelmenu:restart']").click()
        page.locator(".jp-Dialog .jp-mod-accept").click()
        expect(cause).to_be_disabled()
        expect(page.locator(".rl-panel .offline")).to_be_visible()
        expect(page.locator(".rl-panel .status")).to_be_hidden()
