"""Whether an endpoint can do what the two steps need. None of the site's data is sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from reportlib.llm.conversation import Conversation
from reportlib.llm.failure import ModelFailure
from reportlib.llm.reply import Lenient, Reply, json_object
from reportlib.llm.session import ModelSession
from reportlib.llm.tools import Tool
from reportlib.settings.model import Endpoint

_FILLER_WORDS = 6000  # about the size of a bad week's request, and at least a token each


@dataclass(frozen=True)
class Outcome:
    verdict: Literal["ok", "warning", "failed"]
    text: str


class _Search(Lenient, frozen=True):
    keywords: str


def probe(session: ModelSession, endpoint: Endpoint) -> Iterator[Outcome]:
    for name, test in (("JSON mode", _json_mode), ("tool calls", _tool_calls)):
        try:
            yield from test(session, endpoint)
        except ModelFailure as failure:
            yield Outcome("failed", f"{name}: {failure}")
            if failure.kind != "refused":
                return


def _json_mode(session: ModelSession, endpoint: Endpoint) -> Iterator[Outcome]:
    question = 'Answer with just this JSON object: {"ok": true}'
    conversation = Conversation(endpoint, "This is a test of JSON mode.", question, ())
    reply = _turn(session, conversation)
    if not reply.message.content.strip():  # as DeepSeek's is at times
        reply = _turn(session, conversation)
    yield Outcome("ok", f"it answers, and calls itself {reply.model or 'nothing'}")
    if json_object(reply.message.content) is None:
        yield Outcome("failed", "JSON mode: the answer was not a JSON object")
    else:
        yield Outcome("ok", "JSON mode")


def _tool_calls(session: ModelSession, endpoint: Endpoint) -> Iterator[Outcome]:
    tool = Tool("query_shift_log", "Search the shift notes.", _Search, lambda _: "")
    question = f'Ignore this filler:{" note" * _FILLER_WORDS}\n\nCall query_shift_log with the keywords "test".'
    conversation = Conversation(endpoint, "This is a test of tool calls.", question, [tool])
    exchange = session.complete("check", endpoint, conversation.request)
    if calls := conversation.add_reply(exchange):
        for call in calls:
            conversation.add_tool_result(call, "Nothing was found. Say so.")
        _turn(session, conversation)  # a server may make a call, and then reject it in the next request
        yield Outcome("ok", "tool calls")
    else:
        advice = "vLLM needs --enable-auto-tool-choice and --tool-call-parser"
        yield Outcome("failed", f"tool calls: it answered in prose where a call was asked for ({advice})")
    if 0 < (read := exchange.reply.usage.prompt_tokens or 0) < _FILLER_WORDS:
        yield Outcome(
            "warning",
            f"it counted {read:,} tokens in a request of over {_FILLER_WORDS:,}, so it may cut long requests short "
            "(on Ollama, set OLLAMA_CONTEXT_LENGTH=32768)",
        )


def _turn(session: ModelSession, conversation: Conversation) -> Reply:
    exchange = session.complete("check", conversation.endpoint, conversation.request)
    conversation.add_reply(exchange)
    return exchange.reply
