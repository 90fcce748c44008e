"""One request through the openai package, under one deadline. Whatever goes wrong is a ModelFailure."""

import asyncio
from contextlib import suppress
from functools import cache
from typing import Any

import httpx2
import openai
from pydantic_core import to_json

from reportlib.llm.failure import ModelFailure
from reportlib.llm.reply import Reply
from reportlib.llm.stream import completion_of
from reportlib.network import proxy_exceptions, wait_at_most
from reportlib.settings.model import Endpoint

_HEADERS = {"accept": "application/json", "content-type": "application/json", "user-agent": "reportlib"}
_tls = cache(httpx2.create_ssl_context)  # loading the certificates is the slow part of making a client


def send(endpoint: Endpoint, key: str | None, request: dict[str, Any], seconds: float) -> Reply:
    def without_key(text: str) -> str:  # some servers quote it back; a local server's "x" is not a secret
        return text.replace(key, "[key]") if key and len(key) >= 8 else text

    try:
        body = _post_in_time(endpoint, key, request, seconds)
    except (TimeoutError, openai.APITimeoutError):
        raise ModelFailure("timeout", seconds=seconds) from None
    except openai.APIStatusError as error:
        raise _refusal(endpoint, error.response, _brief(without_key(error.response.text))) from None
    except Exception as error:  # the client lets through errors of its HTTP, TLS and proxy libraries
        raise ModelFailure("unreachable", detail=_brief(without_key(repr(error.__cause__ or error)))) from None
    try:
        # Written out again, since escapes could hide the key.
        return Reply.model_validate_json(without_key(to_json(completion_of(body)).decode()))
    except ValueError:
        raise ModelFailure("bad_reply", detail=_brief(without_key(body))) from None


def _post_in_time(endpoint: Endpoint, key: str | None, request: dict[str, Any], seconds: float) -> str:
    """The client's timeout is for each read, so a server that keeps sending blank lines never times out.
    The task is cancelled at the deadline instead.

    The task has a thread to itself, because a notebook's thread already runs an event loop.
    """
    # A stuck name look-up cannot be cancelled, only left behind.
    return wait_at_most(seconds + 1, lambda: asyncio.run(asyncio.wait_for(_post(endpoint, key, request), seconds)))


async def _post(endpoint: Endpoint, key: str | None, request: dict[str, Any]) -> str:
    async def own_headers_only(outgoing: httpx2.Request) -> None:
        # The client adds a key, an organization and headers from OPENAI_* variables, which are for another vendor.
        framing = {"host": outgoing.url.netloc.decode(), "content-length": str(len(outgoing.content))}
        outgoing.headers = httpx2.Headers(_HEADERS | framing)
        if key:
            outgoing.headers["authorization"] = f"Bearer {key}"

    http = httpx2.AsyncClient(
        event_hooks={"request": [own_headers_only]},
        follow_redirects=False,
        verify=_tls(),
        mounts=proxy_exceptions(endpoint.base_url),
    )
    async with openai.AsyncOpenAI(
        base_url=endpoint.base_url, api_key="unused", max_retries=0, timeout=None, http_client=http
    ) as client:
        # The raw reply, because the client's own parsing lets a bad 200 through in several shapes.
        return (await client.post("/chat/completions", body=request, cast_to=httpx2.Response)).text


def _refusal(endpoint: Endpoint, response: httpx2.Response, detail: str) -> ModelFailure:
    status = response.status_code
    # DashScope says so in a 400, and OpenAI in a 429.
    if status == 402 or '"Arrearage"' in response.text or '"insufficient_quota"' in response.text:
        return ModelFailure("no_balance", detail=detail)
    if status in (408, 409, 429) or status >= 500:
        wait = 0.0
        with suppress(ValueError):
            wait = float(response.headers.get("retry-after", 0))
        return ModelFailure("busy", status=f"HTTP {status}", detail=detail, retry_after=wait)
    if status in (401, 403):
        return ModelFailure(
            "bad_key" if endpoint.api_key_env else "key_needed", variable=endpoint.api_key_env, detail=detail
        )
    kind = "not_found" if status in (404, 405) or status < 400 else "refused"
    return ModelFailure(kind, status=status, detail=detail)


def _brief(text: str) -> str:
    return " ".join(text.split())[:300]
