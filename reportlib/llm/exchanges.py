"""Each request and its reply, kept as a file, so that no call is paid for twice and a run can be audited."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from reportlib.llm.reply import Reply
from reportlib.report import ModelUse
from reportlib.storage import Document, fingerprint, read_json_files, write_whole


class Exchange(Document):
    format_version: Literal[1] = 1
    at: datetime
    step: str
    base_url: str
    request: dict[str, Any]
    reply: Reply
    cost: float | None
    failed: bool = False  # its conversation failed, so the next run asks again


def keep(folder: Path, exchange: Exchange) -> None:
    name = f"{exchange.at:%Y%m%dT%H%M%S.%f}-{exchange.step}-{fingerprint(exchange.base_url, exchange.request)}.json"
    write_whole(folder / name, exchange.model_dump_json(indent=1))


def recall(folder: Path, base_url: str, request: dict[str, Any]) -> Exchange | None:
    """The latest exchange for just this request. One that is damaged, or was pruned a moment ago, is absent."""
    paths = sorted(folder.glob(f"*-{fingerprint(base_url, request)}.json"), reverse=True)
    return next(iter(read_json_files(paths, Exchange)), None)


def total(exchanges: Sequence[Exchange]) -> ModelUse:
    usages = [exchange.reply.usage for exchange in exchanges]
    costs = [exchange.cost for exchange in exchanges if exchange.cost is not None]
    return ModelUse(
        models=tuple(dict.fromkeys(exchange.reply.model or exchange.request["model"] for exchange in exchanges)),
        turns=len(exchanges),
        input_tokens=sum(usage.prompt_tokens or 0 for usage in usages),
        cached_tokens=sum(usage.cached_tokens or 0 for usage in usages),
        output_tokens=sum(usage.completion_tokens for usage in usages),
        cost=round(sum(costs), 9) if len(costs) == len(exchanges) else None,
    )
