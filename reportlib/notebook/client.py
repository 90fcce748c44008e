"""Who is running this notebook's cells: a person, or papermill with parameters."""

import ast
import sys
from contextlib import suppress
from typing import Any

_INJECTED = "# Parameters\n"  # how the cell that papermill adds begins


def _shell() -> Any:
    """None outside a kernel."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def is_attended() -> bool:
    """Only a client with a person at it accepts input."""
    return bool((shell := _shell()) and shell.kernel.get_parent().get("content", {}).get("allow_stdin"))


def is_unattended() -> bool:
    return _shell() is not None and not is_attended()


def is_left_over(name: str, value: object) -> bool:
    """Whether papermill was given parameters, but this one has just the value that was saved in the parameters cell."""
    if not is_unattended() or name not in (variables := _shell().user_ns) or variables[name] is not value:
        return False
    cells = _since_injection()
    return bool(cells) and not any(name in _assigned(cell) for cell in cells)


def injected_names() -> set[str]:
    """The parameters that papermill was given."""
    return _assigned(cells[0]) if _shell() and (cells := _since_injection()) else set()


def _since_injection() -> list[str]:
    """The cell that papermill added, and those run after it."""
    cells: list[str] = _shell().user_ns["In"]
    return cells[max((n for n, cell in enumerate(cells) if cell.startswith(_INJECTED)), default=len(cells)) :]


def _assigned(code: str) -> set[str]:
    with suppress(SyntaxError):
        return {n.id for n in ast.walk(ast.parse(code)) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return set()
