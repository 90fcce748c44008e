"""Sheets in a company's folder that have dates and quantities, and are about something other than its operations."""

from reportlib.discovery.drafts import Form
from reportlib.discovery.readings.reading import of_kind
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.words import MAYBE, SURE, expression, has, stage_rank, topic_of

_OF_A_TABLE = ("good_qty", "planned_qty", "rejected_qty", "inspected_qty", "use", "reading", "minutes", "reason")
_OF_THE_PLANT = ("line", "shift", "stage", "factory", "customer", "order_id", "due_date")


def surely_states_output(form: Form) -> bool:
    is_titled = form.topic == "production" and (form.best("produced_qty", MAYBE) or form.best("good_qty") or form.bare)
    return bool(form.best("produced_qty", SURE - 1) or (is_titled and not is_unrelated(form, has_output=True)))


def is_unrelated(form: Form, *, has_output: bool) -> bool:
    """By its name or a header. A stock book's receipts may be all that a plant has for output."""
    names = (expression("up_to_company").sub("", text) for _, text in form.first.places if ":" not in text)
    names = (text for text in names if topic_of(text) or has("unrelated_name", text))
    name = next(names, "")
    is_named = has("unrelated_name", name) or (has_output and has("stock", name))
    marks = [one for one in form.fields if has("unrelated_header", one.words) and one.distinct]
    if any(one.score("order_id") == SURE and one not in marks for one in form.fields):
        marks = [one for one in marks if not one.score("order_id")]  # the customer's number for the same order
    if form.topic in ("orders", "deliveries"):  # a customer's own list names this plant as its supplier
        marks = [one for one in marks if one.kind == "text" and len(one.distinct) > 1 and not form.best("order_line")]
    is_stock = has_output and any(has("stock", one.words) for one in form.numeric) and form.topic in ("", "production")
    return bool(is_named or marks or is_stock) and not _has_own_signs(form)


def _has_own_signs(form: Form) -> bool:
    is_daily = form.best("date", SURE - 1) or any(one.across for one in form.fields)
    return bool(
        form.topic in ("downtime", "energy", "shift_logs")
        or form.best("produced_qty", SURE - 1)
        or any(form.best(name, SURE) for name in ("customer", "minutes", "reading"))
        or (form.best("use") and any(has("electricity", one.words) for one in form.ranked("use")))
        or (is_daily and form.best("line", SURE - 1))
        or (form.topic == "production" and (form.best("good_qty") or form.best("planned_qty")))
    )


def is_stranger(form: Form, makers: list[Form]) -> bool:
    """It lists quantities of things that no sheet of output has, and no word puts it in the plant."""
    if form.topic or form.best("produced_qty") or any(map(form.best, (*_OF_A_TABLE, *_OF_THE_PLANT))):
        return False
    texts = [text for _, text in form.first.places] + [one.words for one in form.fields]
    if any(has("line", text) or expression("factory").search(text) or stage_rank(text) is not None for text in texts):
        return False
    own = of_kind(form, "text")
    known = {
        cell for maker in makers for one in of_kind(maker, "text") if not one.score("unit") for cell in one.distinct
    }
    is_tied = any(
        mostly((cell in known or has("line", cell) or has("shift", cell) for cell in one.distinct), 0.3) for one in own
    )
    return (bool(own) or is_monitoring(form)) and not is_tied


def is_monitoring(form: Form) -> bool:
    """By their units, all its numbers are temperatures, concentrations and the like. Any other may be output."""
    return mostly((has("condition", one.words) for one in form.numeric), 1)


def is_trade(form: Form) -> bool:
    """It has prices, and one date: an order book has two."""
    has_prices = any(has("money", one.words) or has("price", one.words) for one in form.fields)
    return has_prices and len(of_kind(form, "date", "datetime")) < 2
