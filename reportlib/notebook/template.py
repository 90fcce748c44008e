"""The notebooks that the package ships, and which one a project runs."""

import json
import shutil
from pathlib import Path

WEEKLY = Path(__file__).with_name("weekly_report.ipynb")
SHIPPED = sorted(WEEKLY.parents[1].glob("*/*.ipynb"))


def template_of(root: Path, *, for_company: bool = False) -> Path:
    """The cells that a project adds for its factories need their tables, so the company has a file of its own."""
    own = root / "notebooks" / ("company_report.ipynb" if for_company else WEEKLY.name)
    return own if own.exists() else WEEKLY


def has_own_code(root: Path) -> bool:
    """Whether the project's template does anything that the shipped one does not."""
    try:
        return _code(template_of(root)) != _code(WEEKLY)
    except (ValueError, KeyError, TypeError):  # running it says what is wrong
        return True


def _code(notebook: Path) -> list[str]:
    cells = [cell for cell in json.loads(notebook.read_bytes())["cells"] if cell["cell_type"] == "code"]
    sources = ("".join(c["source"]).strip() for c in cells if "parameters" not in c["metadata"].get("tags", ()))
    return list(filter(None, sources))


def install_notebook(root: Path) -> None:
    """Give a project its own copy of each notebook to change, unless it has one."""
    (root / "notebooks").mkdir(parents=True, exist_ok=True)
    for shipped in SHIPPED:
        if not (own := root / "notebooks" / shipped.name).exists():
            shutil.copyfile(shipped, own)
