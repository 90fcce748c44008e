"""Any database that SQLAlchemy reaches, read-only."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from sqlalchemy import URL, Connection, Date, NullPool, bindparam, create_engine, exc, make_url, text

from reportlib.settings import Project
from reportlib.sources.frames import read_records
from reportlib.sources.live import Deadline, Request, SourceDown
from reportlib.sources.raw import BATCH_ROWS, RawTable
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError

_CONNECT_SECONDS = 10
# Whatever the database, the transaction is rolled back.
_READ_ONLY = {
    "postgresql": "SET TRANSACTION READ ONLY",
    "mysql": "SET SESSION TRANSACTION READ ONLY",
    "mariadb": "SET SESSION TRANSACTION READ ONLY",
    "oracle": "SET TRANSACTION READ ONLY",
    "sqlite": "PRAGMA query_only = ON",
}
_CHANGES = re.compile(
    r"(?is)(?>(?:\s|--[^\n]*|/\*.*?\*/)*)(insert|update|delete|merge|drop|create|alter|truncate|attach)\b"
)
_REFUSED = re.compile(r"(?i)password|authentication|access denied|login failed|role .* does not exist|ORA-01017")
_PASSING = re.compile(r"(?i)database is locked|deadlock|lock wait|lost connection|gone away")


def read_sql(project: Project, spec: Spec, request: Request, deadline: Deadline) -> RawTable:
    url = _url(project, spec.source.url or "")
    query = (spec.source.query or "").strip().removesuffix(";")
    if change := _CHANGES.match(query):
        raise DataError("bad_query", why=change[1].upper())
    statement = text(query)
    named = statement.compile().params
    if unknown := set(named) - {"start", "end", "factory"}:
        raise DataError("bad_query", why=f":{min(unknown)}")
    window = {"start": request.start, "end": request.end}
    statement = statement.bindparams(*(bindparam(name, day, Date) for name, day in window.items() if name in named))
    bindings = [{"factory": code} for code in request.factory_codes(spec)] if "factory" in named else [{}]
    secrets = [url.password, *(project.secret(name) for name in re.findall(r"\$\{(\w+)\}", spec.source.url or ""))]

    def attempt() -> RawTable:
        with _connection(url, deadline, [secret for secret in secrets if secret]) as connection:
            streaming = connection.execution_options(stream_results=True, yield_per=BATCH_ROWS)
            results = (streaming.execute(statement, binding) for binding in bindings)
            first = next(results)
            return read_records(
                list(first.keys()), chain(first, chain.from_iterable(results)), spec, f"SQL {spec.table}"
            )

    return deadline.retry(attempt)


def _url(project: Project, written: str) -> URL:
    try:
        # A password is filled in once the address is taken apart, since it may hold an @ or a slash.
        apart = re.fullmatch(r"([^/]*//[^:/]*):(\$\{\w+\})(@.*)", written)
        url = make_url(project.expand(apart[1] + apart[3] if apart else written))
    except (exc.ArgumentError, ValueError):
        raise DataError("bad_url") from None
    if apart:
        url = url.set(password=project.expand(apart[2]))
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and "uri" not in url.query:
        # From the project's folder, and never created by being opened.
        return url.set(database=(project.root / url.database).as_uri(), query={"mode": "ro", "uri": "true"})
    return url


@contextmanager
def _connection(url: URL, deadline: Deadline, secrets: list[str]) -> Iterator[Connection]:
    backend = url.get_backend_name()
    options: dict[str, Any] = {}
    if backend in ("postgresql", "mysql", "mariadb") and "connect_timeout" not in url.query:
        options["connect_timeout"] = math.ceil(min(_CONNECT_SECONDS, deadline.left()))
    try:
        connection = create_engine(url, poolclass=NullPool, connect_args=options).connect()
    except ImportError as error:
        raise DataError("no_driver", driver=error.name) from None
    except (exc.ArgumentError, ValueError, TypeError):
        raise DataError("bad_url") from None
    except exc.DBAPIError as error:
        refused = _REFUSED.search(str(error.orig))
        raise SourceDown("refused" if refused else "unreachable", passing=not refused) from None
    try:
        with connection:
            if backend in _READ_ONLY:
                connection.exec_driver_sql(_READ_ONLY[backend])
            if backend == "postgresql":  # so that the server stops the query when we time out
                connection.exec_driver_sql(f"SET LOCAL statement_timeout = {math.ceil(deadline.left() * 1000)}")
            yield connection
    except exc.SQLAlchemyError as error:
        raise _explained(error, secrets) from None


def _explained(error: exc.SQLAlchemyError, secrets: list[str]) -> Exception:
    cause = getattr(error, "orig", None) or error
    why, state = str(cause).partition("\n")[0], getattr(cause, "sqlstate", None) or ""
    if state == "57014":
        return SourceDown("timed_out", passing=True)
    # The classes of SQLSTATE for a lost connection, a conflict, a server that is short of resources or shutting down.
    if getattr(error, "connection_invalidated", False) or state[:2] in ("08", "40", "53", "57") or _PASSING.search(why):
        return SourceDown("unreachable", passing=True)
    for secret in secrets:
        why = why.replace(secret, "***")
    return DataError("bad_query", why=why)
