"""Which notebook a project runs."""

import shutil
from pathlib import Path

WEEKLY = Path(__file__).with_name("weekly_report.ipynb")


def template_of(root: Path) -> Path:
    own = root / "notebooks" / WEEKLY.name
    return own if own.exists() else WEEKLY


def install_notebook(root: Path, shipped: Path = WEEKLY) -> Path:
    """Give a project its own copy to change, unless it has one."""
    own = root / "notebooks" / shipped.name
    if not own.exists():
        own.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(shipped, own)
    return own
