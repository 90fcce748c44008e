import numpy as np
import pandas as pd
import pytest

from reportlib.snapshot import Snapshot
from reportlib.week import Week


def rows():
    return pd.DataFrame(
        {
            "date": pd.date_range("2026-08-10", periods=4, unit="us"),
            "end": pd.DatetimeIndex(["2026-08-10 08:00", None, "2026-08-12", "2026-08-13"], tz="Asia/Shanghai"),
            "line": pd.Categorical(["1号线", "2号线", "1号线", ""]),
            "text": pd.Series(["换模", "ab", "c", ""], dtype="str"),
            "minutes": [1.5, np.nan, 0, 30],
            "planned": [True, False, False, True],
        }
    )


def snapshot_of(table):
    return Snapshot("一厂", Week.parse("2026-W33"), {"downtime": table})


def fingerprint(table):
    return snapshot_of(table).fingerprint(["downtime"])


@pytest.mark.parametrize("count", [4, 0])
def test_a_stored_snapshot_has_the_same_tables_and_fingerprint(count):
    stored = Snapshot.from_bytes(snapshot_of(table := rows()[:count]).to_bytes())
    pd.testing.assert_frame_equal(stored.tables["downtime"], table, check_categorical=count > 0)
    assert count == 0 or fingerprint(stored.tables["downtime"]) == fingerprint(table)


def test_the_fingerprint_does_not_depend_on_how_the_rows_were_gathered():
    twice = pd.concat([rows(), rows()])
    assert fingerprint(twice[4:]) == fingerprint(pd.concat([rows()[:1], rows()[1:]])) == fingerprint(rows())


@pytest.mark.parametrize("name", list(rows()))
def test_a_change_to_any_cell_changes_the_fingerprint(name):
    changed = rows()
    changed.loc[1, name] = changed.loc[0, name]
    assert fingerprint(changed) != fingerprint(rows())


@pytest.mark.parametrize(
    "change",
    [
        {"text": ["换模", "a", "bc", ""]},
        {"line": pd.Categorical(["1号线", "3号线", "1号线", ""])},
        {"minutes": pd.array([1, None, 0, 30], "Int64")},
        {"line": [1, "2号线", None, ""]},
    ],
)
def test_a_column_that_an_analyst_has_replaced_changes_the_fingerprint(change):
    assert fingerprint(rows().assign(**change)) != fingerprint(rows())
