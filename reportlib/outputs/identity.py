"""Which report is meant."""

from dataclasses import dataclass
from typing import Self

from reportlib.report import Report
from reportlib.week import Week

COMPANY = "company"  # a factory may have this id too; such a project has no company report


@dataclass(frozen=True, order=True)
class ReportId:
    """One week's report on a factory or on the company. All revisions of a report have the same id."""

    week: Week
    scope_id: str  # a factory's id, or COMPANY

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(Week.parse(report.week), report.factory_id)

    @property
    def arguments(self) -> str:
        """The command-line options that select this report."""
        return f"--week {self.week} --factory {self.scope_id}"

    def __str__(self) -> str:
        return f"{self.week} {self.scope_id}"
