"""How a report is to be run. The command line, the worker and the notebook all pass this one value."""

from pathlib import Path

from reportlib.formats import FORMATS
from reportlib.storage import Document


class RunOptions(Document):
    formats: tuple[str, ...] = tuple(FORMATS)  # a kernel is started only for ipynb
    fresh: bool = False  # redo every step
    attended: bool = False  # a person runs the steps, in an open notebook
    scheduled: bool = False  # the week was chosen by the clock, so its last shift may not be over
    batch_folder: Path | None = None  # where one command's reports tell each other of a model that is down
