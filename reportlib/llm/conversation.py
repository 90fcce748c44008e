"""The messages of one conversation, in a form that every server accepts."""

from collections.abc import Collection
from typing import Any

from reportlib.llm.exchanges import Exchange
from reportlib.llm.reply import Message, ToolCall, json_object
from reportlib.llm.tools import Tool
from reportlib.settings.model import Endpoint


class Conversation:
    def __init__(self, endpoint: Endpoint, instructions: str, question: str, tools: Collection[Tool]) -> None:
        self.endpoint = endpoint
        self.exchanges: list[Exchange] = []
        # There is no tool_choice, and no JSON mode beside tools: several servers refuse each.
        self._options: dict[str, Any]
        if tools:
            self._options = {"tools": [tool.contract for tool in tools]}
        else:
            self._options = {"response_format": {"type": "json_object"}}
            instructions += "\nReply in json."  # JSON mode is refused without this exact word
        self._messages: list[Message] = [{"role": "system", "content": instructions}]
        self.add_user_message(question)

    @property
    def request(self) -> dict[str, Any]:
        """The whole body of the next request."""
        limit = {"max_tokens": self.endpoint.max_tokens} if self.endpoint.max_tokens else {}
        return (
            {"model": self.endpoint.name, "messages": list(self._messages)}
            | limit
            | self.endpoint.extra_body
            | self._options
        )

    def add_user_message(self, text: str) -> None:
        if self._messages[-1]["role"] == "user":  # some chat templates insist that the roles alternate
            text = f"{self._messages.pop()['content']}\n\n{text}"
        self._messages.append({"role": "user", "content": text})

    def add_reply(self, exchange: Exchange) -> list[ToolCall]:
        """Add the model's reply. Each of the calls that it makes needs a result."""
        self.exchanges.append(exchange)
        answer = exchange.reply.message
        calls = [
            call.model_copy(update={"id": call.id or f"call_{len(self.exchanges)}_{number}"})
            for number, call in enumerate(answer.tool_calls if "tools" in self._options else ())
        ]
        # The turn goes back whole: DeepSeek answers 400 without its reasoning, and Gemini without its signatures.
        message = {"role": "assistant"} | answer.model_dump(exclude={"tool_calls"}, exclude_none=True)
        if calls:
            self._messages.append(message | {"tool_calls": [_as_sent(call) for call in calls]})
        elif answer.content.strip():
            self._messages.append(message)
        return calls

    def add_tool_result(self, call: ToolCall, text: str) -> None:
        self._messages.append({"role": "tool", "tool_call_id": call.id, "content": text})


def _as_sent(call: ToolCall) -> dict[str, Any]:
    # Servers that parse the history refuse a whole request for one broken call in it.
    whole = call.arguments.strip()
    arguments = whole if whole[:1] + whole[-1:] == "{}" and json_object(whole) is not None else "{}"
    function = {"name": call.name or "unnamed", "arguments": arguments}
    return (call.model_extra or {}) | {"id": call.id, "type": "function", "function": function}
