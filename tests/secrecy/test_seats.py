"""Every route, as each of the cast. The rival is also the site's superuser."""

import re
from contextlib import contextmanager
from urllib.parse import unquote

from django.apps import apps
from django.contrib import admin
from django.db import connection
from django.test import Client
from rest_framework.test import APIClient

from campaign.models import Campaign, Entry, Roll, Row
from campaign.publishing import publish
from economy.models import Stock
from tests.cast import USUAL
from tests.secrecy import histories
from tests.secrecy.histories import SECRET
from tests.secrecy.reading import whole
from tests.secrecy.rival import SLOW_AND_THE_SAME_FOR_ALL, methods_of, undone
from tests.secrecy.routes import ABSENT, Filler, admin_of, blanks_of, routes, ruleset_of

GM = {"gm"}
TEAM = GM | {"player", "teammate"}
TABLE = TEAM | {"ally", "rival", "observer"}
MEMBERS = TABLE | {"other-gm", "stranger"}
ANYONE = MEMBERS | {"signed out"}
NEAREST_FIRST = (
    *("gm", "player", "teammate", "ally", "rival", "observer"),
    *("other-gm", "stranger", "signed out"),
)
CAMPAIGN = "(/api/v1)?/campaigns/<slug>/"

SEATS = {
    f"{CAMPAIGN}(board|map/fit|readiness|deadline|pause|draft|rulings|webhooks|files)/": GM,
    f"{CAMPAIGN}(.*/(veto|amend)|battles/<battle>/result)/": GM,
    f"{CAMPAIGN}nations/<key>/what-if/plans/": TEAM - GM,
    f"{CAMPAIGN}nations/$": TABLE,
    "/api/v1/campaigns/<slug>/nations/<key>/(state/)?$": TABLE,
    f"{CAMPAIGN}(nations/<key>|reports/<key>|battles/<battle_key>)/": TEAM,
    CAMPAIGN: TABLE,
    "/api/v1/campaigns/$": TABLE | {"other-gm"},
    "/admin/.*<object_id>/$": GM | {"other-gm", "rival"},  # It only redirects, whatever the id.
    "/admin/(.*<slug>|campaign/campaign/<object_id>)": GM,
    "/admin/auth/": {"rival"},
    "/admin/": GM | {"other-gm", "rival"},
    "/(account/|password/$|$)": MEMBERS,
    "/(healthz|sign-|password/|calendars/|invitations/|api/v1/(docs|schema)/)": ANYONE,
}
"""Who may open a route, when its blanks name the player's things. The first match holds."""

