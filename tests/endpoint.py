"""A local OpenAI-compatible endpoint that answers from a script, and is as strict about requests as DeepSeek.

    with Endpoint(refuse(503), calls(("query_shift_log", {"keywords": "模具"})), then=diligent) as endpoint:
        site["model"] = endpoint.settings
        ...
        endpoint.requests       # the bodies that it received

A step of the script is a Response, a dict (sent as the JSON answer), a str (sent as the content), or a function from
the request's body to one of those. It tests the protocol and the guards: its score says nothing of any model.
"""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {
    "prompt_tokens": 1000,
    "completion_tokens": 100,
    "prompt_cache_hit_tokens": 600,
    "prompt_tokens_details": {"cached_tokens": 600},
}


@dataclass
class Response:
    body: object = ""  # text, or anything to send as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)
    queued: float = 0  # seconds of blank lines before the body


def says(content, finish="stop", usage=USAGE, **message):
    content = content if content is None or isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    message = {"role": "assistant", "content": content, "reasoning_content": "Let me think."} | message
    choice = {"index": 0, "message": message, "finish_reason": finish}
    return Response(
        {"id": "1", "object": "chat.completion", "model": "scripted-1", "choices": [choice], "usage": usage}
    )


def calls(*named_arguments):
    made = [
        {"name": name, "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments)}
        for name, arguments in named_arguments
    ]
    tool_calls = [{"id": f"call_{n}", "type": "function", "function": call} for n, call in enumerate(made)]
    return says(None, "tool_calls", tool_calls=tool_calls)


def refuse(status, message="No.", **headers):
    return Response({"error": {"message": message}}, status, {k.replace("_", "-"): v for k, v in headers.items()})


def hangs(seconds=600):
    return Response(says({}).body, queued=seconds)


def records(request, role="user"):
    """The JSON lines in a request's messages."""
    lines = [line for m in request["messages"] if m["role"] == role for line in m["content"].split("\n")]
    return [json.loads(line) for line in lines if line.startswith('{"')]


def groups(request):
    """Each group of an attribution request: its anomalies' ids, and the notes fetched for it."""
    found = []
    for record in records(request):
        if "anomalies" in record:
            found.append(([anomaly["id"] for anomaly in record["anomalies"]], []))
        elif "record_id" in record:
            found[-1][1].append(record)
    return found


def finding(ids, note=None, **cause):
    if note is None:
        return {"anomaly_ids": ids, "status": "insufficient_evidence", "causes": [], "leads": []}
    evidence = [{"record_id": note["record_id"], "quote": note["text"]}]
    cause = {"role": "primary", "category": "equipment", "text": note["text"], "evidence": evidence} | cause
    return {"anomaly_ids": ids, "status": "explained", "causes": [cause], "leads": []}


def drafts(request):
    """A draft made of the facts offered."""
    names = [record["fact"] for record in records(request) if "fact" in record]
    findings = sorted({name.split(".")[0] for name in names if re.match(r"F\d+\.", name)})
    metrics = [name for name in names if "." not in name and name not in ("factory", "week")]
    return {
        "title": "{factory} {week} (scripted)",
        "overview": " ".join(f"{{{name}}}" for name in metrics[:2]) + " (scripted)",
        "anomalies": {key: f"{{{key}.what}} {{{key}.why}} (scripted)" for key in findings},
        "focus": {key: f"{{{key}.where}} (scripted)" for key in findings},
    }


def abstains(request):
    """Finds no cause for anything."""
    return {"findings": [finding(ids) for ids, _ in groups(request)]} if "tools" in request else drafts(request)


def diligent(request):
    """Cites each group's first note, and takes back whatever it is told is wrong."""
    if "tools" not in request or "has these problems" in request["messages"][-1]["content"]:
        return abstains(request)
    return {"findings": [finding(ids, notes[0] if notes else None) for ids, notes in groups(request)]}


def objection(request):
    """Why DeepSeek would answer 400."""
    messages = request["messages"]
    mode = request.get("response_format", {}).get("type")
    thinking = request.get("thinking") != {"type": "disabled"}
    if mode == "json_schema":
        return "This response_format type is unavailable"
    if mode == "json_object" and "json" not in str(messages):
        return "The prompt must contain the word json"
    if thinking and request.get("tool_choice", "auto") != "auto":
        return "A forced tool_choice is not supported while thinking"
    if any(tool["function"].get("strict") for tool in request.get("tools", ())):
        return "Strict tools need /beta"
    owed = []
    for message in messages:
        if message["role"] == "tool":
            if message["tool_call_id"] not in owed:
                return "A tool message must answer a call"
            owed.remove(message["tool_call_id"])
        elif owed:
            break
        elif message["role"] == "assistant":
            if thinking and "tools" in request and "reasoning_content" not in message:
                return "The reasoning_content must be passed back"
            if not message.get("content") and not message.get("tool_calls"):
                return "An assistant message needs content or tool calls"
            owed = [call["id"] for call in message.get("tool_calls", ())]
    return "Each tool call needs a tool message" if owed else None


class Endpoint:
    def __init__(self, *script, then=diligent, key=None):
        self.script, self.then, self.key = list(script), then, key
        self.requests, self.headers, self.objections = [], [], []
        self.closing = threading.Event()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.endpoint = self
        self.url = f"http://127.0.0.1:{self.server.server_port}/v1"

    @property
    def settings(self):
        """A model block for site.yaml."""
        return {"base_url": self.url, "api_key_env": "TEST_MODEL_KEY" if self.key else None}

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()

    def respond(self, request, headers):
        self.requests.append(request)
        self.headers.append(headers)
        if self.key and headers.get("authorization") != f"Bearer {self.key}":
            return refuse(401, f"Authentication fails: {headers.get('authorization')} is invalid")
        if reason := objection(request):
            self.objections.append(reason)
            return refuse(400, reason)
        step = self.script.pop(0) if self.script else self.then
        step = step(request) if callable(step) else step
        return step if isinstance(step, Response) else says(step)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server.endpoint
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response = endpoint.respond(request, {name.lower(): value for name, value in self.headers.items()})
        with suppress(OSError):  # the client may have given up
            self.send_response(response.status)
            for name, value in ({"Content-Type": "application/json"} | response.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            for _ in range(round(response.queued / 0.05)):
                self.wfile.write(b"\n")
                if endpoint.closing.wait(0.05):
                    return
            self.wfile.write((response.body if isinstance(response.body, str) else json.dumps(response.body)).encode())

    def log_message(self, *args):
        pass
