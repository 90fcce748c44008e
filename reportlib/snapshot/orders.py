"""Which rows of the orders table belong together."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray


def order_lines(rows: pd.DataFrame) -> NDArray[np.intp]:
    """A number for each row's order line: one `order_id`, and the same `order_line`, or else the same product."""
    order, _ = pd.factorize(rows["order_id"])
    part = rows["product"].cat.codes.to_numpy(np.int64)
    if (unnamed := (rows["product"] == "").to_numpy()).any():  # such a shipment is of the order's only product
        named = pd.Series(part).mask(unnamed).groupby(order)
        part = np.where(unnamed & (named.transform("nunique") == 1), named.transform("max"), part).astype(np.int64)
    if "order_line" in rows:
        numbered = part.max(initial=0) + 1 + rows["order_line"].cat.codes.to_numpy(np.int64)
        part = np.where(rows["order_line"] == "", part, numbered)
    return np.asarray(pd.factorize(order * (part.max(initial=0) + 1) + part)[0])
