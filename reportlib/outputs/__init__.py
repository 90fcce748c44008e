"""The only code that knows the layout of outputs/."""

from reportlib.outputs.edit_state import Basis, EditRecord, EditState, Group
from reportlib.outputs.identity import COMPANY, ReportId
from reportlib.outputs.revision import ReportHeader, Revision, content_hash
from reportlib.outputs.store import ReportStore

__all__ = [
    "COMPANY",
    "Basis",
    "EditRecord",
    "EditState",
    "Group",
    "ReportHeader",
    "ReportId",
    "ReportStore",
    "Revision",
    "content_hash",
]
