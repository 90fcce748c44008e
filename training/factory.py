"""A factory that is set up by hand, for the short cases and for tests."""

from datetime import date, datetime, timedelta

import pandas as pd

from reportlib.attribution import Logbook, attribute_by_rules
from reportlib.metrics import build_facts
from reportlib.report import Anomaly, Cost
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.week import Week

WEDNESDAY = date(2026, 8, 12)
METRICS = {
    "stop": "unplanned_downtime_minutes",
    "quality": "first_pass_yield",
    "output": "plan_attainment",
    "energy": "energy_per_unit",
    "delivery": "on_time_delivery",
}


class SmallFactory:
    """A factory of six lines and two shifts, with notes and anomalies around one Wednesday."""

    def __init__(self, language="zh", names=None, **settings):
        self.site = Site(language=language, day_start="08:00", shifts={"day": "08:00", "night": "20:00"}, **settings)
        self.names = names or [f"{n}号线" if language == "zh" else f"Line {n}" for n in range(1, 7)]
        self.notes, self.anomalies, self.stops = [], [], []

    def line(self, number):
        return self.names[number - 1] if number else ""

    def note(self, text, day=0, shift="day", line=2):
        key = f"N{len(self.notes):03}"
        self.notes.append((key, WEDNESDAY + timedelta(day), shift, self.line(line), text))
        return key

    def stop(self, minutes, line=2, hour=9):
        began = datetime(2026, 8, 12, hour, 15, tzinfo=self.site.timezone)
        self.stops.append((self.line(line), began, began + timedelta(minutes=minutes), "", False))
        return {"began": began, "ended": began + timedelta(minutes=minutes), "observed": minutes, "rule": "long_stop"}

    def anomaly(self, family, line=2, minutes=90, hour=9, **fields):
        given = {"start": WEDNESDAY, "end": WEDNESDAY, "rule": "spike", "shifts": ("day",)}
        given |= self.stop(minutes, line, hour) if family == "stop" else {"cost": Cost(amount=120, unit="units")}
        key = f"A{len(self.anomalies)}"
        metric = METRICS.get(family, family)
        self.anomalies.append(Anomaly(id=key, metric=metric, line=self.line(line) or None, **given | fields))
        return key

    @property
    def snapshot(self):
        made = {"date": WEDNESDAY, "line": self.names, "shift": "day", "product": "", "produced_qty": 1.0}
        tables = {"production": pd.DataFrame(made)}
        if self.notes:
            tables["shift_logs"] = pd.DataFrame(self.notes, columns=["id", "date", "shift", "line", "text"])
        if self.stops:
            tables["downtime"] = pd.DataFrame(self.stops, columns=["line", "start", "end", "reason", "planned"])
        types = {"date": "datetime64[us]"} | dict.fromkeys(["line", "shift", "product", "reason"], "category")
        tables = {name: t.astype({key: kind for key, kind in types.items() if key in t}) for name, t in tables.items()}
        return Snapshot("F", Week.of(WEDNESDAY), tables)

    @property
    def logbook(self):
        return Logbook(self.snapshot, self.site)

    def attribute(self):
        snapshot = self.snapshot
        return attribute_by_rules(snapshot, build_facts(snapshot, self.site), self.anomalies, self.site)

    def finding(self):
        (finding,) = self.attribute().findings
        return finding
