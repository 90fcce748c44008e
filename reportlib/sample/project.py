"""The sample company as a project folder."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.csv

from reportlib.i18n import Language
from reportlib.sample.floor import simulate_floor
from reportlib.sample.notes import write_notes
from reportlib.sample.orders import simulate_orders
from reportlib.sample.recipe import FACTORIES, Recipe
from reportlib.sample.schedule import plan_events
from reportlib.sample.script import company
from reportlib.sample.tables import export_tables
from reportlib.sample.truth import Truth, factory_id, planted_events, weekly_metrics
from reportlib.storage import dump_yaml, write_together
from reportlib.week import Week

_COMPANY_NAMES = {"zh": "示例公司", "en": "Sample Company"}
_TARGETS = {
    "plan_attainment": 0.98,
    "order_attainment": 0.98,
    "first_pass_yield": 0.98,
    "unplanned_downtime_minutes": 800,
    "oee": 0.87,
    "energy_per_unit": 0.48,
    "on_time_delivery": 0.95,
    "otif": 0.9,
}


def simulate(recipe: Recipe) -> tuple[dict[str, pd.DataFrame], Truth]:
    """The six tables, and what really happened in them."""
    plantings = plan_events(recipe)
    floor = simulate_floor(recipe, plantings)
    orders = simulate_orders(recipe, plantings)
    notes = write_notes(recipe, plantings, floor)
    truth = Truth(planted_events(recipe, plantings, notes), weekly_metrics(recipe, floor, orders))
    return export_tables(recipe, floor, orders, notes), truth


def write_project(folder: Path, language: Language, last_week: Week, **size: int) -> Truth:
    """Write parameters/ and data/. `size` is any of Recipe's seed, weeks, lines_per_factory and planted_weeks."""
    recipe = Recipe(language, last_week, **size)
    tables, truth = simulate(recipe)
    headers = {name: {key: company().headers[key][language] for key in table.columns} for name, table in tables.items()}
    sources = {name: {"path": f"data/{name}.csv", "columns": columns} for name, columns in headers.items()}
    settings = {"site": site_settings(recipe) | {"sources": sources}}
    for factory in range(FACTORIES):
        settings[factory_id(factory)] = {
            "factory": recipe.factory_name(factory),
            "recipients": [f"{factory_id(factory)}@example.com"],
            "targets": _TARGETS,
        }
    settings["company"] = {
        "name": _COMPANY_NAMES[language],
        "recipients": ["general-manager@example.com"],
        "targets": _TARGETS | {"unplanned_downtime_minutes": FACTORIES * _TARGETS["unplanned_downtime_minutes"]},
    }
    files = {folder / f"parameters/{name}.yaml": dump_yaml(value).encode() for name, value in settings.items()}
    files |= {folder / f"data/{name}.csv": _csv(table, headers[name]) for name, table in tables.items()}
    write_together(files)
    return truth


def site_settings(recipe: Recipe) -> dict[str, object]:
    """The sample company's site.yaml, without its sources."""
    day, night = (names[recipe.language] for names in company().shifts)
    return {
        "sample": True,
        "timezone": "Asia/Shanghai",
        "language": recipe.language,
        "day_start": "08:00",
        "shifts": {day: "08:00", night: "20:00"},
        "closed_days": recipe.closed_days,
        "rates": company().rates[recipe.language].model_dump(exclude_unset=True),
    }


def _csv(table: pd.DataFrame, headers: dict[str, str]) -> bytes:
    sink = pa.BufferOutputStream()
    sink.write((",".join(headers.values()) + "\n").encode())
    options = pyarrow.csv.WriteOptions(include_header=False, quoting_style="needed" if "text" in table else "none")
    pyarrow.csv.write_csv(pa.Table.from_pandas(table, preserve_index=False), sink, options)
    return bytes(sink.getvalue())
