"""The analyst's Monday on the real thing: the command line, JupyterLab in Chromium, and every format."""

import email
import email.policy
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
from pypdf import PdfReader

from reportlib.outputs import Revision
from reportlib.sample import write_project
from tests.edits.site import WEEK

CAUSE = "冷却水阀未全开"
PATIENCE = 180_000  # milliseconds, for a busy machine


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
    page.evaluate("document.querySelectorAll('.rl-panel').forEach(panel => panel.dataset.old = 1)")
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
    page.locator(".rl-panel:not([data-old]) .rl-field-cause textarea").wait_for(state="attached")


def texts(folder):
    mail = email.message_from_bytes((folder / "report.eml").read_bytes(), policy=email.policy.default)
    return {
        "page": (folder / "report.html").read_text(encoding="utf-8"),
        "pdf": re.sub(r"\s", "", "".join(page.extract_text() for page in PdfReader(folder / "report.pdf").pages)),
        "mail": mail.get_body(("html",)).get_content(),
        "plain mail": mail.get_body(("plain",)).get_content(),
    }


def test_a_cause_corrected_in_jupyterlab_reaches_every_format_and_the_approved_mail(browser, cli, tmp_path):
    root = tmp_path / "周报 project"
    truth = write_project(root, "zh", WEEK, weeks=16, lines_per_factory=3, planted_weeks=1)
    factory = next(event.factory_id for event in truth.events if event.week == WEEK and event.metrics)
    which = ("--week", WEEK, "--factory", factory)
    made = cli("run", *which, cwd=root)
    assert made.returncode == 0, made.stderr
    folder = root / "outputs" / str(WEEK) / factory

    with jupyterlab(root, tmp_path) as server:
        page = browser.new_page(viewport={"width": 1400, "height": 1000})
        page.set_default_timeout(PATIENCE)
        page.goto(f"{server['url']}lab/tree/outputs/{WEEK}/{factory}/report.ipynb?token={server['token']}")
        run_all(page)
        cause = page.locator(".rl-field-cause textarea")
        cause.fill(CAUSE)
        page.get_by_role("button", name="保存1处修改").wait_for()
        run_all(page)
        assert cause.input_value() == CAUSE and not (folder / "edits.yaml").exists()
        page.get_by_role("button", name="保存1处修改").click()
        page.locator(".rl-good").wait_for()
        assert all(CAUSE in text for text in texts(folder).values())
        run_all(page)
        assert cause.input_value() == CAUSE
        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
        page.close()

    assert all(CAUSE in text and "草稿" in text for text in texts(folder).values())
    approval = cli("approve", *which, "--by", "王工", cwd=root)
    assert approval.returncode == 0 and "report.eml" in approval.stdout, approval.stderr
    assert all(CAUSE in text and "草稿" not in text for text in texts(folder).values())

    before = {path: path.read_bytes() for path in folder.glob("report.*")}
    assert cli("run", *which, "--fresh", "--format", "json", cwd=root).returncode == 0
    assert before == {path: path.read_bytes() for path in folder.parent.glob("*/report.*")}
    assert Revision(folder).read().approval.by == "王工"
