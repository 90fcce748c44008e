"""A Report as a page, a PDF, an unsent mail and a workbook. A format's libraries load only when it is asked for."""

from collections.abc import Collection

from reportlib.render.index import IndexEntry, render_index
from reportlib.render.layout import lay_out
from reportlib.report import Report

__all__ = ["IndexEntry", "render", "render_index"]


def render(report: Report, formats: Collection[str]) -> dict[str, bytes]:
    """Those of html, pdf, eml and xlsx that are in `formats`. The same report always gives the same bytes."""
    wanted = [name for name in ("html", "pdf", "eml", "xlsx") if name in formats]
    if not wanted:
        return {}
    layout, files = lay_out(report), {}
    if "html" in wanted:
        from reportlib.render.page import write_page

        files["html"] = write_page(layout)
    if "pdf" in wanted or "eml" in wanted:
        from reportlib.render.typeset import write_pdf

        files["pdf"] = write_pdf(layout, report.end)
    if "eml" in wanted:
        from reportlib.render.mail import write_mail

        files["eml"] = write_mail(layout, report, files["pdf"])
    if "xlsx" in wanted:
        from reportlib.render.workbook import write_workbook

        files["xlsx"] = write_workbook(layout, report)
    return {name: files[name] for name in wanted}
