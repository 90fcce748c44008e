"""What one report may spend on a model."""

import json
import re
from dataclasses import dataclass
from typing import Any

from reportlib.llm.failure import ModelFailure
from reportlib.llm.reply import Usage
from reportlib.settings.model import Limits

# No common tokenizer takes fewer tokens than one for each of these.
_PIECE = re.compile(r"[A-Za-z]+|\d{1,3}|[^\x00-\x7f]{1,2}|[!-/:-@\[-^{-~]{2,}")
_SMALLEST_DEFAULT_CONTEXT = 2000


def estimate_tokens(request: dict[str, Any]) -> int:
    """With no tokenizer: one for each Chinese character, and one for three of any other."""
    return len(json.dumps([request["messages"], request.get("tools")], ensure_ascii=False).encode()) // 3


def was_truncated(request: dict[str, Any], usage: Usage) -> bool:
    """Whether the server read less than it was sent. Ollama then counts its context's size, or half of that.

    A count that no context would give is not a count of the request: some gateways leave out what was cached.
    """
    read = usage.prompt_tokens or 0
    is_a_context = read >= _SMALLEST_DEFAULT_CONTEXT or (read >= 512 and read % 512 <= 4)
    fewest = sum(len(_PIECE.findall(message["content"])) for message in request["messages"])
    return is_a_context and read + (usage.cached_tokens or 0) < fewest


@dataclass
class Budget:
    """Only requests that are really sent count. Time is the time spent waiting, since a notebook may sit idle."""

    limits: Limits
    tokens: int = 0
    cost: float = 0
    seconds: float = 0
    retries: int = 0

    @property
    def seconds_left(self) -> float:
        return self.limits.seconds - self.seconds

    def check(self, tokens: int, cost: float) -> None:
        """Refuse a request whose input alone would pass a limit."""
        if self.tokens + tokens > self.limits.tokens:
            raise ModelFailure("tokens", limit=self.limits.tokens)
        if self.cost + cost > self.limits.cost:
            raise ModelFailure("cost", limit=self.limits.cost)
        if self.seconds_left <= 0:
            raise ModelFailure("seconds", limit=self.limits.seconds)

    def take_retry(self, retry_after: float) -> float | None:
        """How long to wait before trying again; None if there is no retry left, or the wait is not worth it."""
        wait = max(0.5 * 2.0**self.retries, retry_after)
        if self.retries >= self.limits.retries or wait > min(30, self.seconds_left):
            return None
        self.retries += 1
        self.seconds += wait
        return wait
