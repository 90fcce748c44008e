"""The panel in a browser, for `reportlib review`. It listens on loopback only, and answers only to its token."""

import asyncio
import json
import secrets
from collections.abc import Callable

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketHandler

from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import ReportId
from reportlib.review.panel import Panel
from reportlib.review.session import ReviewSession
from reportlib.review.view import templates
from reportlib.settings import Project
from reportlib.week import Week

say = catalog(__file__)

_HOST = "127.0.0.1"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-src blob:; connect-src 'self'"


def first_to_review(project: Project, week: Week) -> ReportId:
    """The first draft, or else the first approved report."""
    made = {key: header.status for key in project.report_ids(week) if (header := project.store.current(key).header())}
    if not made:
        raise InputError(f"There is no report for {week}. Make the drafts with `reportlib run --week {week}`.")
    return min(made, key=lambda key: made[key] == "approved")


class _Guarded(RequestHandler):
    def prepare(self) -> None:
        if not secrets.compare_digest(self.get_query_argument("token", "").encode(), self.settings["token"].encode()):
            raise HTTPError(403)


class _Page(_Guarded):
    def get(self) -> None:
        language, nonce = self.settings["project"].site.language, secrets.token_hex()
        self.set_header("Content-Security-Policy", f"{_POLICY}; script-src 'nonce-{nonce}'")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")
        title = say(language, "page_title", week=self.settings["week"])
        self.write(templates().get_template("browser.html").render(language=language, title=title, nonce=nonce))


class _Events(_Guarded, WebSocketHandler):
    """One browser tab. Tornado refuses a page from another origin."""

    def open(self, *_: str, **__: str) -> None:
        project, week = self.settings["project"], self.settings["week"]
        self._panel = Panel(ReviewSession(project, first_to_review(project, week), None), project.report_ids(week))

    def on_message(self, message: str | bytes) -> None:
        self.write_message(self._panel.handle(json.loads(message)))


async def serve(project: Project, week: Week, port: int, on_ready: Callable[[str], None]) -> None:
    """Until it is interrupted. `on_ready` gets the page's address. Port 0 is any free one."""
    ReviewSession(project, first_to_review(project, week), None)  # so that an error is shown in the terminal
    token, sockets = secrets.token_urlsafe(), bind_sockets(port, _HOST)
    settings = {"project": project, "week": week, "token": token}
    # No log of requests, since each has the token in it.
    application = Application([("/", _Page), ("/events", _Events)], log_function=lambda _: None, **settings)  # type: ignore[arg-type]
    HTTPServer(application).add_sockets(sockets)
    on_ready(f"http://{_HOST}:{sockets[0].getsockname()[1]}/?token={token}")
    await asyncio.Event().wait()
