"""Databases and APIs, on servers that the tests start."""

import socket
import sqlite3
import time
from contextlib import closing

import psycopg
import pytest

from reportlib.errors import InputError
from tests.sources.conftest import ROWS, SECRET

QUERY = "select * from made where date >= :start and date < :end and factory = :factory and line like '0%';"


@pytest.fixture(params=["sqlite", "postgresql", "mariadb"])
def database(request, tmp_path):
    if request.param == "sqlite":
        url, connection = "sqlite:///工厂 #1.db", sqlite3.connect(tmp_path / "工厂 #1.db")
    elif request.param == "mariadb":
        connection = request.getfixturevalue("mariadb")
        url, connection.commit = connection.url, lambda: None
    else:
        url = request.getfixturevalue("postgres_url")
        connection = psycopg.connect(url)
    with closing(connection):
        connection.execute("create table made (date date, factory text, line text, produced_qty numeric(9, 3))")
        for row in [*ROWS, ROWS[0] | {"date": "2020-01-01"}]:
            connection.execute("insert into made values ('{date}', 'F''1', '{line}', {produced_qty})".format(**row))
        connection.commit()
    return url


def test_a_query_takes_the_window_and_the_factorys_code(fetch, database, expected):
    assert fetch({"factory": {"F'1": "一厂"}}, url=database, query=QUERY).to_bytes() == expected


def test_other_factories_customers_are_known_so_that_they_can_be_masked(project_with, snapshot_of):
    query = "select 1 order_id, :factory factory, :factory || '客户' customer, :start due_date, null delivered_date"
    sources = {"orders": {"url": "sqlite://", "query": query}}
    snapshot = snapshot_of(project_with({"parameters/g.yaml": "factory: 二厂"}, sources=sources))
    assert snapshot.customers == ("一厂客户", "二厂客户")


def test_a_query_cannot_write(fetch, database):
    for query in (
        "delete from made",
        "with x as (select 1) delete from made returning *",
        "select 1; commit; delete from made",
    ):
        with pytest.raises(InputError, match=r"sources.production.query"):
            fetch(url=database, query=query)
    assert len(fetch({"factory": {"F'1": "一厂"}}, url=database, query=QUERY).tables["production"]) == len(ROWS)


def test_a_wrong_query_is_named(fetch, database):
    with pytest.raises(InputError, match=r"query failed: .*nowhere"):
        fetch(url=database, query="select * from nowhere")


def test_postgres_times_with_zones_and_booleans(project_with, snapshot_of, postgres_url, monkeypatch):
    monkeypatch.setenv("PLANT_SECRET", SECRET)
    query = "select '一厂' factory, 5 line, timestamptz '2026-08-03 00:00+00' as start, "
    query += "interval '90 min' minutes, true planned"
    url = postgres_url.replace("postgres@", "postgres:${PLANT_SECRET}@")
    [stop] = (
        snapshot_of(project_with(sources={"downtime": {"url": url, "query": query}})).tables["downtime"].itertuples()
    )
    assert (stop.line, f"{stop.start:%H:%M}", f"{stop.end:%H:%M}", stop.planned) == ("5", "08:00", "09:30", True)


def test_a_slow_query_is_given_up(fetch, postgres_url):
    [note] = fetch(url=postgres_url, query="select pg_sleep(20)", timeout_seconds=0.5).unavailable
    assert "in time" in note.message


def test_a_database_that_is_down_is_noted_without_its_address(fetch, tmp_path):
    with socket.socket() as held:  # bound and not listening, so connections are refused
        held.bind(("127.0.0.1", 0))
        snapshot = fetch(url=f"postgresql://me:${{PLANT_SECRET}}@127.0.0.1:{held.getsockname()[1]}/mes", query=QUERY)
    [note] = snapshot.unavailable
    assert "connection failed" in note.message
    assert not snapshot.tables
    assert SECRET not in note.message
    assert fetch(url="sqlite:///absent.db", query=QUERY).unavailable
    assert not (tmp_path / "absent.db").exists()


def test_a_bad_address_is_not_repeated(fetch):
    with pytest.raises(InputError, match="not a valid address") as caught:
        fetch(url="${PLANT_SECRET}", query=QUERY)
    assert SECRET not in str(caught.value)


