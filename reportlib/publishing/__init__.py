"""From a generated report to the files in outputs/, and on to its approval."""

from reportlib.publishing.approval import approve
from reportlib.publishing.index import write_index
from reportlib.publishing.publish import publish, publish_run
from reportlib.publishing.refresh import refresh

__all__ = ["approve", "publish", "publish_run", "refresh", "write_index"]
