"""The notebooks that the package ships, and which one a project runs."""

import shutil
from pathlib import Path

WEEKLY = Path(__file__).with_name("weekly_report.ipynb")
SHIPPED = sorted(WEEKLY.parents[1].glob("*/*.ipynb"))


def template_of(root: Path) -> Path:
    own = root / "notebooks" / WEEKLY.name
    return own if own.exists() else WEEKLY


def install_notebook(root: Path) -> None:
    """Give a project its own copy of each notebook to change, unless it has one."""
    (root / "notebooks").mkdir(parents=True, exist_ok=True)
    for shipped in SHIPPED:
        if not (own := root / "notebooks" / shipped.name).exists():
            shutil.copyfile(shipped, own)
