"""The agent loop: ask, run the tools that the model calls, verify its answer, and have it fix what is wrong."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import ValidationError

from reportlib import tracing
from reportlib.llm.conversation import Conversation
from reportlib.llm.exchanges import total
from reportlib.llm.failure import LIMITS, NON_RESUMABLE, ModelFailure
from reportlib.llm.reply import Reply, ToolCall, json_object
from reportlib.llm.session import ModelSession, span_attributes
from reportlib.llm.tools import Tool, ToolError, explain
from reportlib.report import ModelUse
from reportlib.storage import fingerprint

REPAIRS = 2
CALLS_PER_TURN = 12

# Keeps what verifies in an answer, and says what is wrong with the rest.
Validate = Callable[[dict[str, Any]], list[str]]


class Agent:
    """One step's work with a model. With no tools, it asks in JSON mode. `withheld` is a reason to ask nothing."""

    def __init__(
        self,
        session: ModelSession,
        step: str,
        instructions: str,
        tools: Sequence[Tool] = (),
        withheld: ModelFailure | None = None,
    ) -> None:
        self.session, self.step, self.instructions = session, step, instructions
        self.tools = {tool.name: tool for tool in tools}
        self.failure: ModelFailure | None = None
        self._withheld = withheld
        self._conversations: list[Conversation] = []
        self._tool_errors: Counter[str] = Counter()
        self._limit_hit: str | None = None

    def run(self, question: Callable[[], str], validate: Validate) -> bool:
        """Ask the step's model, and then the fallback what is still open. True if all of it was answered."""
        if self._withheld:
            self.failure = self._withheld
            return False
        abandoned: list[Conversation] = []
        for endpoint in self.session.settings.endpoints(self.step):
            conversation = Conversation(endpoint, self.instructions, question(), self.tools.values())
            self._conversations.append(conversation)
            attributes = span_attributes("invoke_agent", endpoint) | {"gen_ai.agent.name": self.step}
            try:
                with tracing.span(f"invoke_agent {self.step}", attributes):
                    self._run_conversation(conversation, validate)
                return True
            except ModelFailure as error:
                failure = error
            if failure.kind in LIMITS:
                self._limit_hit = failure.kind
            if failure.kind in NON_RESUMABLE:
                abandoned.append(conversation)
        self.failure = failure
        self.session.mark_failed(exchange for conversation in abandoned for exchange in conversation.exchanges)
        return False

    def first_request(self, question: str) -> dict[str, Any]:
        endpoint = self.session.settings.endpoints(self.step)[0]
        return Conversation(endpoint, self.instructions, question, self.tools.values()).request

    def _run_conversation(self, conversation: Conversation, validate: Validate) -> None:
        turns, repairs = self.session.settings.limits.turns, 0
        asked: Counter[str] = Counter()
        for turns_left in reversed(range(turns)):
            exchange = self.session.complete(self.step, conversation.endpoint, conversation.request)
            calls = conversation.add_reply(exchange)
            if exchange.reply.is_all_reasoning:
                self._limit_hit = "reasoning"
            if exchange.reply.finish_reason == "content_filter":
                raise ModelFailure("filtered")
            if calls:
                asked.update({call.signature for call in calls})
                if max(asked.values()) >= 3:
                    raise ModelFailure("repeated_call")
                self._add_tool_results(conversation, calls, one_turn_left=turns_left == 1)
            elif problems := _problems(exchange.reply, validate):
                repairs += 1
                if repairs > REPAIRS:
                    raise ModelFailure("unverified")
                listed = "".join(f"- {problem}\n" for problem in problems[:20])
                conversation.add_user_message(
                    f"Your answer has these problems:\n{listed}Mend them, and send the JSON object again."
                )
            else:
                return
        raise ModelFailure("turns", limit=turns)

    def _add_tool_results(self, conversation: Conversation, calls: Sequence[ToolCall], one_turn_left: bool) -> None:
        warning = "\nOne turn is left: call no more tools, and answer now." if one_turn_left else ""
        for number, call in enumerate(calls):
            result = self._call_tool(call) if number < CALLS_PER_TURN else "Error: too many calls in one turn."
            conversation.add_tool_result(call, result + warning)

    def _call_tool(self, call: ToolCall) -> str:
        name = call.name if call.name in self.tools else "unknown"  # an invented name goes into no report or trace
        attributes = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
        try:
            with tracing.span(f"execute_tool {name}", attributes):
                if name not in self.tools:
                    raise ToolError(f"There is no such tool. The tools are: {', '.join(self.tools)}.")
                return self.tools[name].call(call.arguments)
        except Exception as error:  # no error that a model's arguments cause may stop the report
            self._tool_errors[name] += 1
            return f"Error: {error if isinstance(error, ToolError) else 'The tool failed. Answer without it.'}"

    @property
    def use(self) -> ModelUse:
        """All the work behind the result, whether it was paid for in this run or replayed."""
        contracts = [tool.contract for tool in self.tools.values()]
        return total([exchange for talk in self._conversations for exchange in talk.exchanges]).model_copy(
            update={
                "prompt_hash": fingerprint(self.instructions, contracts),
                "prompt_chars": len(self.instructions) + sum(len(str(contract)) for contract in contracts),
                "tool_errors": dict(self._tool_errors),
                "limit_hit": self._limit_hit,
                "failure": self.failure and self.failure.reason(self.session.project.site.language),
            }
        )


def _problems(reply: Reply, validate: Validate) -> list[str]:
    if (answer := json_object(reply.message.content)) is None:
        cut_off = reply.finish_reason == "length"
        return ["It was cut off. Be briefer." if cut_off else "It is not one valid JSON object."]
    try:
        return validate(answer)
    except ValidationError as error:
        return explain(error)
