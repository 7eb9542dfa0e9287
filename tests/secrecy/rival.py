"""All that reaches the cast's rival, in any ruleset, for comparing two worlds."""

import os
from contextlib import contextmanager
from itertools import takewhile
from operator import eq
from random import Random
from types import SimpleNamespace
from unittest import mock
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from django.core import mail
from django.db import transaction
from django.urls import resolve

from campaign import outbox
from campaign.models import Letter, Place, Report
from campaign.models.columns import SeenBy
from campaign.reports.layouts import as_html, as_text
from campaign.sight import Sight
from tests.cast import API, HTMX
from tests.secrecy.reading import forms, links, unpacked, whole
from tests.secrecy.routes import Filler, blanks_of, one_of_each_sight, routes, ruleset_of, views

ROW_IDS = ("_id>", "<id>")
SLOW_AND_THE_SAME_FOR_ALL = "/api/v1/schema/"
AT_A_GLANCE = (
    *("", "gazette/", "dice/", "~", "~orders/", "~map/", "~forces/", "~deals/", "~battles/"),
    *(API + path for path in ("", "state/", "ledger/", "news/", "reports/")),
)
"""The fullest pages and replies. ~ stands for her nation."""
EVERY_SO_MANY_FORMS = 12


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def fixed_tokens():
    """A table's stamp stays random, since each process keeps its copies by that."""
    stamps = SimpleNamespace(token_hex=lambda size: os.urandom(size).hex())
    with (
        mock.patch("secrets.token_bytes", Random(1).randbytes),
        mock.patch("campaign.store.secrets", stamps),
    ):
        yield


def methods_of(route):
    api = getattr(views()[route], "cls", None)
    names = api.http_method_names if api else ["get", "post"]
    return [name for name in names if name not in ("head", "options", "trace")]


class Rival:
    """Asks for things, and notes each reply in `got`.

    Unless `thorough`, she samples the tables and the order forms, each of which has one view.
    The API's state and its order types still give her all their rows and choices.
    """

    def __init__(self, game, thorough):
        self.game, self.nation, self.got = game, game.players["rival"], {}
        self.home, self.stage = f"/campaigns/war/nations/{self.nation}/", game.stage
        ruleset, self.thorough = game.campaign.ruleset, thorough
        self.tables = ruleset.tables if thorough else one_of_each_sight(ruleset.tables)
        self.filler, self.browser = Filler(game, self.nation, self.tables), game.browser("rival")
        self.routes = [
            route
            for route in routes(self.filler.table)
            if route != SLOW_AND_THE_SAME_FOR_ALL and ruleset_of(route) in ("", ruleset.name)
        ]
        self.program = None

    def ask(self, url, method="get", data=None, note="", **options):
        client = self.program if url.startswith(API.removesuffix("war/")) else self.browser
        if method == "get":
            text = whole(client.get(url, **options))
        else:
            with undone():
                text = whole(getattr(client, method)(url, data, **options))
        said = client.cookies.pop("messages", None)  # Or the next page would show them.
        if said and method != "get":
            text += said.value
        self.got[url if method == "get" and not note else f"{method} {url} {note}"] = text
        return text

    def open_routes(self, start):
        for route in self.routes:
            if route.startswith(start) and "get" in methods_of(route):
                for url in self.filler.every(route):
                    text = self.ask(url)
                    if any(blank.endswith(ROW_IDS) for blank in blanks_of(route)):
                        del self.got[url]
                        self.got[route] = text.replace(url, "")

    def open_order_forms(self):
        pen = self.game.pen(self.nation)
        names = list(pen.order_types | pen.declaration_types)
        for name in names if self.thorough else names[::EVERY_SO_MANY_FORMS]:
            self.ask(f"{self.home}orders/new/?type={name}", headers=HTMX)

    def look_into_the_players_things(self):
        """A row of each table of which she may see a part, a hidden one, and a place on the map."""
        game, player = self.game, self.game.players["player"]
        view, home = Sight.of_nation(self.nation).view(game.world), "/campaigns/war/"
        rows = game.world.of(self.filler.table, player)[:1]
        for model in self.tables:
            if any(column.seen_by is not SeenBy.ALL for column in model.table().columns):
                rows += [row for row in view.all(model) if player in row.owners()][:1]
        for row in rows:
            self.ask(f"{home}tables/{row.table().name}/row/?{urlencode({'key': row.key})}")
        self.ask(f"{self.home}map/?line={player}:1")
        for place in [one for one in view.all(Place) if player in one.owners()][:1]:
            self.ask(f"{self.home}map/?spot={place.key}")
            self.ask(f"{API}nations/{self.nation}/offers/?spot={place.key}")

    def follow_links(self):
        """One for each page and set of parameters."""
        seen = set()
        for url, page in list(self.got.items()):
            for link in links(url, page):
                parts = urlsplit(link)
                if parts.path.startswith("/campaigns/") and link not in self.got:
                    shape = resolve(parts.path).route, *sorted(dict(parse_qsl(parts.query)))
                    if shape not in seen:
                        seen.add(shape)
                        self.ask(link)

    def send_forms(self):
        """Each once. An order's form is also sent empty, and for its forecast."""
        seen = set()
        for url, page in list(self.got.items()):
            for method, target, data in forms(url, page):
                parts, verb = urlsplit(target), data.get("do", "").partition(" ")[0]
                if method != "post" or not parts.path.startswith("/campaigns/"):
                    continue
                if (shape := (resolve(parts.path).route, parts.query, verb)) not in seen:
                    seen.add(shape)
                    self.ask(target, "post", data, verb, headers=HTMX)

    def write_to_routes(self, start):
        """With too little, for the errors."""
        for route in self.routes:
            if route.startswith(start):
                for method in sorted({*methods_of(route)} - {"get"}):
                    self.ask(self.filler.first(route), method, self.stage)

    def use_the_api(self):
        self.program = self.game.program("rival")
        self.open_routes("/api/v1/campaigns/")
        first = self.game.campaign.stages.earliest("turn").turn
        for path in (f"state/?at_turn={first}", "ledger/?format=csv", "news/?format=csv"):
            self.ask(API + path)
        self.ask(f"{API}nations/{self.game.players['player']}/state/")

    def glance(self):
        self.program = self.game.program("rival")
        for path in AT_A_GLANCE:
            self.ask(urljoin("/campaigns/war/", path.replace("~", self.home)))

    def read_the_campaign(self):
        self.open_routes("/campaigns/")
        self.ask("/")
        self.use_the_api()
        self.look_into_the_players_things()

    def read_reports(self):
        for report in Report.objects.filter(nation=self.nation):
            self.got[report.title] = as_html(report) + as_text(report)


