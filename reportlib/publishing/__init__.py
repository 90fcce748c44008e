"""From a generated report to the files in outputs/, and on to its approval."""

from reportlib.publishing.approval import approve
from reportlib.publishing.folder import FORMATS, report_lock
from reportlib.publishing.index import write_index
from reportlib.publishing.publish import publish

__all__ = ["FORMATS", "approve", "publish", "report_lock", "write_index"]
