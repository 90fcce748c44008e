"""A JSON API, page by page."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any
from urllib.parse import quote

import httpx2

from reportlib.settings import Project
from reportlib.settings.sources import Source
from reportlib.sources.frames import read_records
from reportlib.sources.live import Deadline, Request, SourceDown
from reportlib.sources.raw import MAX_ROWS, RawTable
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError
from reportlib.storage import fingerprint

MAX_PAGE_MB = 200
_REDIRECTS = 5
_NEXT = ("next", "next_url", "nextUrl", "links.next", "paging.next", "@odata.nextLink", "d.__next")
_MORE = ("has_more", "hasMore", "has_next", "hasNext", "next_cursor", "nextCursor", "next_page", "nextPageToken")
_TOTAL = ("total", "total_count", "totalCount", "totalElements", "count")


@dataclass(frozen=True)
class _Page:
    url: httpx2.URL
    body: Any
    link: str | None  # to the next page, from the Link header


def read_api(project: Project, spec: Spec, request: Request, deadline: Deadline) -> RawTable:
    source = spec.source
    headers = {name: project.expand(value).strip() for name, value in source.headers.items()}
    if source.token_env:
        headers["Authorization"] = "Bearer " + project.expand(f"${{{source.token_env}}}").strip()
    if not all(text.isascii() and text.isprintable() for text in (*headers, *headers.values())):
        raise DataError("bad_header")
    address = project.expand(source.url or "").replace("{start}", str(request.start)).replace("{end}", str(request.end))
    codes = request.factory_codes(spec) if "{factory}" in address else [""]

    # Records need not all have the same keys, so they are kept by column until the last one has come.
    columns: dict[str, list[object]] = {}
    shared: dict[str, str] = {}
    count = 0
    with httpx2.Client(headers={"Accept": "application/json"} | headers) as client:
        urls = (_parsed(address.replace("{factory}", quote(code, safe=""))) for code in codes)
        for record in chain.from_iterable(_records(client, url, source, deadline) for url in urls):
            for name, value in _flat(record):
                column = columns.setdefault(name, [])
                column += [None] * (count - len(column))
                column.append(shared.setdefault(value, value) if isinstance(value, str) else value)
            if (count := count + 1) > MAX_ROWS:
                raise DataError("too_many_rows", where=f"API {spec.table}", limit=f"{MAX_ROWS:,}")
    # An API may leave out a key that is empty, and that can be so in every record.
    for name in ("end", "delivered_date"):
        if name in source.columns:
            columns.setdefault(source.columns[name][0], [])
    if not count:
        expected = (name for name in spec.kinds if name not in source.constants)
        columns = {header: [] for name in expected for header in source.columns.get(name, (name,))}
    rows = zip(*(column + [None] * (count - len(column)) for column in columns.values()), strict=True)
    return read_records(list(columns), rows, spec, f"API {spec.table}")


def _parsed(address: str) -> httpx2.URL:
    try:
        url = httpx2.URL(address)
    except httpx2.InvalidURL:
        raise DataError("bad_url") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise DataError("bad_url")
    return url


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value


def _records(client: httpx2.Client, first: httpx2.URL, source: Source, deadline: Deadline) -> Iterator[dict[str, Any]]:
    parameter = source.page_parameter
    numbered = parameter if parameter and not source.next else None
    by_offset = re.search("(?i)offset|skip", numbered or "")
    if numbered and not first.params.get(numbered, "").isdecimal():
        first = first.copy_set_param(numbered, 0 if by_offset else 1)
    url: httpx2.URL | None = first
    seen: set[str] = set()
    count, total = 0, 0
    while url:
        page = deadline.retry(partial(_get, client, url, deadline, past_the_end=bool(numbered and count)))
        records = _list_in(page.body, source.records)
        if (mark := fingerprint(records or str(url))) in seen:
            raise DataError("paging_loop")
        seen.add(mark)
        yield from records
        count += len(records)
        stated = _stated(page.body, _TOTAL)
        total = stated if isinstance(stated, int) and stated > len(records) else total
        if numbered:
            step = len(records) if by_offset else 1
            more = records and not 0 < total <= count
            url = url.copy_set_param(numbered, int(url.params[numbered]) + step) if more else None
        elif parameter:
            cursor = _at(page.body, source.next or "")
            url = url.copy_set_param(parameter, cursor) if cursor else None
        else:
            link = _at(page.body, source.next) if source.next else page.link or _stated(page.body, _NEXT)
            url = _next_page(page.url, link) if link else None
            if not url and _stated(page.body, _MORE):
                raise DataError("paging_needed")
    if count < total:  # or the first page would be taken for all the data
        raise DataError("paging_needed")


def _next_page(url: httpx2.URL, link: object) -> httpx2.URL:
    if not isinstance(link, str) or not re.search("[/?]", link):
        raise DataError("paging_needed")
    try:
        target = url.join(link)
    except httpx2.InvalidURL:
        raise DataError("paging_needed") from None
    upgraded = (url.scheme, url.port, target.scheme, target.port) == ("http", None, "https", None)
    if target.host != url.host or ((target.scheme, target.port) != (url.scheme, url.port) and not upgraded):
        raise DataError("other_host")
    return target.copy_with(userinfo=url.userinfo)


def _get(client: httpx2.Client, url: httpx2.URL, deadline: Deadline, past_the_end: bool) -> _Page:
    for _ in range(_REDIRECTS):
        try:
            # Half of what is left, so that a request that hangs leaves time for another.
            with client.stream("GET", url, timeout=deadline.left() / 2) as response:
                if response.has_redirect_location:
                    url = _next_page(url, response.headers["location"])
                    continue
                if past_the_end and response.status_code == 404:
                    return _Page(url, None, None)
                _check_status(response)
                return _Page(url, _json(response, deadline), response.links.get("next", {}).get("url"))
        except httpx2.TimeoutException:
            raise SourceDown("timed_out", passing=True) from None
        except httpx2.HTTPError:
            raise SourceDown("unreachable", passing=True) from None
    raise DataError("paging_loop")


def _check_status(response: httpx2.Response) -> None:
    status = response.status_code
    if status in (408, 429) or status >= 500:
        wait = response.headers.get("retry-after", "")
        raise SourceDown("status", passing=True, status=status, wait=int(wait) if wait.isdecimal() else 0)
    if status in (401, 403):
        raise SourceDown("refused")
    if status >= 300:
        raise DataError("bad_status", status=status)


def _json(response: httpx2.Response, deadline: Deadline) -> Any:
    content = bytearray()
    for chunk in response.iter_bytes():
        deadline.left()
        content += chunk
        if len(content) > MAX_PAGE_MB * 1e6:
            raise DataError("page_too_large", limit=MAX_PAGE_MB)
    try:
        return (
            None
            if response.status_code == 204
            else json.loads(content.decode(response.encoding or "utf-8").lstrip("\ufeff"))
        )
    except (ValueError, RecursionError):
        raise DataError("not_json") from None


def _at(body: Any, path: str) -> Any:
    if not isinstance(body, dict):
        return None
    key, _, rest = path.partition(".")
    return body[path] if path in body else _at(body.get(key), rest) if rest else None


def _stated(body: Any, paths: tuple[str, ...]) -> Any:
    """The first of these that the answer has, at its top or one level down."""
    levels = [body, *body.values()] if isinstance(body, dict) else []
    return next((value for level in levels for path in paths if (value := _at(level, path))), None)


def _lists(body: Any) -> list[list[dict[str, Any]]]:
    if isinstance(body, dict):
        return [found for value in body.values() for found in _lists(value)]
    return [body] if isinstance(body, list) and all(isinstance(item, dict) for item in body) else []


def _list_in(body: Any, path: str | None) -> list[dict[str, Any]]:
    if body is None:
        return []
    lists = _lists(_at(body, path) if path else body)
    lists = [found for found in lists if found] or lists[:1]
    if len(lists) != 1:
        raise DataError("no_records", found=", ".join(body) if isinstance(body, dict) else "")
    return lists[0]
