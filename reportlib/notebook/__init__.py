"""The analyst's notebook: its template, the calls that it makes, and its execution by papermill."""

from reportlib.notebook.execute import run_week

__all__ = ["run_week"]
