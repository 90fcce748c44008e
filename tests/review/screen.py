"""A panel, worked as the browser's script would work it."""

import json

from bs4 import BeautifulSoup

from reportlib.outputs import ReportId
from reportlib.review.panel import Panel
from reportlib.review.session import ReviewSession
from tests.edits.site import FACTORY, WEEK


class Screen:
    def __init__(self, site, week=WEEK):
        self.open(ReviewSession(site.project, ReportId(week, FACTORY), site.snapshot(week)))

    @classmethod
    def on(cls, project, report_id):
        screen = cls.__new__(cls)
        screen.open(ReviewSession(project, report_id, None))
        return screen

    def open(self, session):
        self.panel, self.page = Panel(session), BeautifulSoup('<div data-region="panel"></div>', "html.parser")
        self.send({"do": "draw"})

    def send(self, event):
        self.reply = self.panel.handle(event)
        for name, html in self.reply["html"].items():
            region = self.page.select_one(f"[data-region={name}]")
            region.clear()
            region.append(BeautifulSoup(html, "html.parser"))
        return self.panel.session.report

    def click(self, label, **more):
        button = next(button for button in self.page.select("button") if label in button.text)
        return self.send(json.loads(button["data-event"]) | more)

    def field(self, name, which=0):
        """`which` is its position among the fields of that name, or a part of the draft."""
        if isinstance(which, str):
            return self.page.select_one(f'[data-part={which}] [name="{name}"]')
        return self.page.select(f'[name="{name}"]')[which]

    def type(self, name, value, which=0):
        self.send(json.loads(self.field(name, which)["data-event"]) | {"value": value})

    def value(self, name, which=0):
        self.send({"do": "look", "field": "more", "value": 0})  # draws everything again
        field = self.field(name, which)
        return field.text.removeprefix("\n") if field.name == "textarea" else field["value"]

    def save(self):
        return self.send({"do": "save"})

    @property
    def text(self):
        return self.page.text

    @property
    def status(self):
        return self.page.select_one(".status").text
