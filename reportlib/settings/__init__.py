"""A project's settings. Nothing here needs pandas."""

from reportlib.settings.factory import Company, Factory
from reportlib.settings.project import Project, open_project
from reportlib.settings.site import Site

__all__ = ["Company", "Factory", "Project", "Site", "open_project"]
