"""Charts for the notebook, where the analyst can zoom and hover."""

from html import escape
from typing import Any

from reportlib.i18n import PERCENT
from reportlib.render.layout.charts import drawable
from reportlib.render.shapes import Stroke, strokes
from reportlib.render.theme import COLOURS, SCREEN_FONTS
from reportlib.report import Chart, Series

# Not `responsive`: such a chart is resized to no height while its JupyterLab tab is hidden.
CONFIG = {"showSendToCloud": False, "displaylogo": False}


def plotly_spec(chart: Chart) -> dict[str, Any]:
    """The figure as plain data, which JupyterLab draws without the kernel having to import plotly."""
    chart = drawable(chart) or chart.model_copy(update={"series": ()})
    figures = f".{chart.decimals}%" if chart.unit == PERCENT else f",.{chart.decimals}f"
    limits = [(s, Stroke(COLOURS["bar"], "2 2", 1)) for s in chart.series if s.role in ("low", "high")]
    names = {"type": "category", "automargin": True, "showgrid": False}
    values = {"hoverformat": figures, "gridcolor": COLOURS["rule"], "zeroline": False, "automargin": True}
    values["tickformat"] = ".4~%" if chart.unit == PERCENT else ",~g"
    sideways = chart.kind == "bar"
    layout = {
        "title": {"text": _plain(chart.title), "x": 0, "xref": "paper", "font": {"size": 14}},
        "xaxis": values if sideways else names,
        "yaxis": names | {"autorange": "reversed"} if sideways else values,
        "font": {"family": SCREEN_FONTS, "color": COLOURS["ink"]},
        "height": max(280, 90 + 24 * len(chart.labels)) if sideways else 280,
        "margin": {"l": 50, "r": 20, "t": 45, "b": 35},
        "plot_bgcolor": "#fff",
        "hovermode": "y unified" if sideways else "x unified",
        "showlegend": len(chart.series) > 1,
        "template": {},
    }
    return {"data": [_trace(chart, series, stroke) for series, stroke in (*strokes(chart), *limits)], "layout": layout}


def _trace(chart: Chart, series: Series, stroke: Stroke) -> dict[str, Any]:
    flagged = [series.role == "actual" and n in chart.flagged for n in range(len(chart.labels))]
    marker: dict[str, Any] = {"color": [COLOURS["bad"] if flag else stroke.colour for flag in flagged]}
    across, up = ("y", "x") if chart.kind == "bar" else ("x", "y")
    trace = {"name": _plain(series.name), across: [_plain(name) for name in chart.labels], up: list(series.values)}
    if stroke.solid:
        return trace | {"type": "bar", "orientation": "h" if chart.kind == "bar" else "v", "marker": marker}
    marker |= {
        "size": [11 if flag else 5 for flag in flagged],
        "symbol": ["diamond" if f else "circle" for f in flagged],
    }
    line = {"color": stroke.colour, "width": stroke.width, "dash": "solid" if stroke.dashes == "none" else "dot"}
    mode = "lines+markers" if series.role == "actual" else "lines"
    return trace | {"type": "scatter", "mode": mode, "line": line, "marker": marker}


def _plain(text: str) -> str:
    """plotly reads tags in a label, and TeX between dollar signs."""
    return escape(text, quote=False).replace("$", "&#36;")
