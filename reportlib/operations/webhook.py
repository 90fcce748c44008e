"""A short text to a chat group's bot, or to anything that takes JSON."""

import base64
import hmac
import time
from collections.abc import Sequence
from typing import Any

import httpx2

from reportlib.errors import InputError, RunError
from reportlib.network import proxy_exceptions
from reportlib.settings import Project
from reportlib.tracing import redact

# WeCom takes 4,096 bytes of markdown but 2,048 of plain text, and only plain text leaves users' names as they are.
MOST_BYTES = 2048
TIMEOUT_SECONDS = 10
_SHORTEST_KEY = 6
# Feishu refuses messages around each hour and half hour, which is when deadlines and cron lines fall.
_FEISHU_THROTTLED = "code 11232:"
WAITS_SECONDS = (3, 10, 30)


def post(project: Project, text: str, keys: Sequence[str] = ()) -> None:
    """Raises RunError unless the receiver took it. No message here has the URL in it: the URL is the secret."""
    settings = project.site.operations.alerts
    if settings is None:
        raise InputError("site.yaml has no operations.alerts. Add its url and kind.")
    text = text.encode()[:MOST_BYTES].decode(errors="ignore")
    secret = project.expand(settings.secret) if settings.secret else None
    body: dict[str, Any] = {"msgtype": "text", "text": {"content": text}}
    query: dict[str, str] = {}
    if settings.kind == "json":
        body = {"format_version": 1, "text": text, "alerts": list(keys)}
    elif settings.kind == "feishu":
        body = {"msg_type": "text", "content": {"text": text.replace("<", "＜")}}  # or <at …> would be markup
        if secret:
            stamp = str(int(time.time()))
            body |= {"timestamp": stamp, "sign": _sign(key=f"{stamp}\n{secret}", message="")}
    elif settings.kind == "dingtalk" and secret:
        stamp = str(int(time.time() * 1000))
        query = {"timestamp": stamp, "sign": _sign(key=secret, message=f"{stamp}\n{secret}")}

    try:
        url = httpx2.URL(project.expand(settings.url))
        refusal = _deliver(url.copy_merge_params(query) if query else url, body, settings.kind)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        refusal = type(error).__name__
    else:
        for key in (*url.params.values(), url.path.rpartition("/")[2]):  # a receiver may quote the key that it refuses
            if refusal and len(key) >= _SHORTEST_KEY:
                refusal = refusal.replace(key, "***")
    if refusal:
        raise RunError(f"The alert was not delivered ({redact(project, refusal)}). Check operations.alerts.")


def _deliver(url: httpx2.URL, body: dict[str, Any], kind: str) -> str | None:
    """Why the message was refused, if it was. One that is throttled is sent again."""
    with httpx2.Client(timeout=TIMEOUT_SECONDS, mounts=proxy_exceptions(str(url))) as client:
        for wait in (0, *WAITS_SECONDS):
            time.sleep(wait)
            refusal = _refusal(client.post(url, json=body), kind)
            if not (refusal or "").startswith((_FEISHU_THROTTLED, "HTTP 429")):
                break
    return refusal


def _sign(key: str, message: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


def _refusal(reply: httpx2.Response, kind: str) -> str | None:
    if not reply.is_success:
        return f"HTTP {reply.status_code}"
    try:
        answer = reply.json()
    except ValueError:
        answer = None
    # The chat services report errors with HTTP 200, and a proxy's sign-in page is a 200 too.
    fields = answer if isinstance(answer, dict) else {}
    if kind == "json":  # a chat bot that was given the wrong kind still answers in its own way
        return f"errcode {fields['errcode']}" if fields.get("errcode") else None
    code, reason = ("code", "msg") if kind == "feishu" else ("errcode", "errmsg")
    if code not in fields:
        return f"the answer is not {kind}'s"
    return f"{code} {fields[code]}: {str(fields.get(reason))[:200]}" if fields[code] else None
