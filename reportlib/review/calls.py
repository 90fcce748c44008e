"""What every call on a review shares: saving, and showing the panel."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reportlib.edits.writing import Changes
from reportlib.i18n import catalog
from reportlib.notebook.client import is_attended
from reportlib.outputs import ReportId
from reportlib.report import Report
from reportlib.review.session import ReviewSession
from reportlib.settings import Project
from reportlib.snapshot import Snapshot

if TYPE_CHECKING:
    from reportlib.review.widget import PanelWidget

say = catalog(__file__)


class Calls:
    def __init__(
        self, project: Project, report_id: ReportId, snapshot: Snapshot | None = None, is_template: bool = False
    ) -> None:
        self._session = ReviewSession(project, report_id, snapshot)
        self._is_template = is_template  # the calls come from the template, which makes them again on each run
        self._widget: PanelWidget | None = None

    @property
    def report(self) -> Report:
        """The report as it is now published, with your edits."""
        return self._session.report

    def _save(self, changes: Changes, confirm: Sequence[str] = ()) -> None:
        if self._is_template and (changes or confirm):  # it would become an edit of every report
            print(say(self.report.language, "not_from_template"))
            return
        before = self._session.edits()
        self._session.save(changes, confirm)
        for (group, name), value in changes.items():  # as when Run All repeats a call over a change in the panel
            old = before.get(f"{group}.{name}")
            if old and value not in (old.value, None) and group in ("draft", "findings"):
                print(say(self.report.language, "replaced", old=old.summary))
        for flag in self.report.stale_edits:
            print(flag.message)
        self._redraw()

    def _redraw(self) -> None:
        if self._widget:
            self._widget.answer({"do": "draw"})

    def _ipython_display_(self) -> None:
        if not is_attended():  # papermill cannot show the panel, so it is not built
            print(say(self.report.language, "unattended"))
            return
        from IPython.display import display

        from reportlib.review.panel import Panel
        from reportlib.review.widget import PanelWidget

        self._widget = self._widget or PanelWidget(Panel(self._session))
        display(self._widget)
