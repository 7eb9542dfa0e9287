"""What a position may leave out (`campaign-setup`)."""

from fractions import Fraction

from campaign.engine.turn import Turn, rule
from economy.models import (
    Manpower,
    Morale,
    MoraleKind,
)
from military.units import count_fielded
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.forces.set_up import fill_in_units
from rulesets.grand_strategy.models import Nation, Tech
from rulesets.grand_strategy.models.equipment import Source
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import design_of, give_design
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_population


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
