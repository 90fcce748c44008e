"""site.yaml: unattended operation."""

from datetime import time
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from reportlib.errors import Mistake
from reportlib.settings.values import Clock
from reportlib.storage import Document


class AlertSettings(Document):
    url: Annotated[str, Field(pattern=r"^(https?://|\$\{)")]
    kind: Literal["wecom", "dingtalk", "feishu", "json"]
    secret: str | None = None  # for a DingTalk or Feishu bot that checks signatures


class OperationsSettings(Document):
    # On Monday, in the site's time zone.
    start: Clock = time(2)
    deadline: Clock = time(2, 30)
    retry_until: Clock = time(6)

    retry_seconds: PositiveFloat = 60  # the first wait; each one after it is twice as long
    run_timeout_seconds: PositiveFloat = 1500  # one factory's notebook
    parallel: PositiveInt = 2  # factories at once, on each machine
    queue_url: str | None = None  # PostgreSQL, for several machines
    takeover_seconds: Annotated[float, Field(ge=2)] = 60  # a worker that is silent for this long is dead
    alerts: AlertSettings | None = None
    keep_exchanges_days: PositiveInt = 30
    keep_traces_days: PositiveInt = 400

    @model_validator(mode="after")
    def _times_are_in_order(self) -> Self:
        if not self.start <= self.deadline <= self.retry_until:
            raise Mistake(
                f"start ({self.start:%H:%M}), deadline ({self.deadline:%H:%M}) and retry_until "
                f"({self.retry_until:%H:%M}) must come in that order on Monday. Set all three.",
                "start、deadline 和 retry_until 在周一必须依次先后。请三项都填写。",
            )
        return self
