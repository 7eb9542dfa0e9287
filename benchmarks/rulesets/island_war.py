"""The ready-made opening, with the caretaker's orders for every nation."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks import backups
from benchmarks.table import Table
from benchmarks.what_if import projections
from benchmarks.work import Work, commands, mailing, reads, saving
from benchmarks.workbooks import workbooks
from campaign import simulating, store
from campaign.engine.registry import RULESETS
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.movement.marches import Move

MONTHS_PLAYED = 1
LINES = 40
RUNS = 3
WINDOWS = {
    "purchases": "purchases and intelligence",
    "movement": "movement, to the battles' briefings",
    "battles": "the results of its battles",
}


def _reach(table: Table, window: str) -> None:
    """Play on to the next such window, and give its orders or its results."""
    while True:
        campaign = table.pen(table.nation).campaign
        chance = Random(f"{campaign.stage.turn}-{campaign.stage.part}")
        if campaign.plan.caretaker:
            campaign = simulating.give_all_orders(campaign, chance)
        simulating.umpire(campaign, chance)
        table.campaign = store.fetch(campaign.pk)
        if campaign.stage.name == window:
            return
        simulating.resolve_and_publish(table.campaign)


def _cut_to_size(table: Table) -> None:
    """Only marches go, so that the sheet keeps every kind of order."""
    pen = table.pen(table.nation)
    marches = [line["number"] for line in reversed(pen.sheet.lines) if line["type"] == Move.name]
    spare = marches[: max(0, len(pen.sheet.lines) - LINES * table.scale)]
    pen.clear(lambda line: line["number"] in spare)


def set_table(seed: int, scale: int) -> Table:
    """The nation with the most units, as it gives its movement orders."""
    campaign = simulating.start_simulation(RULESETS["island_war"], seed, scale)
    campaign, _ = simulating.play(campaign, MONTHS_PLAYED, seed)
    armies = Counter(unit.nation for unit in store.current_world(campaign).all(Unit))
    table = Table.around(campaign, max(armies, key=armies.__getitem__), scale)
    _reach(table, "movement")
    _cut_to_size(table)
    return table


def work(seed: int, scale: int) -> Iterator[Work]:
    table = set_table(seed, scale)
    yield from reads(table)
    yield from projections(table)
    yield saving(table, Move.name)
    yield mailing(table)
    yield from backups.work(table)
    yield from commands(table)
    yield from workbooks(table)
    # These come last, since each run plays a month.
    for window, name in WINDOWS.items():
        reach = partial(_reach, table, window)
        yield Work(f"Admin and worker: {name}", table.resolve_and_publish, None, reach, RUNS)
