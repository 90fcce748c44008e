"""report.html: one file that loads nothing and runs no script."""

from reportlib.render.layout import Layout
from reportlib.render.templating import fill
from reportlib.report import Report


def write_page(layout: Layout, _report: Report) -> bytes:
    return fill("page.html", layout.language, layout=layout).encode()
