"""A summer's weeks of 34 orders, none of them refused."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest
from random import Random

from benchmarks import backups
from benchmarks.table import Table, signed_in
from benchmarks.what_if import projections
from benchmarks.work import Work, commands, mailing, reads, saving
from benchmarks.workbooks import workbooks
from campaign import corrections, simulating, store
from campaign.engine.forms import read_values
from campaign.engine.orders import Intent
from campaign.engine.registry import RULESETS
from campaign.engine.world import World
from rulesets.eastern_front.atlas import FrontAtlas
from rulesets.eastern_front.caretaker.plan import Plan
from rulesets.eastern_front.models.map import Fuel
from rulesets.eastern_front.sides import GERMANY, SIDES

WEEKS_PLAYED = 1
ORDERS = 34
FUEL = 60
RUNS = 7
GOAL = 70


def _orders(view: World, nation: str, chance: Random, *, attacks: bool) -> Iterator[Intent]:
    """One of the moves that the map offers each piece, tried on a forecast first."""
    atlas, plan = FrontAtlas(), Plan(view, nation, None)
    for piece in atlas.pieces(view):
        moves = [move for move in atlas.moves(view, nation, piece) if move.title != "Relocate"]
        fights = [move for move in moves if move.title == "Attack"]
        others = [move for move in moves if move not in fights]
        chance.shuffle(others)
        for move in fights[: attacks and chance.randrange(2)] + others:
            if plan.give(move.order, **move.values):
                yield plan.orders[-1]
                break


def _fill_sheets(table: Table, *, attacks: bool) -> None:
    for fuel in store.current_world(table.campaign).all(Fuel):
        cells = {"nation": fuel.nation, "amount": str(FUEL * table.scale + fuel.since)}
        gm, seen = signed_in("gm")[0], str(fuel.since)
        corrections.correct(table.campaign.pk, Fuel, fuel.key, seen, cells, gm, "For the timing")
    chance = Random(table.campaign.stage.turn)
    sheets = (
        [(side, order) for order in _orders(table.pen(side).view, side, chance, attacks=attacks)]
        for side in SIDES
    )
    lines = [line for pair in zip_longest(*sheets) for line in pair if line][: ORDERS * table.scale]
    assert len(lines) == ORDERS * table.scale, len(lines)
    for side in SIDES:
        pen, own = table.pen(side), (order for giver, order in lines if giver == side)
        pen.add_all([(kind, read_values(kind, pen.view, side, typed)) for kind, typed in own])
    table.campaign = store.fetch(table.campaign.pk)


def _set_table(seed: int, scale: int) -> Table:
    campaign = simulating.start_simulation(RULESETS["eastern_front"], seed, scale)
    return Table.around(simulating.play(campaign, WEEKS_PLAYED, seed)[0], GERMANY, scale)


def _reach_the_battles(table: Table) -> None:
    while table.campaign.stage.name != "battles":
        if table.campaign.stage.part == 1:
            _fill_sheets(table, attacks=True)
        table.campaign, _ = simulating.resolve_and_publish(table.campaign)
    table.fight_battles()


def _week(name: str, goal: int | None, table: Table, prepare: Callable[[Table], None]) -> Work:
    def ready() -> None:
        table.finish_the_turn()
        prepare(table)

    runs = RUNS if table.scale == 1 else 2
    return Work(f"Admin and worker: {name}", table.resolve_and_publish, goal, ready, runs)


def work(seed: int, scale: int) -> Iterator[Work]:
    """Each kind of week has a campaign of its own, so that none of them runs into the autumn."""
    table, quiet = _set_table(seed, scale), partial(_fill_sheets, attacks=False)
    yield _week(f"a whole week of {ORDERS * scale} orders", GOAL, table, quiet)
    fighting = partial(_fill_sheets, attacks=True)
    yield _week("the same with attacks, to the wait", GOAL, _set_table(seed, scale), fighting)
    yield _week("the results of its battles", None, _set_table(seed, scale), _reach_the_battles)
    table.finish_the_turn()
    quiet(table)
    yield from reads(table)
    yield from projections(table)
    yield saving(table, "road-move")
    yield mailing(table)
    yield from backups.work(table)
    yield from commands(table)
    yield from workbooks(table)