NOT_FOR_EVERY_SEAT = re.compile(
    "/admin/(?!desk/)|.*/(picture|confirm|calendars|posts|row|house-rules/tables)/"
    "|.*<uidb64>|/campaigns/<slug>/nations/$"
)
"""Those that may refuse the people above too: there is nothing there, or it is someone else's."""
KNOWN_AT_THE_TABLE = ("<slug>", "nations/<key>", "reports/<key>", "tables/<name>")
BOOKKEEPING = re.compile(r'"(django_session|campaign_token|campaign_write)"')
POLICY = {
    "default-src 'self'",
    "style-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}
MAIL_POLICY = {"default-src 'none'", "style-src 'unsafe-inline'", "frame-ancestors 'self'"}
"""Of the GM's preview of a letter, whose styles must be inline. It runs and fetches nothing."""
INLINE = re.compile(r"<script(?![^>]*(src=|application/json))|<\w[^<>]* (on[a-z]+|style)=\"")


def seats_of(route):
    found = next((who for start, who in SEATS.items() if re.match(start, route)), None)
    assert found, f"Say who may open {route}, in SEATS."
    return found


@contextmanager
def writes():
    made = []

    def note(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and not BOOKKEEPING.search(sql):
            made.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield made


class Person:
    def __init__(self, game, name):
        self.name, self.stage = name, game.stage
        self.browser = Client() if name == "signed out" else game.browser(name)
        seat = None if name == "signed out" else game.user(name).seats.first()
        token = {"Authorization": f"Bearer {seat.issue_token()}"} if seat else {}
        self.program = APIClient(headers=token)

    def ask(self, method, url):
        client = self.program if url.startswith("/api/") else self.browser
        data = None if method == "get" else {**self.stage, "do": "ready"}
        cookies = {name: morsel.value for name, morsel in client.cookies.items()}
        with undone(), writes() as made:
            reply = getattr(client, method)(url, data)
        client.cookies.clear()
        client.cookies.load(cookies)
        return reply, made


def is_refusal(reply):
    place = reply.get("Location", "")
    sent_away = place == "/admin/" or place.startswith(("/sign-in/", "/admin/login/"))
    return sent_away or reply.status_code in (401, 403, 404, 405)


def faults_of_page(reply):
    if not reply.get("Content-Type", "").startswith("text/html"):
        return
    policy = re.sub(r" 'nonce-[^']*'", "", reply.get("Content-Security-Policy", ""))
    if set(policy.split("; ")) == MAIL_POLICY:
        return
    if set(policy.split("; ")) - {"img-src 'self' data:"} != POLICY:
        yield f"has the policy {policy}"
    if inline := INLINE.search(reply.text):
        yield f"needs a looser policy, for {inline[0]}"


def faults_of_refusal(person, method, route, filler, reply, made):
    if not is_refusal(reply):
        yield f"is not refused: {reply.status_code}"
    if made:
        yield f"writes: {made[0]}"
    if reply.status_code == 405 or person.name == "signed out":
        return  # Turned away before anything is looked up.
    blanks, url = blanks_of(route), filler.first(route)
    # The table knows the campaign, its nations and tables, and nobody else knows even those.
    known = KNOWN_AT_THE_TABLE if person.name in TABLE else ()
    secret = [place for place, blank in enumerate(blanks) if not blank.endswith(known)]
    for place in secret[-1:] if known else secret[:1]:
        twin, _ = person.ask(method, twin_url := filler.first(route, absent=place))
        value = str(filler.choices(route)[place][0])
        seen, absent = (
            re.sub("'Content-Length': '\\d+'", "", unquote(whole(one))) for one in (reply, twin)
        )
        if seen.replace(url, "") != absent.replace(twin_url, "").replace(ABSENT, value):
            yield f"differs from {twin_url}: {reply.status_code}, {twin.status_code}"


def faults_of_visit(person, route, filler, allowed, methods, *, must_open):
    url = filler.first(route)
    for method in methods:
        reply, made = person.ask(method, url)
        found = list(faults_of_page(reply))
        if person.name not in allowed:
            found += faults_of_refusal(person, method, route, filler, reply, made)
        elif must_open and method == "get" and is_refusal(reply) and reply.status_code != 405:
            found.append("is shut out")
        in_the_know = person.name in TEAM | {"ally"} or "/files/" in route
        if not in_the_know and SECRET in whole(reply):
            found.append("tells a secret")
        yield from (f"{person.name}: {method} {url} {fault}" for fault in found)


def on_the_edge(route, allowed, cast):
    """The last who may open it, and the first who may not but comes as far as its own check."""
    turned_away_sooner = {"player", "teammate", "ally"} if route.startswith("/admin/") else {"gm"}
    outside = [name for name in cast if name not in allowed | turned_away_sooner]
    return [name for name in cast if name in allowed][-1:] + outside[:1]


def test_each_gets_what_the_seat_allows_and_the_forbidden_looks_absent(each_game, thorough):
    """A ruleset's own routes always get the whole cast, and the others do when it is thorough."""
    game, ruleset = each_game, each_game.campaign.ruleset_name
    histories.live(game, plotting=True)
    sides = {name for battle in histories.awaited(game) for name in battle.owners()}
    for battle in histories.awaited(game):
        histories.pass_a_save(game, battle)
    histories.draft(game, plotting=True)
    cast = [name for name in NEAREST_FIRST if name != "ally" or name in game.players]
    people = {name: Person(game, name) for name in cast}
    filler, faults = Filler(game, game.players["player"]), []
    for route in routes(filler.table):
        own, usual = ruleset_of(route) == ruleset, ruleset == USUAL and not ruleset_of(route)
        follows_the_rules = "<slug>" in route if thorough else "/battles/" in route
        if route == SLOW_AND_THE_SAME_FOR_ALL or not (own or usual or follows_the_rules):
            continue
        allowed, everyone = seats_of(route), own or thorough
        if "<battle_key>/files/" in route:
            allowed = allowed | {name for name, key in game.players.items() if key in sides}
        must_open = (own or usual) and not NOT_FOR_EVERY_SEAT.match(route)
        for name in cast if everyone else on_the_edge(route, allowed, cast):
            only_reads = name in allowed and not (everyone and (own or usual))
            methods = [one for one in methods_of(route) if one == "get" or not only_reads]
            faults += faults_of_visit(
                people[name], route, filler, allowed, methods, must_open=must_open
            )
    assert not faults, "\n".join(faults)


def admin_lists():
    return [admin_of(model) for model in admin.site._registry if not issubclass(model, Row)]


def lookups():
    for model in apps.get_models():
        for field in model._meta.get_fields():
            if (
                field.concrete
                and field.is_relation
                and (model is Stock or not issubclass(model, Row))
            ):
                meta = model._meta
                query = f"app_label={meta.app_label}&model_name={meta.model_name}"
                yield f"/admin/autocomplete/?{query}&field_name={field.name}"


def test_the_admins_lists_filters_lookups_and_actions_hold_nothing_of_the_campaign(game):
    """The superuser is another campaign's GM here, so the admin is as open to her as it can be."""
    game.browser("other-gm")
    game.user("other-gm").seats.update(user=game.user("rival"))
    histories.plot(game)
    publish(game.pk, histories.resolve(game).pk)
    histories.change_all_that_is_hidden(game)
    browser, lists = game.browser("rival"), [*admin_lists(), admin_of(Stock)]
    queries = ["", "?campaign=war", f"?campaign__id__exact={game.pk}", "?q=us", "?nation=germany"]
    urls = [*(url + query for url in lists for query in queries), *lookups()]
    urls += [f"{admin_of(Campaign)}{game.pk}/{page}/" for page in ("history", "change")]
    with undone():
        Campaign.objects.filter(pk=game.pk).update(slug="gone")
        for model in (Entry, Roll, Stock):
            model._base_manager.filter(campaign=game.pk).delete()
        without = {url: whole(browser.get(url, follow=True)) for url in urls}
    for url in urls:
        text = whole(browser.get(url, follow=True))
        assert text == without[url], url
        assert SECRET not in text and "The War" not in text, url
    everything = {"select_across": 1, "_selected_action": [game.pk], "post": "yes"}
    with writes() as made:
        for url in lists:
            browser.post(url, {"action": "delete_selected", **everything})
    assert made == []
    assert [model for model, one in admin.site._registry.items() if one.actions] == []


def test_an_uploaded_file_is_only_ever_a_download(game):
    histories.live(game, plotting=True)
    filler, browser = Filler(game, "germany"), game.browser("player")
    served = [
        reply
        for route in routes(filler.table)
        if route.startswith("/campaigns/") and route.endswith(("<digest>/", "<number>/"))
        if (reply := browser.get(filler.first(route))).content == f"<script>{SECRET}".encode()
    ]
    assert len(served) == 2
    for reply in served:
        assert reply["Content-Type"] == "application/octet-stream"
        assert reply["Content-Disposition"].startswith("attachment;")
        assert reply["X-Content-Type-Options"] == "nosniff"
        assert "private" in reply["Cache-Control"]
