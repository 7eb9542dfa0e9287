"""Months of 1915, with the caretaker's orders for every nation and a made-up board report."""

from collections.abc import Iterator
from random import Random

from django.urls import reverse

from benchmarks import backups
from benchmarks.table import Table, ok
from benchmarks.what_if import projections
from benchmarks.work import Work, commands, mailing, reads, saving
from benchmarks.workbooks import workbooks
from campaign import simulating, store
from campaign.engine.registry import RULESETS
from campaign.models import GM
from rulesets.weltkrieg.models.map import Railway
from rulesets.weltkrieg.nations import GERMANY

MONTHS_PLAYED = 6
PASTED_ROWS = 50
RUNS = 7


def _fill_sheets(table: Table) -> None:
    chance = Random(table.pen(GM).campaign.stage.turn)
    simulating.umpire(simulating.give_all_orders(table.campaign, chance), chance)
    table.campaign = store.fetch(table.campaign.pk)


def _pasting(table: Table) -> Work:
    pen, url = table.pen(GM), reverse("board-report", args=[table.campaign.slug])
    rows = (f"Rail cut,{key}" for key in list(pen.view.rows(Railway))[:PASTED_ROWS])
    values = {"stage": pen.stage_code, "table": "\n".join(("Change,Subject", *rows))}
    return Work(
        f"Page: paste a board report of {PASTED_ROWS} rows",
        lambda: ok(table.gm.post(url, values), 302),
        prepare=lambda: table.pen(GM).clear(),
        runs=RUNS,
    )


def work(seed: int, scale: int) -> Iterator[Work]:
    campaign = simulating.start_simulation(RULESETS["weltkrieg"], seed, scale)
    table = Table.around(simulating.play(campaign, MONTHS_PLAYED, seed)[0], GERMANY, scale)
    month = "Admin and worker: a whole month"
    yield Work(month, table.resolve_and_publish, None, lambda: _fill_sheets(table), RUNS)
    _fill_sheets(table)
    yield from reads(table)
    yield from projections(table)
    yield saving(table, table.pen(GERMANY).sheet.lines[0]["type"])
    yield _pasting(table)
    yield mailing(table)
    yield from backups.work(table)
    yield from commands(table)
    yield from workbooks(table)
