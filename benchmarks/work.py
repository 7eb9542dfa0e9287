"""What is timed, through the interface that its users call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from io import StringIO
from typing import Any

from django.core.management import call_command
from django.test import override_settings
from django.urls import reverse

from benchmarks.position import Table
from campaign import outbox, store
from campaign.models import Draft, Letter
from campaign.stages import usual_deadline

HTMX = {"HX-Request": "true"}


@dataclass
class Work:
    name: str
    run: Callable[[], object]
    goal: int | None = None
    prepare: Callable[[], object] = lambda: None
    """Called before each run, and not timed."""
    runs: int = 40


def _ok(response: Any, status: int = 200) -> None:
    assert response.status_code == status, (response.status_code, response.content[:300])


def _reads(table: Table) -> Iterator[Work]:
    slug, nation = table.campaign.slug, table.nation
    api, pages = f"/api/v1/campaigns/{slug}", reverse("nation", args=[slug, nation])
    last = table.campaign.stage.turn - 1
    for name, client, url, goal in (
        ("Page: the nation", table.player, pages, 11),
        ("Page: the sheet, with its forecast", table.player, f"{pages}orders/", None),
        ("Page: the ledger", table.player, f"{pages}ledger/", None),
        ("Page: a report", table.player, f"{pages}reports/{last}/", None),
        ("Page: the map", table.player, f"{pages}map/", None),
        ("API: the turn's status", table.program, f"{api}/", None),
        ("API: a nation's state", table.program, f"{api}/nations/{nation}/state/", 5),
        ("API: all that a seat sees", table.program, f"{api}/state/", None),
        ("API: 200 ledger entries", table.program, f"{api}/ledger/", None),
        ("Admin: the desk", table.gm, reverse("admin:desk", args=[slug]), None),
    ):

        def get(client: Any = client, url: str = url) -> None:
            _ok(client.get(url))

        yield Work(name, get, goal)
        if goal:
            yield Work(f"{name}, no table in memory", get, None, store.forget_loaded_tables, 15)


def _save(table: Table) -> Work:
    pen = table.pen(table.nation)
    line = next(line for line in pen.sheet.lines if line["type"] == "produce-equipment")
    values = {name: value for name, value in line["values"].items() if value}
    url = reverse("edit-order", args=[table.campaign.slug, table.nation, line["number"]])

    def save() -> None:
        _ok(table.player.post(url, values | {"stage": pen.stage_code}, headers=HTMX))

    return Work("Page: save a line, with the sheet's forecast", save, 13)


def _turn(table: Table) -> Iterator[Work]:
    slug = table.campaign.slug

    def resolve_and_publish() -> None:
        stage, deadline = table.campaign.stage, usual_deadline(table.campaign)
        _ok(table.gm.post(reverse("admin:resolve", args=[slug]), {"stage": stage.code}), 302)
        draft = Draft.objects.only("pk").get(stage=stage, status=Draft.Status.READY)
        url = reverse("admin:publish", args=[slug, draft.pk])
        _ok(table.gm.post(url, {"deadline": deadline.isoformat()}), 302)

    yield Work(
        "Admin and worker: resolve and publish", resolve_and_publish, 280, table.fill_sheets, 5
    )

    closing = "Admin and worker: the same, after its battles"
    yield Work(closing, resolve_and_publish, None, table.reach_the_battles, 3)

    def queue_letters() -> None:
        Letter.objects.update(status=Letter.Status.SENT)
        last = table.campaign.stages.filter(status="published").latest("pk")
        outbox.send_again(Letter.objects.filter(report__stage=last))

    mail = override_settings(MAIL_CONFIGURED=True)(outbox.send_due)
    yield Work("Worker: compose the 11 reports as mail", mail, None, queue_letters, 5)


def _commands(table: Table) -> Iterator[Work]:
    def command(*words: object) -> Callable[[], object]:
        return lambda: call_command(*map(str, words), stdout=StringIO())

    yield Work("Command: verify_campaign", command("verify_campaign", table.campaign.slug), runs=3)
    if table.scale == 1:
        opening = table.campaign.ruleset.opening().folder
        yield Work("Command: check_opening", command("check_opening", opening), runs=3)


def all_work(table: Table) -> Iterator[Work]:
    yield from _reads(table)
    yield _save(table)
    yield from _turn(table)
    yield from _commands(table)
