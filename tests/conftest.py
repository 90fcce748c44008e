import getpass
import os
import shutil
import socket
import stat
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from uuid import uuid4

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def no_real_endpoints(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("DEEPSEEK_", "OPENAI_", "OTEL_")):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout, which is not part of the project."""
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def copy_shared(shared, tmp_path_factory):
    """copy_shared("acceptance/site") gives a writable copy of that project."""

    def copy(name):
        target = shutil.copytree(shared / name, tmp_path_factory.mktemp("shared") / "site")
        for path in (target, *target.rglob("*")):
            path.chmod(path.stat().st_mode | stat.S_IWUSR)
        return target

    return copy


@pytest.fixture(scope="session")
def cli():
    """cli("run", "--week", "2026-W33", cwd=folder) runs the real command in a process of its own."""

    def run(*args, cwd, env=None, timeout=300):
        return subprocess.run(
            [sys.executable, "-m", "reportlib", *map(str, args)],
            cwd=cwd,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )

    return run


def needs(what):
    """CI installs everything, so there a missing program is a failure."""
    (pytest.fail if os.environ.get("REPORTLIB_TEST_EVERYTHING") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or needs("Chromium")
    from playwright.sync_api import sync_playwright

    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=offline)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="session")
def mariadb_server(tmp_path_factory):
    """Gives a function that connects as root. Its messages are in German, since no code may read their words."""
    import pymysql
    from tenacity import Retrying, stop_after_delay, wait_fixed

    install = shutil.which("mariadb-install-db") or needs("MariaDB")
    program = shutil.which("mariadbd", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    folder, port = tmp_path_factory.mktemp("mariadb"), free_port()
    options = ["--no-defaults", f"--datadir={folder}/db", f"--user={getpass.getuser()}", "--innodb-log-file-size=4M"]
    subprocess.run([install, *options, "--auth-root-authentication-method=normal", "--skip-test-db"], check=True)
    options += [f"--port={port}", "--bind-address=127.0.0.1", "--socket=s", "--lc-messages=de_DE"]
    connect = partial(pymysql.connect, host="127.0.0.1", port=port, user="root", autocommit=True)
    with subprocess.Popen([program, *options, "--character-set-server=utf8mb4"]) as server:
        try:
            Retrying(stop=stop_after_delay(60), wait=wait_fixed(0.1))(connect).close()
            yield connect
        finally:
            server.kill()


@pytest.fixture
def mariadb(mariadb_server):
    """A cursor on an empty database of a real server. Its `url` is for site.yaml."""
    name = f"test_{uuid4().hex}"
    with mariadb_server() as connection, connection.cursor() as cursor:
        cursor.execute(f"create database {name}")
        cursor.execute(f"use {name}")
        cursor.url = f"mysql://root@127.0.0.1:{connection.port}/{name}"
        yield cursor


@pytest.fixture(scope="session")
def postgres_server():
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb") or needs("PostgreSQL")]
    programs = Path(found[-1]).parent
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # PostgreSQL refuses root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def call(program, *args):
            subprocess.run([programs / program, "-D", "db", *args], cwd=folder, user=user, check=True)

        call("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        rules = Path(folder, "db/pg_hba.conf")
        rules.write_text(f"host all with_password 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
        call("pg_ctl", "-w", "-l", "log", "-o", f"-p {port} -h 127.0.0.1 -k {folder} -F", "start")
        yield f"postgresql://postgres@127.0.0.1:{port}"
        call("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database on a real server."""
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"create database {name}")
    return f"{postgres_server}/{name}"


@pytest.fixture(scope="session")
def _small_sample(tmp_path_factory):
    from reportlib.sample import write_project
    from reportlib.week import Week

    folder = tmp_path_factory.mktemp("sample")
    write_project(folder, "en", Week.parse("2026-W33"), weeks=16, planted_weeks=3)
    return folder


@pytest.fixture
def sample(_small_sample, tmp_path):
    """A project of its own on 16 weeks of the sample company, in English, ending with 2026-W33."""
    return shutil.copytree(_small_sample, tmp_path / "工厂 {a} reports")
