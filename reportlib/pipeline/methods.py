"""The two ways to attribute causes and word the draft: the built-in rules, or a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from reportlib import attribution, drafting
from reportlib.metrics import Facts
from reportlib.outputs import ReportId
from reportlib.report import Anomaly, Attribution, Report, Wording
from reportlib.run_options import RunOptions
from reportlib.settings import Project, Site
from reportlib.snapshot import Snapshot

if TYPE_CHECKING:
    from reportlib.llm import ModelSession


class Method(Protocol):
    def settings(self) -> object:
        """What the results depend on besides their arguments. A change outdates their checkpoints."""

    def attribute(self, snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly]) -> Attribution: ...

    def word(self, report: Report, snapshot: Snapshot) -> Wording:
        """The sentences to use in place of the standard ones."""


@dataclass(frozen=True)
class ByRules:
    site: Site

    def settings(self) -> object:
        return None

    def attribute(self, snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly]) -> Attribution:
        return attribution.attribute_by_rules(snapshot, facts, anomalies, self.site)

    def word(self, report: Report, snapshot: Snapshot) -> Wording:
        return Wording()


@dataclass(frozen=True)
class ByModel:
    """Its modules are imported only when they are used, so that a run with no model starts faster."""

    session: "ModelSession"

    def settings(self) -> object:
        from reportlib.llm import guidance

        return self.session.settings, guidance(self.session.project)

    def attribute(self, snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly]) -> Attribution:
        from reportlib.attribution.agent import attribute_by_model

        return attribute_by_model(snapshot, facts, anomalies, self.session.project.site, self.session)

    def word(self, report: Report, snapshot: Snapshot) -> Wording:
        from reportlib.drafting.model import word_by_model

        return word_by_model(drafting.write_up(report), snapshot, self.session)


def choose_method(project: Project, report_id: ReportId, options: RunOptions) -> Method:
    if project.site.model is None:
        return ByRules(project.site)
    from reportlib.llm import ModelSession

    return ByModel(ModelSession(project, report_id, options.fresh, batch_folder=options.batch_folder))
