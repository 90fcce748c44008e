"""A Report as a page, a PDF, a mail, a workbook and slides. A format's libraries load only when it is asked for."""

from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pkgutil import resolve_name

from reportlib.formats import FORMATS, RENDERED
from reportlib.render.index import IndexEntry, render_index
from reportlib.render.layout import lay_out
from reportlib.report import Report

__all__ = ["IndexEntry", "render", "render_index"]


def render(report: Report, formats: Collection[str]) -> dict[str, bytes]:
    """The bytes of each rendered format that is in `formats`. The same report always gives the same bytes."""
    if not (wanted := [name for name in RENDERED if name in formats]):
        return {}
    layout, files = lay_out(report), dict[str, Future[bytes]]()

    def write(writer: Callable[..., bytes], needs: dict[str, Future[bytes]]) -> bytes:
        return writer(layout, report, **{name: file.result() for name, file in needs.items()})

    def start(name: str) -> Future[bytes]:
        if name not in files:
            needs = {needed: start(needed) for needed in FORMATS[name].needs}
            files[name] = pool.submit(write, resolve_name(f"{__name__}.{FORMATS[name].writer}"), needs)
        return files[name]

    with ThreadPoolExecutor(2) as pool:  # Typst sets its pages while Python writes another format
        started = {name: start(name) for name in wanted}
    return {name: file.result() for name, file in started.items()}
