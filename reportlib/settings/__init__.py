"""A project's settings. Nothing here needs pandas."""

from reportlib.settings.factory import Factory
from reportlib.settings.project import Project, open_project
from reportlib.settings.site import Site

__all__ = ["Factory", "Project", "Site", "open_project"]
