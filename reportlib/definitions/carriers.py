"""What a meter can measure."""

import re
from dataclasses import dataclass
from typing import Literal

from reportlib.i18n import Language

CarrierName = Literal["electricity", "gas", "water", "steam", "compressed_air"]


@dataclass(frozen=True)
class Carrier:
    name: CarrierName
    words: dict[Language, str]
    measure: str  # in the facts; also the setting under `rates` that gives its price
    unit: str
    pattern: str  # matches its usual names in a source

    @property
    def metrics(self) -> tuple[str, str, str]:
        """The keys of its use, its use for each unit made, and its cost."""
        if self.name == "electricity":
            return "energy_kwh", "energy_per_unit", self.cost
        return f"{self.name}_use", f"{self.name}_per_unit", self.cost

    @property
    def cost(self) -> str:
        return f"{self.name}_cost"

    @property
    def estimated(self) -> str:
        """The measure that is above 0 where use was not read, but interpolated."""
        return f"{self.measure}_estimated"

    @property
    def unjudged(self) -> str:
        """The measure that is above 0 for a small difference between meters, which raises no anomaly."""
        return f"{self.measure}_unjudged"


ELECTRICITY = Carrier("electricity", {"zh": "电", "en": "electricity"}, "kwh", "kWh", "电|電|electric|power|kwh")
CARRIERS = {
    carrier.name: carrier
    for carrier in (
        ELECTRICITY,
        Carrier("gas", {"zh": "燃气", "en": "gas"}, "gas", "m³", r"天然气|燃气|煤气|液化气|^气|gas|[lc]ng|lpg"),
        Carrier(
            "water", {"zh": "水", "en": "water"}, "water", "t", r"(?<![污废排])水(?!蒸)|(?<!waste)(?<!waste )water"
        ),
        Carrier("steam", {"zh": "蒸汽", "en": "steam"}, "steam", "t", "汽(?!油)|蒸气|steam"),
        Carrier(
            "compressed_air",
            {"zh": "压缩空气", "en": "compressed air"},
            "compressed_air",
            "m³",
            r"压缩?空|空压|(\b|_)air\b|cda",
        ),
    )
}


def carrier_named(text: str) -> Carrier | None:
    """The one carrier that a source's text names."""
    found = [carrier for carrier in CARRIERS.values() if re.search(carrier.pattern, text, re.IGNORECASE)]
    return found[0] if len(found) == 1 else None
