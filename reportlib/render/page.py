"""report.html: one file that loads nothing and runs no script."""

from reportlib.render.layout import Layout
from reportlib.render.templating import fill


def write_page(layout: Layout) -> bytes:
    return fill("page.html", layout.language, layout=layout).encode()
