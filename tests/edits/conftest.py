from tests.edits.site import drawn_site, site

__all__ = ["drawn_site", "site"]
