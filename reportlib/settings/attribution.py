"""site.yaml: a site's own words for the evidence search."""

from reportlib.storage import Document


class Vocabulary(Document):
    pass
