"""Widgets, tied to a form's values. Users' text reaches a widget's HTML only through `text` and `markup`."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import Any, get_args

import ipywidgets as widgets
from markupsafe import Markup

from reportlib.edits.schema import category_name
from reportlib.i18n import catalog
from reportlib.report import Category, Report
from reportlib.review.forms import Values

say = catalog(__file__)

Widget = Any


def styled(widget: Widget, classes: str) -> Widget:
    for name in classes.split():
        widget.add_class(f"rl-{name}")
    return widget


def markup(template: str, *values: object, classes: str = "") -> Widget:
    """The values are escaped."""
    return styled(widgets.HTML(str(Markup(template).format(*values))), classes)


def text(words: str, classes: str = "") -> Widget:
    return markup("{}", words, classes=f"text {classes}")


def row(*children: Widget, classes: str = "") -> Widget:
    return styled(widgets.HBox([child for child in children if child]), f"row {classes}")


def column(*children: Widget, classes: str = "") -> Widget:
    return styled(widgets.VBox([child for child in children if child]), f"column {classes}")


def button(label: str, act: Callable[[], object], classes: str = "") -> Widget:
    widget = styled(widgets.Button(description=label), f"button {classes}")
    widget.on_click(lambda _: act())
    return widget


def fill(box: Widget, children: Iterable[Widget]) -> None:
    """Replace a box's children, and free the old ones in the kernel and the browser."""
    old, box.children = box.children, [child for child in children if child]
    for child in old:
        _close(child)


def _close(widget: Widget) -> None:
    for child in getattr(widget, "children", ()):
        _close(child)
    for part in (widget, widget.layout, getattr(widget, "style", None)):
        if part:
            part.close()


class Fields:
    """Makes the inputs of one form, and tells `on_change` of each keystroke."""

    def __init__(self, report: Report, values: Values, on_change: Callable[[Values], None]) -> None:
        self.report, self.values, self._on_change = report, dict(values), on_change

    def say(self, key: str, **values: object) -> str:
        return say(self.report.language, key, **values)

    def set(self, field: str, value: object) -> None:
        self.values = self.values | {field: value.isoformat() if isinstance(value, date) else value}
        self._on_change(self.values)

    def bound(self, field: str, widget: Widget) -> Widget:
        widget.observe(lambda change: self.set(field, change["new"]), "value")
        return styled(widget, f"input field-{field}")

    def labelled(self, field: str, widget: Widget, classes: str = "", label: str | None = None) -> Widget:
        caption = text(label or self.say(f"field_{field}"), "label")
        return column(caption, self.bound(field, widget), classes=f"field {classes}")

    def line(self, field: str, classes: str = "", fixed: bool = False) -> Widget:
        return self.labelled(field, widgets.Text(self.values[field] or "", disabled=fixed), classes)

    def paragraph(self, field: str, rows: int = 2, label: str | None = None) -> Widget:
        return self.labelled(field, widgets.Textarea(self.values[field], rows=rows), label=label)

    def day(self, field: str) -> Widget:
        given = self.values[field]
        return self.labelled(field, widgets.DatePicker(value=date.fromisoformat(given) if given else None), "narrow")

    def tick(self, field: str) -> Widget:
        box = widgets.Checkbox(self.values[field], description=self.say(f"field_{field}"), indent=False)
        return styled(self.bound(field, box), "tick")

    def choice(self, field: str, options: Sequence[tuple[str, str]]) -> Widget:
        value = self.values[field]
        gone = [(value, value)] if value and value not in (key for _, key in options) else []
        return self.labelled(field, widgets.Dropdown(options=[("—", None), *options, *gone], value=value), "narrow")

    def category(self) -> Widget:
        return self.choice("category", [(category_name(key, self.report.language), key) for key in get_args(Category)])

    def metric(self) -> Widget:
        return self.choice("metric", [(metric.label, key) for key, metric in self.report.metrics.items()])

    def production_line(self) -> Widget:
        lines = dict.fromkeys(line for metric in self.report.metrics.values() for line in metric.by_line)
        return self.choice("line", [(line, line) for line in lines])