@contextmanager
def the_rival(game, thorough):
    """She leaves nothing written."""
    with undone(), fixed_tokens():
        yield (rival := Rival(game, thorough))
        rival.read_reports()
    assert rival.got[rival.home].startswith("200") and rival.got[f"{API}state/"].startswith("200")


def all_that_the_rival_can_get(game):
    """By address: every route of a campaign, for the tests of one feature's secrets."""
    with the_rival(game, thorough=False) as rival:
        rival.open_order_forms()
        rival.read_the_campaign()
    return rival.got


def what_the_rival_sees(game, thorough):
    """All of a campaign's pages and its API, or only the fullest."""
    with the_rival(game, thorough) as rival:
        rival.read_the_campaign() if thorough else rival.glance()
    return rival.got


def what_the_rival_can_provoke(game, thorough, *, beyond_the_rules):
    """Every page and the order forms. The clock must be fixed.

    `beyond_the_rules` adds the rest of the site, links, and the replies to all that she can send.
    """
    with the_rival(game, thorough) as rival:
        rival.open_order_forms()
        if not beyond_the_rules:
            rival.send_forms()
        rival.read_the_campaign()
        if beyond_the_rules:
            others = (
                one for one in rival.routes[1:] if not one.startswith(("/api/", "/campaigns/"))
            )
            rival.open_routes(tuple(others))
            rival.follow_links()
            rival.send_forms()
            rival.write_to_routes("/api/v1/campaigns/")
    return rival.got


def all_that_is_sent_out(game):
    """Her mail, and the calls to webhooks, which are read from the outbox and never made."""
    calls = Letter.objects.exclude(webhook=None).order_by("pk")
    sent = {"webhooks": "\n".join(call.text for call in calls)}
    calls.delete()
    mail.outbox.clear()
    outbox.send_due()
    hers = [letter for letter in mail.outbox if game.user("rival").email in letter.recipients()]
    for number, letter in enumerate(hers, 1):
        parts = [letter.subject, letter.body, *(part for part, _ in letter.alternatives)]
        sent[f"letter {number}"] = "\n".join(parts)
        for name, content, kind in letter.attachments:
            sent[f"attached to letter {number}: {name}"] = f"{kind}\n{unpacked(content)}"
    return sent


def differences(one, other):
    """Where two sets of replies first part, by address."""
    found = {}
    for url in sorted(one.keys() | other.keys()):
        texts = [got.get(url, "Not asked for") for got in (one, other)]
        if texts[0] != texts[1]:
            bodies = [text.partition("\n")[2] for text in texts]
            texts = texts if bodies[0] == bodies[1] else bodies
            place = sum(1 for _ in takewhile(bool, map(eq, *texts)))
            found[url] = [text[max(0, place - 80) : place + 80] for text in texts]
    return found
