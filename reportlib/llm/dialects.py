"""Where servers differ from one another. A server that refuses a request says what it wants, and is given that."""

import re
from collections.abc import Callable, Collection
from typing import Any

from reportlib.llm.reply import Answer
from reportlib.network import is_local

Body = dict[str, Any]


def _with_completion_tokens(body: Body) -> Body:
    return {"max_completion_tokens" if name == "max_tokens" else name: value for name, value in body.items()}


def _streamed(body: Body) -> Body:
    return body | {"stream": True, "stream_options": {"include_usage": True}}


def _without_effort(body: Body) -> Body:
    return {"reasoning_effort": "none"} | body if "tools" in body else body


def _without_json_mode(body: Body) -> Body:
    return {name: value for name, value in body.items() if name != "response_format"}


# Words in a refusal, and the change that they ask for.
_CHANGES: dict[str, Callable[[Body], Body]] = {
    "max_completion_tokens": _with_completion_tokens,  # OpenAI's and Azure's reasoning models
    "reasoning_effort": _without_effort,  # some of those take tools only with reasoning off
    r"\bstream": _streamed,  # some of DashScope's models
    "response_format|json.mode": _without_json_mode,
}


def adapted(body: Body, changes: Collection[str]) -> Body:
    for words in changes:
        body = _CHANGES[words](body)
    return body


def change_asked_for(refusal: str, body: Body) -> str | None:
    asked = (words for words, change in _CHANGES.items() if re.search(words, refusal, re.I) and change(body) != body)
    return next(asked, None)


def thinking_off(answer: Answer, base_url: str) -> Body:
    """The parameters that turn thinking off, told by the name under which the reasoning came."""
    hosted = {"thinking": {"type": "disabled"}} if answer.reasoning_content else {}
    by_template = answer.reasoning or is_local(base_url)  # vLLM and llama.cpp
    return hosted | ({"chat_template_kwargs": {"enable_thinking": False}} if by_template else {})
