"""Every route of the URL configuration, with its blanks filled in from a campaign."""

import re
from functools import cache
from itertools import product

from django.apps import apps
from django.urls import URLResolver, get_resolver

from campaign.models import Draft, Entry, Row
from campaign.models.stages import Attachment
from campaign.rulebook import rules_of
from military.models.battles import Battle

BLANK = re.compile(r"<(\w+)>")
ABSENT = "987654"
"""Names nothing, and fits every kind of blank."""
HERS, HIS = "the-rivals", "the-players"
"""The codes that `histories` gives to the rival's threads and plans, and to the player's."""


def _walk(patterns, start="/"):
    for one in patterns:
        if isinstance(one, URLResolver):
            yield from _walk(one.url_patterns, start + str(one.pattern))
        else:
            route = re.sub(r"\(\?P(<\w+>)[^)]*\)|[$^]", r"\1", start + str(one.pattern))
            yield re.sub(r"<\w+:", "<", route), one.callback


@cache
def views():
    """By route, such as /campaigns/<slug>/nations/<key>/."""
    return dict(_walk(get_resolver().url_patterns))


def ruleset_of(route):
    """The one ruleset that has this route, or "" for a route that is written once for all."""
    package, name, *_ = views()[route].__module__.split(".")
    return name if package == "rulesets" else ""


def one_of_each_sight(tables):
    """The first of those whose rows, and whose columns, are hidden in the same way."""
    ways = {}
    for model in tables:
        hidden = frozenset(column.seen_by for column in model.table().columns)
        ways.setdefault((model.seen_by, len(hidden) > 1), model)
    return list(ways.values())


def admin_of(model):
    return f"/admin/{model._meta.app_label}/{model._meta.model_name}/"


def routes(table):
    """One class of admin serves every table of state, so `table` stands for them all."""
    others = [one for one in apps.get_models() if issubclass(one, Row) and one is not table]
    return [route for route in views() if not route.startswith(tuple(map(admin_of, others)))]


def blanks_of(route):
    """Each is known by the word before it, as in "tables/<name>"."""
    found = []
    for blank in BLANK.finditer(route):
        words = re.findall(r"[\w-]+", BLANK.sub("", route[: blank.start()]))
        found.append(f"{words[-1]}/{blank[0]}")
    return found


class Filler:
    """Fills blanks with what is there, or might be. The first value is the nation's own."""

    def __init__(self, game, nation, tables=()):
        campaign, world = game.campaign, game.world
        ruleset, first = campaign.ruleset, campaign.stages.earliest("turn").turn
        self.table = next(one for one in ruleset.tables if world.of(one, nation) and _kept(one))
        row = world.of(self.table, nation)[0].key
        codes = [HERS, HIS] if nation == game.players["rival"] else [HIS, HERS]
        fought = world.all(Battle) if Battle in ruleset.tables else []
        battles = [one.key for one in fought if nation in one.owners() and not one.over][:1]
        files = Attachment.objects.filter(campaign=campaign, nation=nation)
        book = next(iter(ruleset.settings.declared()))
        draft = Draft.objects.filter(stage=campaign.stage).first()
        entry = Entry.objects.filter(campaign=campaign).first()
        self.values = {}
        for blanks, values in {
            "nations/<key> reports/<key> orders/<key>": [nation],
            "tables/<name> state/<name>": [one.table().name for one in tables or ruleset.tables],
            "records/<name> import/<name>": [self.table.table().name],
            "records/<key> rows/<key> tables/<key>": [row],
            "rules/<name>": list(rules_of(ruleset.name))[:1],
            "settings/<name>": [book],
            "dice/<turn> reports/<turn>": [first, first + 1],
            "turns/<turn>": [world.now],
            "reports/<part> reports/<attempt> receipts/<number> files/<number>": [1],
            "orders/<number>": [line["number"] for line in game.lines(nation)[:1]] or [1],
            "lines/<number>": [1_000_001],
            "questions/<index> rolls/<index>": [0],
            "rewind/<first>": [2],
            "messages/<code> threads/<code> plans/<code> posts/<post> token/<digest>": codes,
            "calendars/<code> invitations/<code> import/<code> confirm/<code>": codes[:1],
            "password/<uidb64> password/<token> admin/<url>": [ABSENT],
            "attachments/<digest>": [file.digest for file in files[:1]] or [ABSENT],
            "battles/<battle> battles/<battle_key> battles/<key>": battles or [ABSENT],
            "drafts/<draft_id>": [draft.pk if draft else ABSENT],
            "mistakes/<entry_id>": [entry.pk if entry else ABSENT],
            "people/<seat_id>": [game.seat("player").pk],
            "user/<id> user/<object_id>": [game.user("player").pk],
            "campaign/<object_id>": [game.pk],
            "campaign/<suffix>": ["xlsx"],
            "admin/<app_label>": ["campaign"],
        }.items():
            self.values |= dict.fromkeys(blanks.split(), values)

    def choices(self, route):
        found = []
        for blank in blanks_of(route):
            values = ["war"] if blank.endswith("<slug>") else self.values.get(blank)
            assert values, f"To try {route}, add “{blank}” to Filler, in {__file__}."
            found.append(values)
        return found

    def every(self, route):
        return [filled(route, values) for values in product(*self.choices(route))]

    def first(self, route, absent=None):
        """`absent` is the place of a blank to fill with what does not exist."""
        values = [values[0] for values in self.choices(route)]
        if absent is not None:
            values[absent] = ABSENT
        return filled(route, values)


def _kept(model):
    """A table whose rows only their owners see."""
    return model.seen_by.name == "OWNER"


def filled(route, values):
    values = iter(values)
    return BLANK.sub(lambda _: str(next(values)), route)
