"""The company's report, made from the factories' reports alone. Nothing here reads a source or needs pandas."""

from reportlib.company.combine import combine
from reportlib.company.factories import FactoryReport, has_changed, read_factories

__all__ = ["FactoryReport", "combine", "has_changed", "read_factories"]
