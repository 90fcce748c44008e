"""A Report as a page, a PDF, a mail, a workbook and slides. A format's libraries load only when it is asked for."""

from collections.abc import Collection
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
    layout, files = lay_out(report), {}

    def write(name: str) -> bytes:
        if name not in files:
            write_format = resolve_name(f"{__name__}.{FORMATS[name].writer}")
            files[name] = write_format(layout, report, **{needed: write(needed) for needed in FORMATS[name].needs})
        return bytes(files[name])

    return {name: write(name) for name in wanted}
