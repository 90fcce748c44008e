"""site.yaml: the model, where a site chooses to use one."""

from datetime import date
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from reportlib.errors import Mistake
from reportlib.network import is_local
from reportlib.storage import Document

GUIDANCE_FILE = "parameters/guidance.md"
_DEFAULT_HOST, _DEFAULT_KEY = "api.deepseek.com", "DEEPSEEK_API_KEY"


def _plain_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise Mistake(
            "write a whole address, such as https://api.deepseek.com or http://localhost:8000/v1.",
            "请填写完整的地址，例如 https://api.deepseek.com 或 http://localhost:8000/v1。",
        )
    if "@" in parts.netloc or parts.query:
        raise Mistake(
            "keep secrets out of the address. Name the key's variable in api_key_env.",
            "地址中不要写密钥。请在 api_key_env 中填写存放密钥的变量名。",
        )
    return url.rstrip("/").removesuffix("/chat/completions")


def _variable_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()):
        raise Mistake(
            "this is the name of a variable, such as DEEPSEEK_API_KEY. Put the key itself in .env.",
            "这里填写变量名，例如 DEEPSEEK_API_KEY。密钥本身请写在 .env 中。",
        )
    return name


BaseUrl = Annotated[str, AfterValidator(_plain_url)]
VariableName = Annotated[str, AfterValidator(_variable_name)]


class Endpoint(Document):
    """One model at one address."""

    base_url: BaseUrl = f"https://{_DEFAULT_HOST}"
    name: str = "deepseek-flash"
    api_key_env: VariableName | None = _DEFAULT_KEY
    timeout_seconds: PositiveFloat = 600  # the whole of one request
    max_tokens: PositiveInt | None = None  # of one reply, reasoning included; else the server's own limit
    extra_body: dict[str, JsonValue] = {}  # a vendor's own parameters

    @property
    def has_foreign_key(self) -> bool:
        """DeepSeek's key is named for another vendor, as when the whole default block is copied and then changed.
        A gateway on the plant's own network may be given it."""
        is_its_own = urlsplit(self.base_url).hostname == _DEFAULT_HOST or is_local(self.base_url)
        return self.api_key_env == _DEFAULT_KEY and not is_its_own


class OtherEndpoint(Endpoint):
    """What differs from the main model. A bare name will do."""

    @model_validator(mode="after")
    def _names_its_key(self) -> Self:
        if "base_url" in self.model_fields_set and "api_key_env" not in self.model_fields_set:
            raise Mistake(
                "another base_url needs its own api_key_env (or null), so that no key goes astray.",
                "另一个 base_url 需要自己的 api_key_env（或 null），以免密钥发错地方。",
            )
        return self


_Other = Annotated[OtherEndpoint | None, BeforeValidator(lambda v: {"name": v} if isinstance(v, str) else v)]


class Limits(Document):
    """Sized together, for a thinking model: see docs/models.md."""

    turns: PositiveInt = 8  # in one conversation; the rest are for one report
    tokens: PositiveInt = 500_000
    cost: PositiveFloat = 1  # US dollars
    seconds: PositiveFloat = 1200
    retries: NonNegativeInt = 3


class Price(Document):
    """US dollars per million tokens, at peak."""

    model: str
    since: date = Field(date.min, alias="from")
    cache_hit: NonNegativeFloat
    cache_miss: NonNegativeFloat
    output: NonNegativeFloat
    off_peak: Annotated[float, Field(ge=0, le=1)] = 1  # the share of those prices that is paid off peak


class ModelSettings(Endpoint):
    attribution: _Other = None
    drafting: _Other = None
    fallback: _Other = None
    limits: Limits = Limits()
    guidance: str = GUIDANCE_FILE  # instructions for the model, from the project folder
    mask: tuple[str, ...] = ()  # terms that never leave the machine
    prices: tuple[Price, ...] = ()
    public_holidays: tuple[date, ...] = ()  # China's, which are off peak

    @model_validator(mode="before")
    @classmethod
    def _default_key_is_for_the_default_host(cls, given: object) -> object:
        if (
            isinstance(given, dict)
            and "base_url" in given
            and urlsplit(str(given["base_url"])).hostname != _DEFAULT_HOST
        ):
            return {"api_key_env": None} | given
        return given

    def endpoints(self, step: str) -> list[Endpoint]:
        """The model for a step, and then the fallback if there is one."""
        first = self._resolve({"attribute": self.attribution, "draft": self.drafting}.get(step))
        second = self._resolve(self.fallback) if self.fallback else first
        return [first] if second == first else [first, second]

    def _resolve(self, other: OtherEndpoint | None) -> Endpoint:
        main = self.model_dump(include=set(Endpoint.model_fields))
        changes = other.model_dump(exclude_unset=True) if other else {}
        if changes.get("base_url", self.base_url) != self.base_url:
            del main["extra_body"]  # another vendor may reject these parameters with HTTP 400
        return Endpoint.model_validate(main | changes)
