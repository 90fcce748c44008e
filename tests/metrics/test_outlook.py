"""The month, the standing losses, and delivery against production."""

from datetime import date

from pytest import approx

from reportlib.render import render
from reportlib.week import Week
from tests.company.firm import PRODUCTION, days, run, table, write_firm
from tests.drafting.test_partial_data import drafted
from tests.metrics.test_plan import without
from tests.metrics.test_plant import BY_COLUMN, MIXED
from tests.plant import WEEK, daily, measured

WEEKS = [WEEK - back for back in range(13, -1, -1)]
MADE = daily("date,line,product,produced_qty", "A,X,90", weeks=6)
PLAN = "month,product,planned_qty\n2026-07,X,3100\n2026-08,X,3100\n2026-08,Y,310"


def test_the_month_has_its_plan_forecast_needed_rate_and_lagging_products(tmp_path):
    report = drafted(tmp_path, production=MADE, plan=PLAN)
    (month,) = report.outlook.months
    assert (month.actual, month.planned_to_date, month.planned, month.days_left) == approx((1440, 1760, 3410, 15))
    assert (month.forecast.value, month.needed_daily) == approx((2790, (3410 - 1440) / 15))
    assert {p.name: (p.actual, p.shortfall) for p in month.products} == {
        "X": approx((1440, 160)),
        "Y": approx((0, 160)),
    }
    assert report.draft.month.startswith("August will miss its plan") and "Y (160 units short)" in report.draft.month
    assert "needs 132 units a day" in report.draft.focus


def test_a_plan_that_stops_at_the_week_is_carried_on_and_said_to_be(tmp_path):
    rows = daily("date,line,planned_qty,produced_qty", "A,100,105", weeks=6)
    report = drafted(tmp_path, site={"closed_days": ["2026-08-31"]}, production=rows)
    (month,) = report.outlook.months
    assert (month.planned, month.plan_is_estimated, month.verdict) == (3000, True, "likely")
    assert "estimated from recent days" in report.draft.month


def test_the_week_that_ends_a_month_closes_it_and_opens_the_next(tmp_path):
    result = measured(tmp_path, Week.parse("2026-W31"), production=daily("date,line,produced_qty", "A,90", weeks=8))
    july, august = result.outlook.months
    assert (july.is_closed, july.actual, august.is_closed, august.actual) == (True, 31 * 90, False, 180)
    assert result.metrics["produced_qty"].month_close == 31 * 90


def test_days_that_the_export_has_not_reached_are_still_to_come(tmp_path):
    (month,) = measured(tmp_path, production=without(MADE, "2026-08-15", "2026-08-16"), plan=PLAN).outlook.months
    assert (month.through, month.days_left, month.missing_days) == (date(2026, 8, 14), 17, 0)
    assert month.forecast.value == approx(2790)


def test_a_missing_day_is_named_and_not_forecast_as_zero(tmp_path):
    (month,) = measured(tmp_path, production=without(MADE, "2026-08-05")).outlook.months
    assert (month.missing_days, month.forecast.daily_rate) == (1, 90)


def test_a_month_is_by_unit_and_is_withheld_with_its_output(tmp_path):
    months = measured(tmp_path, production=MIXED).outlook.months
    assert {month.unit: month.actual for month in months} == {"件": 15000, "吨": 50}
    assert measured(tmp_path, production=BY_COLUMN).outlook.months == ()


def test_the_companys_month_adds_only_one_unit(tmp_path):
    rows = "East,L1,100,100,90", "West,L1,1000,900,891"
    total, *own = run(write_firm(tmp_path / "a", table(PRODUCTION, *days(*rows, weeks=WEEKS[-5:])))).outlook.months
    assert (total.factory, total.actual, total.planned, total.verdict, len(own)) == (None, 16000, 34100, "unlikely", 2)
    mixed = table(f"{PRODUCTION},unit", *days(f"{rows[0]},t", f"{rows[1]},pcs"))
    assert [month.factory for month in run(write_firm(tmp_path / "b", mixed)).outlook.months] == ["East", "West"]


