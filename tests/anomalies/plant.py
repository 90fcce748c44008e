"""A simulated factory with a choice of noise, into which a test or a benchmark plants what it likes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from reportlib.anomalies import detect
from reportlib.metrics import build_facts
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.week import Week

WEEK = Week.parse("2026-W33")
SHIFTS = {"night": "00:00", "early": "08:00", "late": "16:00"}
ZONE = "Asia/Shanghai"
NAMES = ("line", "shift", "product", "reason", "customer")


@dataclass(frozen=True)
class Noise:
    units: float = 1000  # in a shift
    scatter: float = 0.15  # of a shift's defect rate; output and energy scatter an eighth as much
    heavy_tails: bool = False  # Student's t with 4 degrees of freedom, and lognormal stops
    weekly_spread: float = 0  # of a line's defect rate from week to week, again an eighth for output and energy
    season: float = 0.04  # the yearly swing in energy, each way
    products: int = 2  # on each line, each with its own speed, defect rate and energy
    run_days: float = 3  # between changes of product
    weekends_off: bool = False


class Plant:
    """`production`, `energy` (one row for each of those), `downtime` and `orders` may be changed before `detect`."""

    def __init__(self, noise=Noise(), *, lines=6, weeks=14, seed=0):
        self.noise, self.random = noise, np.random.default_rng(seed)
        self.days = pd.date_range((WEEK - (weeks - 1)).first_day, WEEK.last_day, unit="us")
        self.lines = np.array([f"L{n + 1}" for n in range(lines)])
        line, day, shift = np.indices((lines, len(self.days), 3)).reshape(3, -1)
        if noise.weekends_off:
            line, day, shift = (part[day % 7 < 5] for part in (line, day, shift))
        begins = (self.days[day] + pd.to_timedelta(8 * shift, unit="h")).tz_localize(ZONE)
        self.downtime, stopped = self._stops(line, begins)
        self.production, kwh = self._production(line, day, shift, stopped)
        self.energy = pd.DataFrame({"line": self.lines[line], "time": begins, "kwh": kwh})
        self.orders = self._orders(lines)

    def rows(self, line, days, shift=None):
        """The rows of `production` and `energy` on these days, counted from the last week's Monday."""
        rows = self.production
        chosen = (rows["line"] == line) & (rows["date"] - pd.Timestamp(WEEK.first_day)).dt.days.isin(
            np.atleast_1d(days)
        )
        return chosen & (rows["shift"] == shift) if shift else chosen

    def spoil(self, rows, share):
        self.production.loc[rows, "good_qty"] -= (self.production["produced_qty"] * share).round()

    def slow(self, rows, share):
        self.production.loc[rows, ["produced_qty", "good_qty"]] = (
            self.production.loc[rows, ["produced_qty", "good_qty"]] * (1 - share)
        ).round()
        self.energy.loc[rows, "kwh"] *= 1 - 0.7 * share

    def waste(self, rows, share):
        self.energy.loc[rows, "kwh"] *= 1 + share

    def stop(self, line, hour, minutes, reason="breakdown", planned=False):
        """`hour` counts from the start of the last week. With no `minutes`, the stop is still open."""
        start = pd.Timestamp(WEEK.first_day, tz=ZONE) + pd.Timedelta(hours=hour)
        end = pd.NaT if minutes is None else start + pd.Timedelta(minutes=minutes)
        row = pd.DataFrame([{"line": line, "start": start, "reason": reason, "planned": planned}])
        row["end"] = pd.Series([end], dtype=self.downtime["end"].dtype)
        self.downtime = pd.concat([self.downtime, row.astype(self.downtime.dtypes)], ignore_index=True)

    def delay(self, chosen):
        self.orders.loc[chosen, "delivered_date"] = self.orders["due_date"] + pd.Timedelta(days=2)

    def facts(self, site, week=WEEK, tables=("production", "downtime", "energy", "orders"), quality=()):
        frames = {name: getattr(self, name) for name in tables}
        if "production" in frames:
            frames["production"] = self.production[self.production["date"] >= pd.Timestamp((week - 14).first_day)]
        frames = {name: rows.astype({n: "category" for n in NAMES if n in rows}) for name, rows in frames.items()}
        coverage = dict.fromkeys(tables, (self.days[0].date(), week.last_day))
        snapshot = Snapshot("Plant", week, frames, coverage, tuple(quality))
        return snapshot, build_facts(snapshot, site)

    def detect(self, settings=None, **choices):
        site = Site.model_validate({"timezone": ZONE, "language": "en", "shifts": SHIFTS} | (settings or {}))
        return detect(*self.facts(site, **choices), site)

    def _draw(self, size):
        return self.random.standard_t(4, size) / 2**0.5 if self.noise.heavy_tails else self.random.normal(size=size)

    def _stops(self, line, begins):
        row = np.repeat(np.arange(len(line)), self.random.poisson(1.2, len(line)))
        heavy = self.noise.heavy_tails
        minutes = np.ceil(self.random.lognormal(1.4, 0.9, len(row)) if heavy else self.random.gamma(2.5, 2, len(row)))
        start = begins[row] + pd.to_timedelta(self.random.integers(0, 470, len(row)), unit="min")
        stops = {"line": self.lines[line[row]], "start": start, "end": start + pd.to_timedelta(minutes, unit="min")}
        return pd.DataFrame(stops | {"reason": "jam", "planned": False}), np.bincount(row, minutes, len(line))

    def _production(self, line, day, shift, stopped):
        noise, random, count = self.noise, self.random, len(line)
        run = np.cumsum(random.random(count) < 1 / (3 * noise.run_days))
        product = random.integers(0, noise.products, count + 1)[run]
        speed, failing, power = random.lognormal(0, [0.15, 0.4, 0.1], (len(self.lines), noise.products, 3))[
            line, product
        ].T
        walk = np.zeros((3, len(self.lines), len(self.days) // 7))
        for week in range(1, walk.shape[2]):
            walk[..., week] = 0.6 * walk[..., week - 1] + 0.8 * noise.weekly_spread * random.normal(size=walk.shape[:2])
        off = noise.scatter * self._draw((3, count)) + walk[:, line, day // 7]
        planned = np.round(noise.units * speed)
        made = np.round(planned * (1.01 - stopped / 480).clip(0) * np.exp(off[0] / 8))
        bad = random.binomial(made.astype(int), np.minimum(0.018 * failing * np.exp(off[1]), 1))
        season = 1 + noise.season * np.sin(2 * np.pi * day / 365)
        kwh = 1000 * (0.3 + 0.7 * power * made / planned) * season * np.exp(off[2] / 8)
        rows = {
            "date": self.days[day],
            "line": self.lines[line],
            "shift": np.array(list(SHIFTS))[shift],
            "product": np.char.add("P", product.astype(str)),
            "planned_qty": planned,
            "produced_qty": made,
            "good_qty": made - bad,
            "scheduled_minutes": 480.0,
        }
        return pd.DataFrame(rows), kwh

    def _orders(self, lines):
        random, count = self.random, 3 * lines * len(self.days)
        day = np.sort(random.integers(0, len(self.days), count))
        late = random.random(count) < 0.03 * np.exp(self.noise.scatter * self._draw(len(self.days) // 7))[day // 7]
        orders = {
            "order_id": np.arange(count).astype(str),
            "customer": random.choice(list("ABCDEFGH"), count),
            "product": random.choice(["P0", "P1"], count),
            "due_date": self.days[day],
            "delivered_date": self.days[day] + pd.to_timedelta(2 * late, unit="D"),
        }
        return pd.DataFrame(orders)
