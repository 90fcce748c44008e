"""The formats that a report is written in. A new format is one entry here, and one module in `render`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Format:
    name: str  # its file extension, and its name in --format
    label: dict[str, str]  # by language
    # The function in `render` that takes the layout and the report, and returns the file's bytes. It is imported
    # only when the format is asked for.
    writer: str | None = None
    needs: tuple[str, ...] = ()  # other formats, whose bytes the writer takes as keyword arguments
    locks_when_open: bool = False  # on Windows, its program does not let the file be replaced


FORMATS = {
    entry.name: entry
    for entry in (
        Format("html", {"zh": "网页", "en": "Page"}, "page:write_page"),
        Format("pdf", {"zh": "PDF", "en": "PDF"}, "typeset:write_pdf", locks_when_open=True),
        Format("eml", {"zh": "邮件", "en": "Mail"}, "mail:write_mail", needs=("pdf", "xlsx")),
        Format("xlsx", {"zh": "工作簿", "en": "Workbook"}, "workbook:write_workbook", locks_when_open=True),
        Format("pptx", {"zh": "幻灯片", "en": "Slides"}, "slides:write_slides", locks_when_open=True),
        Format("ipynb", {"zh": "笔记本", "en": "Notebook"}),  # written by papermill
        Format("json", {"zh": "JSON", "en": "JSON"}),  # the Report itself, which is always written
    )
}

# The formats that are made from a Report. Those that may be locked come first, so that a failure to replace one
# comes before any other change.
RENDERED = tuple(f.name for f in sorted(FORMATS.values(), key=lambda f: not f.locks_when_open) if f.writer)
