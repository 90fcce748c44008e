"""The endpoints that have been given up on."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from reportlib.llm.failure import ModelFailure
from reportlib.settings.model import Endpoint
from reportlib.storage import fingerprint, write_whole


@dataclass
class Outages:
    """With a folder, they are shared with the command's other reports, which may run in other processes."""

    folder: Path | None = None
    _known: dict[str, ModelFailure] = field(default_factory=dict)

    def of(self, endpoint: Endpoint) -> ModelFailure | None:
        name = _name(endpoint)
        if name not in self._known and self.folder and (self.folder / name).exists():
            self._known[name] = ModelFailure(**json.loads((self.folder / name).read_bytes()))
        return self._known.get(name)

    def add(self, endpoint: Endpoint, failure: ModelFailure) -> None:
        self._known[_name(endpoint)] = failure
        if self.folder:
            write_whole(self.folder / _name(endpoint), json.dumps({"kind": failure.kind} | failure.values))


def _name(endpoint: Endpoint) -> str:
    return f"down-{fingerprint(endpoint.base_url, endpoint.name)}.json"
