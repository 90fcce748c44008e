"""The analyst's notebook: its template, and its execution by papermill."""

from reportlib.notebook.execute import run_notebook
from reportlib.notebook.stopping import exit_now

__all__ = ["exit_now", "run_notebook"]