def two_from(parameters, name="at"):
    at = int(parameters.get(name, 0))
    return ROWS[at : at + 2], at + 2 if at + 2 < len(ROWS) else None


def linked(parameters):
    rows, onward = two_from(parameters)
    return {"results": rows, "errors": [], "next": onward and f"?at={onward}"}


def link_header(parameters):
    rows, onward = two_from(parameters)
    return 200, rows, {"Link": f'</made?at={onward}>; rel="next"'} if onward else {}


def cursor(parameters):
    rows, onward = two_from(parameters)
    return {"data": {"items": rows, "after": onward, "has_more": bool(onward)}}


def numbered(parameters):
    return {"code": 0, "data": {"total": 5, "list": two_from({"at": 2 * int(parameters.get("pageNo", 1)) - 2})[0]}}


@pytest.mark.parametrize(
    ("answer", "source"),
    [
        (linked, {}),
        (link_header, {}),
        (cursor, {"records": "data.items", "next": "data.after", "page_parameter": "at"}),
        (numbered, {"page_parameter": "pageNo"}),
        (lambda parameters: two_from(parameters, "offset")[0], {"page_parameter": "offset"}),
    ],
)
def test_every_page_is_read_with_the_token(fetch, serve, expected, answer, source):
    url = serve(answer) + "?from={start}&plant={factory}"
    assert fetch(url=url, token_env="PLANT_SECRET", **source).to_bytes() == expected
    assert {request["token"] for request in serve.requests} == {f"Bearer {SECRET}"}
    assert (serve.requests[0]["from"], serve.requests[0]["plant"]) == ("2025-07-07", "一厂")


@pytest.mark.parametrize(
    ("answer", "source", "complaint"),
    [
        (numbered, {}, "more pages"),
        (cursor, {}, "more pages"),
        (lambda _: ROWS, {"page_parameter": "page"}, "same page"),
        (lambda _: (200, b"<html>", {}), {}, "JSON"),
        (lambda _: {"code": 0, "token": SECRET}, {}, "its keys: code, token"),
        (lambda _: (404, SECRET, {}), {}, "HTTP 404"),
    ],
)
def test_an_answer_that_cannot_be_understood(fetch, serve, answer, source, complaint):
    with pytest.raises(InputError, match=complaint) as caught:
        fetch(url=serve(answer) + "?key=${PLANT_SECRET}", **source)
    assert SECRET not in str(caught.value)


def test_the_token_goes_to_no_other_server(fetch, serve):
    with socket.socket() as other:
        other.bind(("127.0.0.1", 0))
        elsewhere = f"http://127.0.0.1:{other.getsockname()[1]}/"
        for answer in ({"rows": ROWS, "next": elsewhere}, (302, b"", {"Location": elsewhere})):
            with pytest.raises(InputError, match="another server"):
                fetch(url=serve(lambda _, answer=answer: answer), token_env="PLANT_SECRET")


def test_temporary_failures_are_retried(fetch, serve, expected):
    answers = iter([(503, b"", {}), (429, b"", {"Retry-After": "0"}), ROWS])
    assert fetch(url=serve(lambda _: next(answers))).to_bytes() == expected


@pytest.mark.parametrize(
    ("answer", "attempts", "why"),
    [
        ((500, SECRET, {}), 4, "HTTP 500"),
        ((429, b"", {"Retry-After": "3600"}), 1, "HTTP 429"),
        ((401, b"", {}), 1, "refused"),
    ],
)
def test_a_source_that_stays_down(fetch, serve, answer, attempts, why):
    [note] = fetch(url=serve(lambda _: answer)).unavailable
    assert why in note.message
    assert len(serve.requests) == attempts


def test_half_of_a_source_is_not_used(fetch, serve):
    snapshot = fetch(url=serve(lambda parameters: (502, b"", {}) if parameters else linked(parameters)))
    assert snapshot.unavailable
    assert not snapshot.tables


def test_a_server_that_hangs_meets_the_deadline(fetch, serve):
    [note] = fetch(url=serve(lambda _: time.sleep(2) or ROWS), timeout_seconds=0.3).unavailable
    assert "in time" in note.message
