"""What is timed in every ruleset, through the interface that its users call."""

import gc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from io import StringIO
from itertools import cycle
from typing import Any
from unittest.mock import patch

from django.core.management import call_command
from django.test import Client, override_settings
from django.urls import reverse

from benchmarks.hosting.copies import Original
from benchmarks.table import Table, ok, signed_in
from campaign import outbox, simulating, store
from campaign.models import Campaign, Letter
from campaign.table_cache import TableCache

HTMX = {"HX-Request": "true"}
GOALS = {"Page": 11, "Admin": 22, "API: the turn's status": 3, "API: a nation's state": 5}
"""By a line's name, or by its kind."""
ALSO_COLD = ("Page: the nation", "API: a nation's state")
BUSY = 5


@dataclass
class Work:
    name: str
    run: Callable[[], object]
    goal: int | None = None
    prepare: Callable[[], object] = lambda: None
    """Called before each run, and not timed."""
    runs: int = 40
    longest: float = 0
    """The seconds that no run may take, where the goal is a time."""


def _rules_and_dice(table: Table) -> Iterator[Work]:
    slug, last = table.campaign.slug, table.campaign.stage.turn - 1
    for name, client, goal, url in (
        ("Page: the figures in force", table.player, 11, reverse("figures", args=[slug])),
        ("Page: the dice", table.player, 11, reverse("dice", args=[slug])),
        ("Page: the dice, checked", table.player, 11, reverse("check-dice", args=[slug, last])),
        ("Admin: the house rules", table.gm, 22, reverse("admin:house-rules", args=[slug])),
        ("Admin: resources and incomes", table.gm, 22, reverse("admin:resources", args=[slug])),
        ("Admin: the dice", table.gm, 22, reverse("admin:dice", args=[slug])),
    ):

        def get(client: Any = client, url: str = url) -> None:
            ok(client.get(url))

        yield Work(name, get, goal, runs=20)


def _copy(table: Table, name: str) -> Campaign:
    return Original(store.fetch(table.campaign.pk)).copy(f"{table.campaign.slug}-{name}")


def _after_a_publish(name: str, twin: Callable[[], Table], url: str) -> Work:
    """This process has served the turn before, and another has played and published this one."""

    def get() -> None:
        ok((twin().program if name.startswith("API") else twin().player).get(url))

    def play() -> None:
        get()
        with patch.object(store, "_kept", TableCache()):
            campaign = store.fetch(twin().campaign.pk)
            simulating.play(campaign, 1, seed=campaign.stage.turn)
        gc.collect()  # What that turn left behind is the other process's to clear.

    return Work(f"{name}, first after a publish", get, None, play, 3)


def _busy_home(table: Table) -> Work:
    @cache
    def player() -> Client:
        user, client = signed_in(f"busy-in-{table.campaign.slug}")
        for number in range(BUSY):
            _copy(table, f"busy-{number}").seats.create(user=user, nations=[table.nation])
        return client

    def get() -> None:
        ok(player().get(reverse("home")))

    return Work(f"Page: home, with {BUSY} campaigns", get, GOALS["Page"])


