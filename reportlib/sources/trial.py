"""Running a recipe on one grid, to see what it makes of it."""

from dataclasses import dataclass

import pandas as pd

from reportlib.sources.convert import ROW, convert
from reportlib.sources.grid import Grid
from reportlib.sources.layout import Layout
from reportlib.sources.recipe import lay_out, read_blocks
from reportlib.sources.schema import Spec
from reportlib.sources.totals import TotalCheck
from reportlib.sources.wording import DataError


@dataclass(frozen=True)
class Trial:
    layouts: list[Layout]  # one for each block
    rows: pd.DataFrame  # typed, with those that are set aside
    unused_rows: list[int]  # the numbers of the rows under a header that gave none
    totals: list[TotalCheck]


def try_recipe(grid: Grid, spec: Spec) -> Trial:
    blocks = lay_out(grid, spec)
    if not (tables := read_blocks(blocks, spec)):
        raise DataError("empty", where=grid.where)
    rows, totals = convert(tables, spec)
    unused = {int(row) for table in tables for row in table.rows} - set(rows[ROW].tolist())
    return Trial([layout for _, layout in blocks], rows, sorted(unused), totals)
