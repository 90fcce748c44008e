"""A streamed reply, put together as the completion that it stands for."""

from typing import Any

from pydantic_core import from_json

_IN_PIECES = ("content", "reasoning_content", "reasoning", "arguments")


def completion_of(text: str) -> Any:
    """The body of a reply, streamed or not. Raises ValueError if it is neither, or if the stream was cut short."""
    events = [line[5:].strip() for line in text.split("\n") if line.startswith("data:")]
    if not events:
        return from_json(text)
    whole: dict[str, Any] = {}
    message: dict[str, Any] = {}
    calls: dict[object, dict[str, Any]] = {}
    finish = None
    try:
        for chunk in (from_json(event) for event in events if event not in ("", "[DONE]")):
            for choice in chunk.pop("choices", None) or ():
                delta, finish = choice.get("delta") or {}, choice.get("finish_reason") or finish
                for call in delta.pop("tool_calls", None) or ():
                    _add(calls.setdefault(call.pop("index", len(calls)), {}), call)
                _add(message, delta)
            whole |= {name: value for name, value in chunk.items() if value}
    except (AttributeError, TypeError):
        raise ValueError("not a stream of completion chunks") from None
    if finish is None:
        raise ValueError("the stream was cut short")
    return whole | {"choices": [{"message": message | {"tool_calls": list(calls.values())}, "finish_reason": finish}]}


def _add(whole: dict[str, Any], piece: dict[str, Any]) -> None:
    for name, value in piece.items():
        if isinstance(value, dict):
            _add(whole.setdefault(name, {}), value)
        elif isinstance(value, str) and name in _IN_PIECES:
            whole[name] = whole.get(name, "") + value
        elif value:
            whole[name] = value
