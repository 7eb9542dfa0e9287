from collections.abc import Iterator

from django.urls import reverse

from benchmarks import backups, deadlines, desk
from benchmarks.diplomacy import correspondence
from benchmarks.planner import planning
from benchmarks.rulesets.grand_strategy import battle
from benchmarks.rulesets.grand_strategy.position import fill_sheets, reach_the_battles, set_table
from benchmarks.table import ok
from benchmarks.what_if import projections
from benchmarks.work import Work, commands, mailing, pasting, reads, saving
from benchmarks.workbooks import workbooks


def work(seed: int, scale: int) -> Iterator[Work]:
    table = set_table(seed, scale)
    yield from reads(table)
    yield from projections(table)
    tree = reverse("tech-tree", args=[table.campaign.slug, table.nation])
    yield Work("Page: the tech tree, with its forecast", lambda: ok(table.player.get(tree)), 11)
    yield saving(table, "produce-equipment")
    yield pasting(table)
    yield from correspondence(table)
    yield from desk.the_turn(table)
    month, publish = "Admin and worker: resolve and publish", table.resolve_and_publish
    yield Work(month, publish, 280, lambda: fill_sheets(table), 5)
    closing = "Admin and worker: the same, after its battles"
    yield Work(closing, publish, None, lambda: reach_the_battles(table), 3)
    yield mailing(table)
    yield from backups.work(table)
    yield from commands(table)
    yield from workbooks(table)
    yield from deadlines.work(table)
    if scale == 1:
        yield from battle.work(table)
        yield planning(seed)
