"""How often the right note is in the model's first request, and how large that request is. No model is called.

    python benchmarks/model_context.py SITE [--save requests.jsonl]

SITE is a project folder with a truth.json: a list of {"id": factory id, "week": …, "events": [{"line": …, "dates": […],
"records": {"primary": [record ids]}}]}. An event counts as in sight if one of its primary notes is in a first request
of its report (with its clause, where the event has `clauses`);
one whose anomaly was never raised is a miss, unless another anomaly happened to fetch the note.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from statistics import mean

from reportlib import llm, pipeline, sources
from reportlib.attribution.agent import first_requests
from reportlib.llm.budget import estimate_tokens
from reportlib.outputs import ReportId
from reportlib.settings import open_project
from reportlib.settings.model import ModelSettings
from reportlib.week import Week


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("site", type=Path)
    parser.add_argument("--save", type=Path, help="write each report's requests here, to count with a tokenizer")
    arguments = parser.parse_args()

    project = open_project(arguments.site)
    project = replace(project, site=project.site.model_copy(update={"model": project.site.model or ModelSettings()}))
    truths = json.loads((project.root / "truth.json").read_text(encoding="utf-8"))
    weeks = [Week.parse(truth["week"]) for truth in truths]
    plant = sources.load_sources(project, min(weeks), max(weeks), [f.factory for f in project.factories.values()])

    reports, in_sight = [], []
    for truth, week in zip(truths, weeks, strict=True):
        run = pipeline.WeeklyRun(project, ReportId(week, truth["id"]), checkpoints=False)
        snapshot = plant.snapshot(project.factories[truth["id"]].factory, week)
        session = llm.ModelSession(project, ReportId(week, truth["id"]), offline=True)
        requests = first_requests(snapshot, run.facts(snapshot), run.detect(snapshot).anomalies, project.site, session)
        reports.append(requests)
        shown = "".join(request["messages"][1]["content"] for request in requests)
        for event in truth["events"]:
            if primary := event["records"].get("primary"):
                marked = event.get("clauses", {}).get("primary") or [{"record_id": k, "clause": ""} for k in primary]
                records = [line for line in shown.splitlines() if line.startswith("{")]
                in_sight.append(
                    any(f'"record_id":"{m["record_id"]}"' in r and m["clause"] in r for m in marked for r in records)
                )
                if not in_sight[-1]:
                    print(f"missed: {week} {truth['id']} {event['line']} {event['dates'][0]} {' '.join(primary)}")

    tokens = [sum(map(estimate_tokens, requests)) for requests in reports]
    asked = [count for count in tokens if count]
    print(f"right note in the first request: {sum(in_sight)} of {len(in_sight)} ({mean(in_sight):.1%})")
    print(f"estimated input tokens a report: {mean(tokens):,.0f} over all {len(tokens)} reports")
    print(f"over the {len(asked)} that ask the model: mean {mean(asked):,.0f}, most {max(asked):,}")
    if arguments.save:
        arguments.save.write_text("".join(json.dumps(requests) + "\n" for requests in reports), encoding="utf-8")


if __name__ == "__main__":
    main()
