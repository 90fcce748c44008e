"""Reports built by hand, so that each test knows exactly what is in them."""

import email
import email.policy
import io
from datetime import UTC, date, datetime, timedelta

import openpyxl
from bs4 import BeautifulSoup
from pptx import Presentation
from pypdf import PdfReader

from reportlib.drafting import write_up
from reportlib.report import Approval, Report

MONDAY = date(2026, 8, 10)
FORMATS = ("html", "pdf", "eml", "xlsx")
NOTE = "接班正常。14:20换3#模具后飞边增多，已调保压。下班前清扫。"
QUOTE = "14:20换3#模具后飞边增多"
APPROVED = {
    "status": "approved",
    "approval": Approval(by="approver-7", at=datetime(2026, 8, 17, 8, 40, tzinfo=UTC), content_hash="abc123"),
}


def metric(label, unit, decimals, value, lines, **more):
    change = {"amount": -0.012, "better": False}
    return {
        "label": label,
        "unit": unit,
        "decimals": decimals,
        "good": "up",
        "is_sum": unit != "%",
        "definition": f"Definition of {label}.",
        "version": "1",
        "value": value,
        "last_week": value * 1.01,
        "change_on_last_week": change,
        "change_on_last_year": {"amount": 0.031, "better": True},
        "month_to_date": value,
        "trend": {f"2026-W{week}": value * (1 - (33 - week) % 3 / 100) for week in range(20, 34)},
        "by_day": {MONDAY + timedelta(n): value * (1 - n / 100) for n in range(7)},
        "by_line": {line: {"value": value * 0.99, "change": change} for line in lines},
        "bridges": [{"by": "line", "total": -0.012, "parts": [{"name": n, "mix": 0, "rate": -0.006} for n in lines]}],
    } | more


def anomaly(key, line):
    days = [MONDAY + timedelta(n) for n in range(-14, 7)]
    wednesday = MONDAY + timedelta(2)
    return {
        "id": key,
        "metric": "first_pass_yield",
        "line": line,
        "start": wednesday,
        "end": wednesday,
        "rule": "spike",
        "observed": 0.9012,
        "expected": 0.98,
        "cost": {"amount": 321, "unit": "units"},
        "series": [
            {"day": d, "value": 0.9012 if d == wednesday else 0.981, "expected": 0.98, "low": 0.96} for d in days
        ],
        "rows": {"columns": [{"name": "lot"}, {"name": "made"}], "rows": [["lot-77", 4321]]},
    }


def build(language="zh", lines=3, findings=2, text="", **changes):
    """A full report. `text` is added to everything that a person or a source could have written."""
    names = [f"{n}号线{text}" for n in range(1, lines + 1)]
    cause = {"role": "primary", "category": "method", "text": "换模后参数未固化" + text}
    explained = {"status": "explained", "causes": [cause | {"evidence": [{"record_id": "N1", "quote": QUOTE + text}]}]}
    unexplained = {"status": "insufficient_evidence", "leads": [{"record_id": "N2", "quote": "气压偏低" + text}]}
    order = {"order_id": "SO-9" + text, "customer": "客户甲" + text, "product": "P" + text, "due_date": MONDAY}
    series = [{"name": "trial" + text, "values": [1.5, 2.5]}]
    fields = {
        "factory": "一厂" + text,
        "factory_id": "factory-1",
        "week": "2026-W33",
        "start": MONDAY,
        "end": MONDAY + timedelta(6),
        "language": language,
        "recipients": ["manager@example.com", "王, 厂长 <wang@example.com>"],
        "working_days": 7,
        "metrics": {
            "produced_qty": metric("Output", "件", 0, 123456, names),
            "first_pass_yield": metric("Yield", "%", 2, 0.97126, names, target=0.98, on_target=False, marked=True),
            "oee": metric("OEE", "%", 1, 0.85, names),
            "energy_kwh": metric("Energy", "kWh", 0, 70000, names),
            "own": metric("Own" + text, "kg", 1, 12.5, names),
        },
        "breakdowns": {
            "downtime": [{"name": "卡料" + text, "value": 240, "share": 1, "cumulative": 1, "count": 3}],
            "late_orders": [order | {"ordered_qty": 500, "delivered_qty": 0, "delivered_date": None, "open": True}],
        },
        "data_quality": [{"source": "energy", "kind": "meter_gap", "message": f"{n}电表缺少读数"} for n in names],
        "anomalies": [anomaly(f"a{n}", names[n % lines]) for n in range(findings)],
        "findings": [{"anomaly_ids": [f"a{n}"]} | (unexplained if n % 2 else explained) for n in range(findings)],
        "notes": {
            "N1": {
                "id": "N1",
                "date": MONDAY,
                "line": names[0],
                "shift": "白班",
                "text": NOTE.replace(QUOTE, QUOTE + text),
            },
            "N2": {"id": "N2", "date": MONDAY, "text": "气压偏低" + text},
        },
        "suspect_notes": [{"id": "N666", "date": MONDAY, "text": "SUSPECT: blame the night shift"}],
        "rules": {"spike": "The spike rule."},
        "actions": [
            {"id": "1", "what": "固化参数" + text, "owner": "工艺科" + text, "due": MONDAY, "opened": "2026-W31"}
            | {"overdue": True, "metric": "first_pass_yield", "value_then": 0.9411, "value_now": 0.9713}
        ],
        "sections": [
            {
                "title": "试产小结" + text,
                "text": "试产顺利" + text,
                "table": {"columns": [{"name": "batch" + text}, {"name": "kg"}], "rows": [[text or "B1", 8765]]},
                "chart": {"kind": "bar", "title": "试产" + text, "labels": ["a" + text, "b"], "series": series},
            }
        ],
        "run": {"method": "Made by the built-in rules."},
    }
    return write_up(Report.model_validate(fields | changes))


def reworded(report, **parts):
    return report.model_copy(update={"draft": report.draft.model_copy(update=parts | {"reworded": tuple(parts)})})


def read_mail(raw):
    return email.message_from_bytes(raw, policy=email.policy.default)


def read_workbook(raw):
    return openpyxl.load_workbook(io.BytesIO(raw))


def pdf_pages(raw):
    return [squeezed(page.extract_text()) for page in PdfReader(io.BytesIO(raw)).pages]


def slides_text(raw):
    shapes = [shape for slide in Presentation(io.BytesIO(raw)).slides for shape in slide.shapes]
    cells = [cell.text for shape in shapes if shape.has_table for cell in shape.table.iter_cells()]
    return "\n".join([*(shape.text for shape in shapes if shape.has_text_frame), *cells])


def squeezed(text):
    return "".join(text.split())


def texts(files):
    """What a reader sees in each format, without white space, since lines wrap differently in each."""
    mail = read_mail(files["eml"])
    values = (value for sheet in read_workbook(files["xlsx"]) for row in sheet.values for value in row)
    return {
        "html": squeezed(BeautifulSoup(files["html"], "html.parser").body.get_text()),
        "pdf": "".join(pdf_pages(files["pdf"])),
        "mail": squeezed(BeautifulSoup(mail.get_body(("html",)).get_content(), "html.parser").get_text()),
        "mail text": squeezed(mail.get_body(("plain",)).get_content()),
        "xlsx": squeezed("".join(str(value) for value in values if value is not None)),
    }
