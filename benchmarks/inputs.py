"""The projects that are timed."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
import yaml

from reportlib.sample import write_project
from reportlib.settings import Site

WEEK = Site().last_finished_week()  # the sample's last


def copy_project(source: Path, site: Path) -> Path:
    for part in ("data", "parameters"):
        shutil.copytree(source / part, site / part, copy_function=shutil.copyfile)
        (site / part).chmod(0o755)
    return site


def row_count(site: Path) -> int:
    return sum(path.read_bytes().count(b"\n") - 1 for path in site.glob("data/**/*.csv"))


def write_sample(site: Path, scale: int = 1, weeks: int = 90) -> Path:
    """Twelve lines for each step of `scale`. In 90 weeks, that is about 50,000 rows."""
    write_project(site, "zh", WEEK, seed=100 + scale, weeks=weeks, lines_per_factory=6 * scale)
    return site


def write_repetitive_notes(site: Path, length: int) -> Path:
    """The sample, in which twelve of the last week's notes are each one character many times."""
    path = write_sample(site) / "data/shift_logs.csv"
    notes = pd.read_csv(path, dtype=str)
    notes.iloc[-24::2, -1] = [f"x{character * length}x" for character in '啊一1a，。.-(" \n']
    notes.to_csv(path, index=False)
    return site


def write_nightly_exports(site: Path, count: int) -> Path:
    """The sample, with production exported every night for the 31 days before."""
    write_sample(site, weeks=110)
    with _in_files(site, "production", "date", "csv") as (folder, rows, days):
        for last in pd.date_range(end=days.max(), periods=count):
            rows[days.between(last - pd.Timedelta(days=30), last)].to_csv(folder / f"{last:%F}.csv", index=False)
    return site


def write_workbooks(site: Path) -> list[Path]:
    """Three years of the sample, with a workbook of production and one of stops for each month."""
    write_sample(site, weeks=156)
    for table, dated_by in (("production", "date"), ("downtime", "start")):
        with _in_files(site, table, dated_by, "xlsx") as (folder, rows, days):
            for month, part in rows.groupby(days.dt.to_period("M")):
                part.to_excel(folder / f"{month}.xlsx", index=False)
    return sorted(site.glob("data/*/*.xlsx"))


@contextmanager
def _in_files(site: Path, table: str, dated_by: str, suffix: str) -> Iterator[tuple[Path, pd.DataFrame, pd.Series]]:
    """A folder to take the place of the table's one file, and that file's rows and their dates."""
    settings_file, folder = site / "parameters/site.yaml", site / "data" / table
    settings = yaml.safe_load(settings_file.read_bytes())
    source = settings["sources"][table]
    rows = pd.read_csv(site / source["path"])
    folder.mkdir()
    yield folder, rows, pd.to_datetime(rows[source["columns"][dated_by]])
    (site / source["path"]).unlink()
    source["path"] = f"data/{table}/*.{suffix}"
    settings_file.write_text(yaml.safe_dump(settings, allow_unicode=True, sort_keys=False), "utf-8")
