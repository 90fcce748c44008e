"""What a sheet and its columns are where the headers do not say: the cells are tested against each table's pattern."""

from itertools import permutations

from reportlib.discovery.drafts import Form
from reportlib.discovery.questions import Asker
from reportlib.discovery.readings.orders import as_orders, as_orders_and_deliveries, lists_shipments
from reportlib.discovery.readings.quantities import (
    as_meters,
    as_output,
    as_plan,
    is_all_round,
    material_losses,
    states_output,
)
from reportlib.discovery.readings.reading import FEWEST_ROWS, may_be, open_amounts
from reportlib.discovery.readings.stops import as_stops
from reportlib.discovery.readings.unrelated import (
    is_monitoring,
    is_stranger,
    is_trade,
    is_unrelated,
    surely_states_output,
)

_MOST_SHEETS = 12  # that are tried in pairs


def read_by_cells(forms: list[Form], asker: Asker, tables: set[str]) -> list[Form]:
    """`tables` are those that the settings have already. Returns the forms that nothing ties to the plant's output."""
    makers = [form for form in forms if surely_states_output(form)]
    for form in (form for form in forms if is_unrelated(form, has_output=bool(makers) or "production" in tables)):
        form.read_as("other", {})
    for form in forms:
        if lists_shipments(form):
            form.read_as("orders", {})
        elif lost := material_losses(form, asker):
            form.read_as(form.topic, dict.fromkeys(lost, "aside"))
    every = forms
    forms = [form for form in forms if len(form.rows) >= FEWEST_ROWS and not any(one.shape for one in form.fields)]
    for book, notes in permutations([one for one in forms if may_be(one, "orders", "deliveries")][:_MOST_SHEETS], 2):
        for form, reading in zip((book, notes), as_orders_and_deliveries(book, notes), strict=False):
            reading.follow(form, asker)
    for form in forms:
        if found := as_stops(form) or as_orders(form) or as_meters(form):
            found.follow(form, asker)
    strangers = [form for form in every if makers and is_stranger(form, makers)]
    for form in (form for form in strangers if is_trade(form) or is_monitoring(form)):
        form.read_as("other", {})
    forms = [form for form in forms if form not in strangers]
    is_stated = "production" in tables or any(map(states_output, forms))
    has_output = is_stated or any(
        may_be(one, "production") and open_amounts(one) and not is_all_round(one) for one in forms
    )
    for form in forms:
        if found := (has_output and is_all_round(form) and as_plan(form)) or as_output(form, is_first=not is_stated):
            found.follow(form, asker)
    return strangers
