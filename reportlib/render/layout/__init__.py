"""The report laid out once, as sections of formatted cells, text and charts. Each format only draws it."""

from reportlib.i18n import format_days
from reportlib.render.layout.blocks import Layout, Section, Tag, Text, section, side_by_side
from reportlib.render.layout.cells import dotted
from reportlib.render.layout.company import factories_section, written_section
from reportlib.render.layout.draft import actions_section, analyst_sections, draft_text, opening, written_parts
from reportlib.render.layout.findings import finding_sections
from reportlib.render.layout.lines import bridges_section, lines_section
from reportlib.render.layout.notices import definitions_section, long_notices_section, notices, remarks_section
from reportlib.render.layout.outlook import plan_section
from reportlib.render.layout.parts import parts_section
from reportlib.render.layout.scorecard import scorecard
from reportlib.render.layout.topics import topic_sections
from reportlib.render.words import words
from reportlib.report import Report

__all__ = ["Layout", "lay_out"]


def lay_out(report: Report) -> Layout:
    say = words(report.language)
    # What the meeting needs comes first, to fit the PDF's first two pages however many findings there are.
    leading, others = finding_sections(report)
    sections = [
        *_summary(report),
        factories_section(report),
        leading,
        actions_section(report),
        written_section(report),
        others,
        *analyst_sections(report),
        parts_section(report),
        plan_section(report),
        lines_section(report),
        *topic_sections(report),
        bridges_section(report),
        long_notices_section(report),
        remarks_section(report),
        definitions_section(report),
    ]
    marks = [Tag(say("revision", number=report.revision))] if report.revision > 1 else []
    marks += [Tag(say("sample"))] if report.sample else []
    return Layout(
        language=report.language,
        title=" ".join(report.draft.title.split()) or dotted(report.factory, report.week),
        subtitle=dotted(
            report.factory,
            report.week,
            format_days(report.start, report.end, report.language),
            say("working_days", count=report.working_days) if report.working_days else "",
        ),
        status=Tag(say("status.draft"), "warning") if report.status == "draft" else Tag(say("status.approved"), "good"),
        marks=tuple(marks),
        is_draft=report.status == "draft",
        notices=notices(report),
        sections=tuple(present for present in sections if present),
        colophon=_colophon(report),
        plain_draft=_plain_draft(report),
    )


def _summary(report: Report) -> list[Section | None]:
    say, draft = words(report.language), report.draft
    lines, links = draft.conclusions, () if "conclusions" in draft.reworded else draft.links
    conclusions = Text(lines, "conclusions", openings=tuple(map(opening, lines)), links=links) if lines else None
    overview = None if draft.overview in lines else draft_text(report, "overview", say("section.overview"))
    month, standing, focus = (draft_text(report, p, say(f"section.{p}")) for p in ("month", "standing", "focus"))
    has_no_totals = report.factories and all(metric.value is None for metric in report.metrics.values())
    scores = None if has_no_totals else scorecard(report.metrics, report.language)
    return [
        section("conclusions", say("section.conclusions"), draft_text(report, "loss"), conclusions, part="summary"),
        section("overview", "", side_by_side(overview, month), part="summary"),
        section("focus", "", side_by_side(standing, focus), part="summary"),
        section("scorecard", say("section.scorecard"), scores, part="summary"),
    ]


def _plain_draft(report: Report) -> str:
    return "\n\n".join([report.draft.title, *(f"{title}\n{text}" for title, text in written_parts(report).items())])


def _colophon(report: Report) -> tuple[str, ...]:
    say, lines = words(report.language), [report.run.method]
    if approval := report.approval:
        when = f"{approval.at:%Y-%m-%d %H:%M}"
        lines.append(say("approved_by", by=approval.by, at=when, hash=approval.content_hash[:12]))
    if report.sample:
        lines.append(say("sample.explained"))
    return tuple(filter(None, lines))