def reads(table: Table) -> Iterator[Work]:
    slug, nation = table.campaign.slug, table.nation
    api, pages = f"/api/v1/campaigns/{slug}", reverse("nation", args=[slug, nation])
    last = table.campaign.stage.turn - 1
    cursor = table.program.get(f"{api}/changes/").json()["cursor"]
    twin = cache(lambda: Table.around(_copy(table, "twin"), nation, table.scale))
    for name, client, url in (
        ("Page: the nation", table.player, pages),
        ("Page: the sheet, with its forecast", table.player, f"{pages}orders/"),
        ("Page: home", table.player, reverse("home")),
        ("Page: the warnings, with their forecast", table.player, f"{pages}warnings/"),
        ("Page: earlier lines to repeat", table.player, f"{pages}orders/repeat/"),
        ("Page: the receipts", table.player, f"{pages}orders/receipts/"),
        ("File: the sheet as a workbook", table.player, f"{pages}orders/sheet.xlsx"),
        ("Page: the ledger", table.player, f"{pages}ledger/"),
        ("Page: the charts", table.player, f"{pages}charts/"),
        ("Page: a past turn", table.player, f"{pages}?turn={last}"),
        ("Page: two turns compared", table.player, f"{pages}compare/"),
        ("Download: the whole ledger as CSV", table.player, f"{pages}ledger/?download=csv"),
        ("Page: a report", table.player, f"{pages}reports/{last}/"),
        ("Page: the timeline, with its forecast", table.player, f"{pages}timeline/"),
        ("Page: the catalogue", table.player, f"{pages}equipment/"),
        ("Page: the order of battle", table.player, f"{pages}forces/"),
        ("Page: the order of battle, every unit", table.player, f"{pages}forces/?show=all"),
        ("Page: the map", table.player, f"{pages}map/"),
        ("API: the turn's status", table.program, f"{api}/"),
        ("API: a nation's state", table.program, f"{api}/nations/{nation}/state/"),
        ("API: all that a seat sees", table.program, f"{api}/state/"),
        ("API: 200 ledger entries", table.program, f"{api}/ledger/"),
        ("API: a sheet with its forecast", table.program, f"{api}/nations/{nation}/sheet/"),
        ("API: the order types", table.program, f"{api}/nations/{nation}/order-types/"),
        ("API: the map", table.program, f"{api}/map/"),
        ("API: the news", table.program, f"{api}/news/"),
        ("API: the whole ledger as CSV", table.program, f"{api}/ledger/?format=csv"),
        ("API: changes, when there are none", table.program, f"{api}/changes/?since={cursor}"),
        ("Page: the API tokens", table.player, reverse("token", args=[slug])),
        ("Admin: the desk", table.gm, reverse("admin:desk", args=[slug])),
        ("Page: the gazette", table.player, reverse("gazette", args=[slug])),
    ):

        def get(client: Any = client, url: str = url) -> None:
            ok(client.get(url))

        yield Work(name, get, GOALS.get(name) or GOALS.get(name.partition(":")[0]))
        if name in ALSO_COLD:
            yield _after_a_publish(name, twin, url.replace(slug, f"{slug}-twin"))
            yield Work(f"{name}, no table in memory", get, None, store.forget_loaded_tables, 15)
    if table.scale == 1:
        yield _busy_home(table)
    held = {"If-None-Match": table.program.get(f"{api}/")["ETag"]}
    yield Work(
        "API: an unchanged ETag", lambda: ok(table.program.get(f"{api}/", headers=held), 304), 3
    )
    yield from _people(table)
    yield from _rules_and_dice(table)


def _people(table: Table) -> Iterator[Work]:
    slug, ruleset = table.campaign.slug, table.campaign.ruleset
    opening = {"opening": f"{ruleset.name}/{ruleset.opening().name}"}
    seat = table.campaign.seats.latest("pk")
    for name, url in (
        ("the form for a new campaign", reverse("admin:campaign_campaign_add", query=opening)),
        ("the people", reverse("admin:people", args=[slug])),
        ("the form to replace a player", reverse("admin:remove-seat", args=[slug, seat.pk])),
        ("the delivery board", reverse("admin:delivery", args=[slug])),
        ("the offer of a practice copy", reverse("admin:practice", args=[slug])),
    ):

        def get(url: str = url) -> None:
            ok(table.gm.get(url))

        yield Work(f"Admin: {name}", get, 22)


def saving(table: Table, order: str) -> Work:
    """Change the sheet's first line of a type to the next such line's values, and back."""
    pen = table.pen(table.nation)
    line, *others = (line for line in pen.sheet.lines if line["type"] == order)
    versions = cycle([*others[:1], line])
    url = reverse("edit-order", args=[table.campaign.slug, table.nation, line["number"]])

    def save() -> None:
        values = {name: value for name, value in next(versions)["values"].items() if value}
        ok(table.player.post(url, values | {"stage": pen.stage_code}, headers=HTMX))

    return Work("Page: save a line, with the sheet's forecast", save, 13)


def pasting(table: Table) -> Work:
    url = reverse("sheet", args=[table.campaign.slug, table.nation])
    rows = table.player.get(f"{url}sheet.csv").content.decode("utf-8-sig")
    sent = {"rows": rows, "replace": "on", "stage": table.pen(table.nation).stage_code}

    def preview() -> None:
        ok(table.player.post(f"{url}rows/", sent))

    return Work("Page: preview the whole sheet as pasted rows", preview, runs=10)


def mailing(table: Table) -> Work:
    def queue_letters() -> None:
        Letter.objects.update(status=Letter.Status.SENT)
        last = table.campaign.stages.filter(status="published").latest("pk")
        outbox.send_again(Letter.objects.filter(report__stage=last))

    mail = override_settings(MAIL_CONFIGURED=True)(outbox.send_due)
    return Work("Worker: compose every nation's report as mail", mail, None, queue_letters, 5)


def commands(table: Table) -> Iterator[Work]:
    def command(*words: object) -> Callable[[], object]:
        return lambda: call_command(*map(str, words), stdout=StringIO())

    yield Work("Command: verify_campaign", command("verify_campaign", table.campaign.slug), runs=3)
    if table.scale == 1:
        opening = table.campaign.ruleset.opening().folder
        yield Work("Command: check_opening", command("check_opening", opening), runs=3)
