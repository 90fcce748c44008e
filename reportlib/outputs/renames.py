"""Which factory each folder of reports belongs to, so that renaming a factory's file loses no history.

A factory's id is its file's name, and is also the name of its folders. Every report also records the factory's name
in the data, which a renamed file still has.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from reportlib.outputs.revision import Revision
from reportlib.week import WEEK_GLOB, Week


@dataclass(frozen=True)
class StoredFactory:
    """The newest report that is stored under an id."""

    stored_id: str
    name: str
    week: Week
    current_id: str | None  # None if no factory's file has that id or that name


def stored_factories(root: Path, names: Mapping[str, str]) -> list[StoredFactory]:
    """Newest first. `names` has each factory's name in the data, by its id."""
    ids = {name: key for key, name in names.items()}
    found: dict[str, StoredFactory] = {}
    for folder in sorted(root.glob(f"{WEEK_GLOB}/*/"), reverse=True):
        key = folder.name
        if key in found or (key not in names and re.search(r"\.r\d+$", key)):
            continue
        header = Revision(folder).header()
        if header and header.scope == "factory" and not _is_copy(folder, header.factory_id):
            current = ids.get(header.factory) or (key if key in names else None)
            found[key] = StoredFactory(key, header.factory, Week.parse(folder.parent.name), current)
    return list(found.values())


def _is_copy(folder: Path, recorded_id: str) -> bool:
    """A folder such as "factory-1 - Copy", which somebody made beside the original."""
    return recorded_id != folder.name and (folder.parent / recorded_id).is_dir()
