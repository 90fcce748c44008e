"""A chat completion, read leniently: servers differ in what they add and in what they leave out."""

import json
from contextlib import suppress
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    Field,
    model_validator,
)
from pydantic_core import from_json

Message = dict[str, Any]
_Count = Annotated[int, Field(ge=0, le=10**9)]


class Lenient(BaseModel, frozen=True, defer_build=True, validate_by_name=True, coerce_numbers_to_str=True):
    """Something that a model wrote. Unknown keys are ignored, and null means absent."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


def json_object(text: str) -> dict[str, Any] | None:
    """The JSON object in a text, whatever fence, prose or reasoning surrounds it."""
    text = text.rpartition("</think>")[2]
    with suppress(ValueError):
        found: dict[str, Any] = from_json(text[text.index("{") : text.rindex("}") + 1], allow_inf_nan=False)
        return found
    return None


def _as_text(given: object) -> object:
    return json.dumps(given, ensure_ascii=False) if isinstance(given, dict | list) else given or ""


def _join_parts(given: object) -> object:
    if isinstance(given, list):
        return "".join(str(part.get("text", "")) for part in given if isinstance(part, dict))
    return given


class ToolCall(Lenient, frozen=True, extra="allow"):
    """Fields that are not known are kept, as in Answer, so that they can be sent back."""

    id: str = ""
    name: Annotated[str, BeforeValidator(_as_text)] = Field("", validation_alias=AliasPath("function", "name"))
    arguments: Annotated[str, BeforeValidator(_as_text)] = Field(
        "", validation_alias=AliasPath("function", "arguments")
    )

    @property
    def signature(self) -> str:
        """The same for two calls that differ only in spacing or in the order of their keys."""
        return json.dumps([self.name, json_object(self.arguments) or self.arguments], sort_keys=True)


class Answer(Lenient, frozen=True, extra="allow"):
    content: Annotated[str, BeforeValidator(_join_parts)] = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning_content: str | None = None  # DeepSeek
    reasoning: str | None = None  # vLLM


class Usage(Lenient, frozen=True):
    prompt_tokens: _Count | None = None
    completion_tokens: _Count = 0
    cached_tokens: _Count | None = Field(
        None,
        validation_alias=AliasChoices("prompt_cache_hit_tokens", AliasPath("prompt_tokens_details", "cached_tokens")),
    )


class Reply(Lenient, frozen=True):
    model: Annotated[str, AfterValidator(lambda name: " ".join(name.split())[:100])] = ""  # the report prints it
    message: Answer = Field(validation_alias=AliasPath("choices", 0, "message"))
    finish_reason: str | None = Field(None, validation_alias=AliasPath("choices", 0, "finish_reason"))
    usage: Usage = Usage()

    @property
    def is_all_reasoning(self) -> bool:
        """The reply's length was used up before the answer began."""
        answer = self.message
        thought = answer.reasoning_content or answer.reasoning
        return self.finish_reason == "length" and bool(thought) and not (answer.content.strip() or answer.tool_calls)
