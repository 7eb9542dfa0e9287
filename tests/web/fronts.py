"""A month that waits for a battle, and its pages as a browser has them."""

from dataclasses import replace
from html import unescape
from html.parser import HTMLParser

from campaign.engine.registry import RULESETS
from military.fighting import Fighting
from tests import cast
from tests.runner.positions import position_of
from tests.runner.reading import SHIPPED, Case

BATTLE = f"{cast.DESK}battles/1-west/"


def tab(nation):
    return f"/campaigns/war/nations/{nation}/battles/"


def text(response):
    return unescape(response.content.decode())


def front(**tables):
    case = Case("front", SHIPPED / cast.USUAL / "front.yaml", {"base": "front", "position": tables})
    game = cast.Game(position=position_of(case))
    game.play()
    return game


def fight_with(monkeypatch, **changes):
    ruleset = RULESETS[cast.USUAL]
    features = [replace(ruleset.feature(Fighting), **changes)]
    monkeypatch.setitem(RULESETS, cast.USUAL, replace(ruleset, features=features))


class Tab(HTMLParser):
    """A page left open: the form that holds a certain button, with its values as they stand."""

    def __init__(self, response, button):
        super().__init__()
        self.client, self.forms, self.inside = response.client, [], None
        self.feed(response.content.decode())
        self.form = next(form for form in self.forms if button in form["buttons"])
        self.values = self.form["values"] | self.form["buttons"][button]
        self.action = self.form["action"] or response.request["PATH_INFO"]

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.forms.append({"action": given.get("action"), "values": {}, "buttons": {}})
        elif tag in ("select", "textarea", "button"):
            self.inside = tag, given
        elif tag == "option" and "selected" in given:
            self.forms[-1]["values"][self.inside[1]["name"]] = given["value"]
        elif tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            unsaid = "on" if "checked" in given else ""
            # Of the rows of a list, which share a name, the first is kept.
            self.forms[-1]["values"].setdefault(given["name"], given.get("value", unsaid))

    def handle_data(self, data):
        tag, given = self.inside or ("", {})
        if tag == "textarea":
            self.forms[-1]["values"][given["name"]] = data.removeprefix("\n")
        elif tag == "button":
            sent = {given["name"]: given.get("value", "")} if "name" in given else {}
            self.forms[-1]["buttons"][data.strip()] = sent

    def handle_endtag(self, tag):
        if self.inside and tag == self.inside[0]:
            self.inside = None

    def send(self, *typed, **more):
        values = self.values | {k: v for one in (*typed, more) for k, v in one.items()}
        sent = {name: value for name, value in values.items() if value is not None}
        return self.client.post(self.action, sent, follow=True)
