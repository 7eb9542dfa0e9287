"""A month of the ready-made opening, with the caretaker's orders for every nation."""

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

MONTHS_PLAYED = 1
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


def work(seed: int, scale: int) -> Iterator[Work]:
    campaign = simulating.start_simulation(RULESETS["island_war"], seed, scale)
    table = Table.around(simulating.play(campaign, MONTHS_PLAYED, seed)[0], "empire", scale)
    for window, name in WINDOWS.items():
        reach = partial(_reach, table, window)
        yield Work(f"Admin and worker: {name}", table.resolve_and_publish, None, reach, RUNS)
    _reach(table, "movement")
    yield from reads(table)
    yield from projections(table)
    yield saving(table, "move")
    yield mailing(table)
    yield from backups.work(table)
    yield from commands(table)
    yield from workbooks(table)
