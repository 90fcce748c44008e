"""A function that a model may call, with typed arguments."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from reportlib.llm.reply import json_object


class ToolError(Exception):
    """A bad call. The message tells the model what to do instead."""


def explain(error: ValidationError) -> list[str]:
    return [f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors()[:5]]


class _PlainSchema(GenerateJsonSchema):
    """With no titles, defaults or nulls: they cost tokens, and small servers fail on `anyOf`."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]
    function: Callable[[Any], str]  # takes an instance of `arguments`

    @property
    def contract(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema(schema_generator=_PlainSchema)
        del schema["title"]
        return {
            "type": "function",
            "function": {"name": self.name, "description": self.description, "parameters": schema},
        }

    def call(self, arguments: str) -> str:
        names = ", ".join(self.arguments.model_fields)
        if (given := json_object(arguments or "{}")) is None:
            raise ToolError(f"The arguments are not a JSON object. Send one with these keys: {names}.")
        try:
            parsed = self.arguments.model_validate(given)
        except ValidationError as error:
            raise ToolError(f"{'; '.join(explain(error))}. The arguments are: {names}.") from None
        return self.function(parsed)
