"""Every file and sheet under data/, with its regions, or the reason why it has none."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from reportlib.discovery.drafts import Form
from reportlib.discovery.new_periods import just_begun
from reportlib.discovery.questions import say
from reportlib.discovery.sheets.regions import Region, regions_of
from reportlib.discovery.words import has
from reportlib.errors import InputError
from reportlib.i18n import Language
from reportlib.sources.filetypes.chat import is_chat
from reportlib.sources.filetypes.files import format_of, matching_files, open_grids, read_text, shown
from reportlib.sources.wording import DataError

_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".xlsx", ".xlsm", ".xlsb", ".xls", ".parquet", ".htm", ".html")
_HEADER_ROWS = 12
_HAN = re.compile("[一-鿿]")


@dataclass
class Survey:
    sheets: dict[str, dict[str, str]] = field(default_factory=dict)  # by path and sheet, how a message names it
    regions: dict[str, list[Region]] = field(default_factory=dict)  # by that name
    chats: list[str] = field(default_factory=list)
    unreadable: dict[str, DataError | InputError] = field(default_factory=dict)
    other_files: list[str] = field(default_factory=list)

    @property
    def is_chinese(self) -> bool:
        headers = [cell for some in self.regions.values() for one in some for cell in one.header.cells]
        texts = headers or [*self.regions, *self.unreadable]  # with no table, the files' names
        return not texts or any(map(_HAN.search, texts))

    def why_unreadable(self, path: str, language: Language) -> str:
        error = self.unreadable[path]
        return str(error.worded(language, "") if isinstance(error, DataError) else error)

    def forms(self, only: Mapping[str, Collection[str]] | None = None) -> list[Form]:
        """`only` has, for some paths, the sheets to take."""
        alike = defaultdict(list)
        for region in (one for some in self.regions.values() for one in some):
            if region.rows and region.sheet in ((only or {}).get(region.path) or [region.sheet]):
                alike[region.shape, region.topic].append(region)
        return [Form(regions) for regions in alike.values()]


def data_files(root: Path) -> list[Path]:
    return matching_files(root, "data/**/*")


def require_text_names(root: Path) -> None:
    """A ZIP file from Windows may unpack to names in another encoding, which site.yaml could not hold."""
    for path in data_files(root):
        if path.suffix.lower() in _SUFFIXES and re.search("[\udc80-\udcff]", where := shown(path, root)):
            name = where.encode(errors="surrogateescape").decode(errors="replace")
            raise InputError("\n".join(say(language, "bad_name", where=name) for language in ("zh", "en")))


def survey(root: Path, paths: Iterable[Path]) -> Survey:
    found, heads = Survey(), {}
    for path in paths:
        where = shown(path, root)
        try:
            if path.suffix.lower() not in _SUFFIXES:
                found.other_files.append(where)
            elif path.suffix.lower() == ".txt" and format_of(path, where) == "text" and is_chat(read_text(path, where)):
                found.chats.append(where)
            else:
                rulings = []
                for grid in open_grids(path, root):
                    found.sheets.setdefault(where, {})[grid.sheet] = grid.where
                    found.regions[grid.where] = regions_of(grid)
                    heads[grid.path, grid.sheet, grid.where] = grid.head[:_HEADER_ROWS]
                    rulings += [cell for row in grid.head for cell in row if len(cell) > 6 and has("ruling", cell)]
                for name in found.sheets.get(where, {}).values():
                    found.regions[name] = [replace(one, rulings=tuple(rulings)) for one in found.regions[name]]
        except (DataError, InputError) as error:
            found.unreadable[where] = error
        except PermissionError:
            found.unreadable[where] = DataError("locked", where=where)
    found.regions |= {one.where: [one] for one in just_begun(found.regions, heads)}
    return found
