"""The reference sites: each way of keeping the same data gives the same snapshot, and so the same report."""

import re
from pathlib import Path

import pandas as pd
import pytest
import sqlalchemy
import yaml

from reportlib.settings import open_project
from reportlib.sources import load_sources
from reportlib.storage import dump_yaml
from reportlib.week import Week

WEEK = Week.parse("2026-W16")  # early, so that little data has to be written
DATED = re.compile("日期|时间|交期")


def snapshot(folder, factory="一厂", week=WEEK):
    return load_sources(open_project(folder), week, week, [factory]).snapshot(factory, week)


def as_gbk_report(rows, path, _):
    rows = rows.replace({r"^(\d{4})-0?(\d+)-0?(\d+)": r"\1年\2月\3日", "^一厂$": "１厂"}, regex=True)
    text = (
        "导出报表\r\n\r\n" + rows.assign(**{"": ""}).to_csv(index=False, sep=";", lineterminator="\r\n") + "合计;\r\n"
    )
    path.with_suffix(".txt").write_bytes(text.encode("gb18030"))
    return {"path": f"{path.name}.txt"}


def as_overlapping_exports(rows, path, _):
    days = rows.filter(regex=DATED).iloc[:, 0].str[:10]
    for name, part in {"a": rows[days <= "2026-04-08"], "b": rows[days >= "2026-04-06"]}.items():
        part.to_csv(f"{path}-{name}.tsv", index=False, sep="\t", encoding="utf-16")
    return {"path": f"{path.name}-*.tsv"}


def typed(rows):
    dates = {name: pd.to_datetime(rows[name]) for name in rows if DATED.search(name)}
    return rows.assign(**dates, **{name: pd.to_numeric(rows[name]) for name in rows if re.search("数|分钟|秒", name)})


def as_workbook(rows, path, _):
    typed(rows).to_excel(path.with_suffix(".xlsx"), index=False, startrow=2)
    return {"path": f"{path.name}.xlsx"}


def as_parquet(rows, path, _):
    typed(rows).to_parquet(path.with_suffix(".parquet"))
    return {"path": f"{path.name}.parquet"}


def in_postgres(rows, path, url):
    with_driver = sqlalchemy.make_url(url).set(drivername="postgresql+psycopg")
    typed(rows).to_sql(path.name, sqlalchemy.create_engine(with_driver, poolclass=sqlalchemy.NullPool), index=False)
    return {"url": url, "query": f"select * from {path.name} where 工厂 = :factory"}


@pytest.mark.parametrize("save", [as_gbk_report, as_overlapping_exports, as_workbook, as_parquet, in_postgres])
def test_the_acceptance_site_however_it_is_kept(copy_shared, request, save):
    folder = copy_shared("acceptance/site")
    clean = snapshot(folder)
    url = request.getfixturevalue("postgres_url") if save is in_postgres else None
    settings = folder / "parameters" / "site.yaml"
    site = yaml.safe_load(settings.read_bytes())
    del site["sources"]["shift_logs"]  # they begin later
    for table, source in site["sources"].items():
        rows = pd.read_csv(folder / source.pop("path"), dtype="str")
        source |= save(rows[rows.filter(regex=DATED).iloc[:, 0] < "2026-04-27"], folder / table, url)
    settings.write_text(dump_yaml(site), "utf-8")

    kept = snapshot(folder)
    for table in site["sources"]:
        pd.testing.assert_frame_equal(kept.tables[table], clean.tables[table])
    assert (kept.coverage, kept.quality) == (clean.coverage, ())


def test_a_steelworks_electricity(shared):
    energy = snapshot(shared / "real/steel-energy", "Steelworks", Week.parse("2018-W01")).tables["energy"]
    assert energy["kwh"].sum() == pytest.approx(18_246.34)


def test_a_fabs_lots(shared):
    lots = snapshot(shared / "real/secom-yield", "Fab", Week.parse("2008-W34")).tables["production"]
    assert lots[lots["date"] >= "2008-08-18"][["good_qty", "produced_qty"]].sum().tolist() == [186, 208]


def test_the_manuals_recipe_with_lookups(copy_shared):
    manual = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text("utf-8").partition("## Joins")[2]
    folder = copy_shared("real/bottling-downtime")
    (folder / "parameters").mkdir()
    (folder / "parameters" / "site.yaml").write_text(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[0], "utf-8")
    (folder / "parameters" / "bottling.yaml").write_text("factory: Bottling", "utf-8")
    week = Week.parse("2024-W36")
    stops = load_sources(open_project(folder), week, week, ["Bottling"]).snapshot("Bottling", week).tables["downtime"]

    minutes = (stops["end"] - stops["start"]).dt.total_seconds() / 60
    assert (minutes.sum(), minutes[stops["start"].dt.isocalendar().week == 35].sum()) == (1388, 853)
    assert minutes.groupby(stops["reason"]).sum().nlargest(4).tolist() == [332, 254, 225, 160]
