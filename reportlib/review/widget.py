"""The panel in a notebook."""

from typing import Any

import anywidget

from reportlib.review.panel import Panel
from reportlib.review.view import asset


class PanelWidget(anywidget.AnyWidget):
    """It holds no state, so a saved notebook has nothing of the report in it, and no panel without a kernel."""

    _esm = asset("panel.js", "notebook.js")
    _css = asset("panel.css")

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self.on_msg(lambda _widget, event, _buffers: self.answer(event))

    def answer(self, event: dict[str, Any]) -> None:
        self.send(self._panel.handle(event))