def test_a_stop_reason_of_every_week_is_sized_against_the_best_weeks_and_an_accident_is_not(tmp_path):
    stops = [f"A,{week.first_day} 09:00,{40 if n < 3 else 100},Jam" for n, week in enumerate(WEEKS)]
    stops += [f"A,{WEEKS[5].days[2]} 01:00,1200,Fire", f"A,{WEEK.last_day} 09:00,1,Jam"]
    report = drafted(
        tmp_path,
        {"unplanned_downtime_minutes": 50},
        {"rates": {"downtime_minute": 10}},
        production=daily("date,line,produced_qty", "A,90", weeks=14),
        downtime=table("line,start,minutes,reason", *stops),
    )
    assert [(x.name, x.usual, x.best, x.money) for x in report.outlook.standing_losses] == [("Jam", 100, 40, 600)]
    assert "has missed its target for 11 weeks running: analyse the “Jam” stops" in report.draft.focus


def test_a_defect_names_its_stage_and_no_line_that_has_only_its_even_share(tmp_path):
    stages = {"plant": {"stages": {"Press": ["P1", "P2"], "Weld": ["W"], "Pack": ["K"]}, "finished": ["Pack"]}}
    made = table("date,line,produced_qty", *days("P1,500", "P2,500", "W,900", "K,900", weeks=WEEKS))
    rows = [
        f"{week.first_day},{line},Burr,{10 if n < 3 else 40}" for n, week in enumerate(WEEKS) for line in ("P1", "P2")
    ]
    report = drafted(tmp_path, None, stages, production=made, defects=table("date,line,defect,quantity", *rows))
    assert "80 units a week (at Press alone); the best three weeks had 20" in report.draft.standing
    assert "first_pass_yield" not in report.metrics and render(report, ["xlsx"])


def test_a_line_trails_only_on_the_same_product(tmp_path):
    def losses(*rows):
        production = table("date,line,product,produced_qty,good_qty", *days(*rows, weeks=WEEKS))
        return measured(tmp_path, production=production).outlook.standing_losses

    assert losses("A,X,1000,990", "B,Y,1000,950") == ()
    (loss,) = losses("A,X,1000,990", "B,X,1000,950")
    assert (loss.kind, loss.name, loss.weeks) == ("line", "B", 13)
    assert (loss.usual, loss.best, loss.amount) == approx((0.95, 0.99, 280))


def with_late_orders(tmp_path, made_on_monday):
    rows = days("A,X,100,100", "B,Y,100,100", weeks=WEEKS)
    rows = [row.replace(f"{WEEK.first_day},A,X,100,100", f"{WEEK.first_day},A,X,100,{made_on_monday}") for row in rows]
    orders = [f"{day}-{n},X,{day},{day},30,30" for week in WEEKS[:-1] for day in week.days for n in range(3)]
    orders += [f"late-{n},X,{WEEK.days[1]},{WEEK.days[3]},30,30" for n in range(8)]
    orders += [f"next-{product},{product},{(WEEK + 1).first_day},,30," for product in "XY"]
    return drafted(
        tmp_path,
        production=table("date,line,product,planned_qty,produced_qty", *rows),
        orders=table("order_id,product,due_date,delivered_date,ordered_qty,delivered_qty", *orders),
    )


def test_late_orders_are_tied_to_their_products_shortfall_and_its_next_orders_are_at_risk(tmp_path):
    report = with_late_orders(tmp_path, 10)
    assert (
        "X had 8 late orders, and in the 3 days up to their due date its output was 90 units" in report.draft.overview
    )
    assert [(order.order_id, order.reason) for order in report.outlook.orders_at_risk] == [("next-X", "behind")]
    assert "next-X" in report.draft.focus


def test_late_orders_are_not_blamed_on_production_that_was_on_plan(tmp_path):
    report = with_late_orders(tmp_path, 100)
    assert "no unusual shortfall" in report.draft.overview and report.outlook.orders_at_risk == ()
