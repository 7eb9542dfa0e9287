"""One campaign and one cast of people, for the tests of the host and its pages."""

import html
from functools import cache

from django.contrib.auth.models import User
from django.test import Client
from django.utils.html import strip_tags
from rest_framework.test import APIClient

from campaign import drafts, store
from campaign.engine.forms import read_values
from campaign.engine.registry import RULESETS
from campaign.importing.files import read_texts
from campaign.importing.positions import read_opening, read_position
from campaign.models import Draft, Nation, Seat
from campaign.publishing import publish
from campaign.sheets import Pen
from campaign.stages import start_campaign
from economy.models import EconomyPoints

SHEET = "/campaigns/war/nations/germany/orders/"
DESK = "/admin/desk/war/"
API = "/api/v1/campaigns/war/"
HTMX = {"HX-Request": "true"}

USUAL = "grand_strategy"
PLAYERS = {"player": "germany", "teammate": "germany", "ally": "italy", "rival": "france"}
ARMED = ("germany", "france", "poland")


def words(page):
    """A page as it reads, in one line."""
    return " ".join(html.unescape(strip_tags(page.text.replace("<", " <"))).split())


@cache
def opening(ruleset=USUAL):
    return read_opening(RULESETS[ruleset])


@cache
def quick_opening(ruleset=USUAL):
    """Most of a test's time goes on units, so the usual game's are those of three nations."""
    if ruleset != USUAL:
        return opening(ruleset)
    tables = read_texts(RULESETS[USUAL].opening().folder)
    for name in ("units", "formations"):
        headings, *rows = tables[name].splitlines()
        tables[name] = "\n".join([headings, *(row for row in rows if row.split(",")[1] in ARMED)])
    position = read_position(tables)
    position.result = cache(position.result)
    return position


def players_of(ruleset):
    """Each player's nation. A ruleset with two powers has no ally."""
    if ruleset == USUAL:
        return PLAYERS
    first, *others = (one.key for one in opening(ruleset).all(Nation) if not one.neutral)
    return {"player": first, "teammate": first} | dict(zip(("rival", "ally"), others, strict=False))


class Game:
    """The rival is also the site's superuser, which must give no sight into the campaign."""

    def __init__(self, slug="war", ruleset=USUAL, position=None):
        self.players = players_of(ruleset)
        details = {"slug": slug, "name": "The War", "secret": "s", "caretaking": "nobody"}
        self.pk = start_campaign(position or quick_opening(ruleset), self.user("gm"), **details).pk
        for name, nation in self.players.items():
            Seat.objects.create(campaign_id=self.pk, user=self.user(name), nations=[nation])
        Seat.objects.create(campaign_id=self.pk, user=self.user("observer"), role="observer")

    @staticmethod
    def user(name):
        flags = dict.fromkeys(("is_staff", "is_superuser"), name == "rival")
        defaults = {"email": f"{name}@example.invalid", **flags}
        return User.objects.get_or_create(username=name, defaults=defaults)[0]

    def seat(self, name):
        return Seat.objects.get(campaign=self.pk, user__username=name)

    def browser(self, name):
        if name == "other-gm" and not self.user(name).seats.exists():
            start_campaign(quick_opening(), self.user(name), slug="other", name="Another War")
        client = Client()
        client.force_login(self.user(name))
        return client

    def program(self, name):
        return APIClient(headers={"Authorization": f"Bearer {self.seat(name).issue_token()}"})

    @property
    def campaign(self):
        return store.fetch(self.pk)

    @property
    def world(self):
        return store.current_world(self.campaign)

    @property
    def stage(self):
        return {"stage": self.campaign.stage.code}

    def reserves(self, nation="germany"):
        return EconomyPoints.of(self.world, nation).amount

    def pen(self, nation="germany", **options):
        campaign = self.campaign
        return Pen(campaign, nation, campaign.stage.code, **options)

    def lines(self, nation="germany"):
        return self.pen(nation).sheet.lines

    def order(self, nation, name, /, **typed):
        pen = self.pen(nation, by_gm=nation == "gm")
        kind = (pen.order_types | pen.declaration_types)[name]
        return pen.give(kind, read_values(kind, pen.view, nation, typed))

    def resolve(self):
        draft = drafts.request_draft(self.pk, self.campaign.stage.code)
        drafts.run(draft.pk)
        return Draft.objects.get(pk=draft.pk)

    def play(self):
        publish(self.pk, self.resolve().pk)


def first_topic(game):
    topics = game.pen().order_types["research-list"].inputs["topics"]
    return next(iter(topics.options(game.world, "germany")))
