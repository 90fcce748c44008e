"""Time what an analyst does in a notebook, in one warm process. Prints seconds as JSON.

usage: library_calls.py WEEK    (in a project folder)
"""

import json
import sys
import time
from statistics import median

import reportlib
from reportlib.formats import RENDERED
from reportlib.render import render
from reportlib.settings import open_project

seconds: dict[str, list[float]] = {}


def step(name, call, *args, **options):
    began = time.perf_counter()
    result = call(*args, **options)
    seconds.setdefault(name, []).append(time.perf_counter() - began)
    return result


run = reportlib.start(next(iter(open_project().factories)), sys.argv[1])
run.fresh = True
snapshot = step("read", run.read)
measurements = step("measure", run.measure, snapshot)
detection = step("detect", run.detect, snapshot)
causes = step("attribute", run.attribute, snapshot, detection)
draft = step("draft", run.draft, snapshot, measurements, detection, causes)
for name in RENDERED:  # before publishing, since Typst remembers what it has set
    step(f"the {name}", render, draft, [name])
run.publish(draft, snapshot)
step("query", run.query, "first_pass_yield", by=["week", "line"], weeks=8)
review = run.review(snapshot)
for attempt in range(3):
    step("save an edit", review.reword, focus=f"Check the new mould, attempt {attempt}.")
row = snapshot.tables["production"].query(f"date <= '{run.week.last_day}'").iloc[-1]
where = {"date": row["date"].date(), **row[["line", "shift", "product"]]}
step("save a corrected figure", review.correct_row, "production", where, "Typed wrong", planned_qty=1)
print(json.dumps({name: median(times) for name, times in seconds.items()}))
