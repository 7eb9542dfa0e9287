"""Several worlds in place of one, for simulations."""

from campaign.engine.turn import Turn, rule
from campaign.enlarging import add_twin
from campaign.figures import storable
from campaign.models import Account, Row
from economy.models import (
    EconomyPoints,
    MachineTools,
    Manpower,
    Stock,
    Supply,
)
from military.models.fleets import Hull, NavalGroup
from military.models.forces import Fielded
from military.models.map import Link
from rulesets.grand_strategy.models import City, Munitions, Nation
from rulesets.grand_strategy.models.forces import Formation, PeacetimeArmy, Unit
from rulesets.grand_strategy.models.sea import Battery

LOCAL: tuple[type[Account], ...] = (NavalGroup, Battery, Stock, MachineTools, Supply, Munitions)
REPEATED: tuple[tuple[type[Row], tuple[str, ...]], ...] = (
    (Link, ("start", "end")),
    (Hull, ("place",)),
    (Formation, ("parent", "hq")),
    (Unit, ("place", "formation", "code", "position")),
)


@rule("campaign-setup")
def enlarge(turn: Turn, times: int) -> None:
    """Repeat every city with all that is in it, and multiply what is national.

    A copy shares its original's theatre and sea zone, and a railway joins the two.
    """
    cities = turn.all(City)
    rows = [(row, columns) for model, columns in REPEATED for row in turn.all(model)]
    accounts: list[Account] = [account for model in LOCAL for account in turn.all(model)]
    for copy in range(2, times + 1):
        for city in cities:
            turn.add(Link(start=city.key, end=add_twin(turn, city, copy).key, hexes=1))
        for row, columns in rows:
            add_twin(turn, row, copy, *columns)
        for account in accounts:
            add_twin(turn, account, copy, "place")
    national: list[Account] = [*turn.all(EconomyPoints), *turn.all(Manpower), *turn.all(Fielded)]
    for total in national:
        turn.post(total, total.amount * (times - 1), "Opening position")
    for army in turn.all(PeacetimeArmy):
        army.manpower = storable(army.manpower * times)
    for nation in turn.all(Nation):
        nation.tools_industry *= times
        nation.opening_manpower = storable(nation.opening_manpower * times)
