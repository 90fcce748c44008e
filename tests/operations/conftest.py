import json
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
import yaml

from reportlib.settings import open_project

# So that last week is always past its deadline, even in the first hours of a Monday.
MIDNIGHT = {"start": "00:00", "deadline": "00:00", "retry_until": "00:00"}


@pytest.fixture(scope="session")
def configure():
    """configure(folder, model={...}) replaces those blocks of site.yaml, and opens the project."""

    def change(folder, operations=None, **blocks):
        path = folder / "parameters/site.yaml"
        site = yaml.safe_load(path.read_bytes()) | blocks | {"operations": MIDNIGHT | (operations or {})}
        path.write_text(yaml.safe_dump(site, allow_unicode=True), encoding="utf-8")
        return open_project(folder)

    return change


@pytest.fixture
def bare(tmp_path):
    """Two factories and no data, for what needs only settings, reports and the ledger."""
    folder = tmp_path / "周报 site"
    (folder / "parameters").mkdir(parents=True)
    for name, text in {"site": "language: en", "east": "factory: 一厂", "west": "factory: 二厂"}.items():
        (folder / f"parameters/{name}.yaml").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def webhook():
    """A local receiver. It gives `answers` in turn, and then says yes as every chat service would."""

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            server.paths.append(self.path)
            status, answer = server.answers.pop(0) if server.answers else (200, '{"errcode": 0, "code": 0}')
            self.send_response(status)
            self.end_headers()
            self.wfile.write(answer.encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.bodies, server.paths, server.answers = [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}/send?key=hook-secret"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def until():
    def wait(condition, seconds=180):
        end = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < end, "It did not happen in time."
            time.sleep(0.1)
        return found

    return wait


@pytest.fixture
def start_worker(tmp_path):
    """Starts the real command. `worker.said()` is what it has printed."""
    workers = []

    def start(folder, **env):
        log = tmp_path / f"worker-{len(workers)}.txt"
        with log.open("wb") as output:
            worker = subprocess.Popen(
                [sys.executable, "-m", "reportlib", "worker", "--project", folder],
                env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
                stdout=output,
                stderr=output,
            )
        worker.said = lambda: log.read_text(encoding="utf-8", errors="replace")
        workers.append(worker)
        return worker

    yield start
    for worker in workers:
        print(worker.said())
        if worker.poll() is None:
            for process in (*psutil.Process(worker.pid).children(recursive=True), worker):
                process.kill()
            worker.wait()
