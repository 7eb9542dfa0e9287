"""A campaign some months in, with its largest nation at war and every sheet at full size."""

from itertools import cycle, islice
from random import Random

from benchmarks.table import Table
from campaign import simulating, store
from campaign.engine.forms import read_values
from campaign.engine.registry import RULESETS
from campaign.models import Nation, Place
from campaign.sheets import Pen
from rulesets.grand_strategy.models import City

MONTHS_PLAYED = 6
ORDERS = 400
LINES_OF_THE_LARGEST = 40


def fill_sheets(table: Table) -> None:
    """The caretaker's orders, each sheet cut to its size or filled up by repeating them."""
    table.finish_the_turn()
    table.campaign = simulating.give_all_orders(table.campaign, None)
    nations = list(store.current_world(table.campaign).rows(Nation))
    others = (ORDERS - LINES_OF_THE_LARGEST) // (len(nations) - 1)
    for nation in nations:
        pen = table.pen(nation)
        orders = [(pen.order_types[line["type"]], line["values"]) for line in pen.sheet.lines]
        size = (LINES_OF_THE_LARGEST if nation == table.nation else others) * table.scale
        repeated = cycle(order for order in orders if not order[0].single)
        pen.clear()
        pen.add_all([*orders, *islice(repeated, size)][:size])


def reach_the_battles(table: Table) -> None:
    fill_sheets(table)
    table.campaign, _ = simulating.resolve_and_publish(table.campaign)
    table.fight_battles()


def set_table(seed: int, scale: int) -> Table:
    campaign = simulating.start_simulation(RULESETS["grand_strategy"], seed, scale)
    world = store.current_world(campaign)
    largest = max(world.rows(Nation), key=lambda key: len(world.of(Place, key)))
    fronts = {city.theatre for city in world.of(City, largest)}
    neighbours = {city.nation for city in world.all(City) if city.theatre in fronts}
    enemy = Random(seed).choice(sorted(neighbours - {largest}))
    pen = Pen(campaign, largest, campaign.stage.code)
    for name, values in (("declare-war", {"other": enemy}), ("mobilise", {})):
        kind = pen.declaration_types[name]
        pen.declare(kind, read_values(kind, pen.view, largest, values))
    campaign, _ = simulating.play(pen.campaign, MONTHS_PLAYED, seed)
    table = Table.around(campaign, largest, scale)
    fill_sheets(table)
    return table
