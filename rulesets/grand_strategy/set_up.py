"""What a position may leave out (`campaign-setup`), and larger positions for simulations."""

from fractions import Fraction

from campaign.engine.turn import Turn, rule
from campaign.enlarging import add_twin
from campaign.figures import storable
from campaign.models import Account, Row
from economy.models import (
    EconomyPoints,
    MachineTools,
    Manpower,
    Morale,
    MoraleKind,
    Stock,
    Supply,
)
from military.models.fleets import Hull, NavalGroup
from military.models.forces import Fielded
from military.models.map import Link
from military.units import count_fielded
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.forces.set_up import fill_in_units
from rulesets.grand_strategy.models import City, Munitions, Nation, Tech
from rulesets.grand_strategy.models.equipment import Source
from rulesets.grand_strategy.models.forces import Formation, PeacetimeArmy, Unit
from rulesets.grand_strategy.models.sea import Battery
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import design_of, give_design
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_population

LOCAL: tuple[type[Account], ...] = (NavalGroup, Battery, Stock, MachineTools, Supply, Munitions)
REPEATED: tuple[tuple[type[Row], tuple[str, ...]], ...] = (
    (Link, ("start", "end")),
    (Hull, ("place",)),
    (Formation, ("parent", "hq")),
    (Unit, ("place", "formation", "code", "position")),
)


@rule("campaign-setup")
def fill_in_defaults(turn: Turn) -> None:
    fill_in_units(turn)
    figures = book(turn)
    for nation in turn.all(Nation):
        key, (ordinary, educated) = nation.key, pools(turn, nation.key)
        if not turn.find(Manpower, ordinary.key):
            per = figures.people_per_opening_man
            stock = Fraction(home_population(turn, key), per)
            turn.post(ordinary, stock, f"Opening stock, at 1 in {per:,} people", "manpower-income")
        if not turn.find(Manpower, educated.key):
            share = ordinary.amount * figures.educated_share
            turn.post(educated, share, "Opening stock", "manpower-income")
        nation.opening_manpower = nation.opening_manpower or ordinary.amount
        for kind, usual in (
            (MoraleKind.CURRENT, figures.standard_morale),
            (MoraleKind.MAXIMUM, figures.morale_ceiling),
        ):
            if not turn.find(Morale, (morale := morale_of(turn, key, kind.value)).key):
                turn.post(morale, usual, "Opening position")
    for tech in turn.all(Tech):
        for equipment in filter(None, (tech.equipment, *tech.variants)) if tech.researched else ():
            if not design_of(turn, tech.nation, equipment):
                give_design(turn, tech.nation, equipment, Source.HOME)


@rule("campaign-setup")
def reconcile(turn: Turn) -> None:
    """A unit that has been in play has a code, so one without was added by hand."""
    taken = {unit.code for unit in turn.all(Unit)}
    for unit in turn.all(Unit):
        if not (unit.code and unit.icon and unit.size):
            unit.fill_in(turn, taken)
    count_fielded(turn)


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
