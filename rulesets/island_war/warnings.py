"""What a team's staff would point out before its sheet goes in."""

from collections.abc import Iterator

from campaign.engine.cautions import Caution, on_the_sheet
from campaign.engine.turn import Turn
from campaign.figures import counted, figure, from_millionths, listed
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.movement.marches import Move
from rulesets.island_war.pioneers.jobs import Build
from rulesets.island_war.purchases.income import LAPSES
from rulesets.island_war.purchases.troops import BuyUnits
from rulesets.island_war.settings import book


def cut_off(turn: Turn, nation: str) -> Iterator[Caution]:
    figures = book(turn)
    ends: dict[str, int] = {}
    for unit in turn.before.of(Unit, nation):
        if unit.cut_off is not None:
            turns = figures.surrender_turns if unit.landed is None else figures.landing_turns
            ends[unit.force] = min(unit.cut_off + turns, ends.get(unit.force, unit.cut_off + turns))
    for key, end in ends.items():
        text = (
            f"{turn.before.name(Force, key)} is cut off, and surrenders as {turn.date(end)} ends."
        )
        yield Caution(text, Move, {"force": key}, urgent=True)


def empty_conquests(turn: Turn, nation: str) -> Iterator[Caution]:
    held = {unit.place for unit in turn.of(Unit, nation)}
    for sector in turn.before.of(Sector, nation):
        if sector.empty is not None and sector.key not in held:
            end = turn.date(sector.empty + book(turn).reversion_turns)
            text = f"{sector.label(turn)} has no garrison, and reverts as {end} ends."
            yield Caution(text, Move, urgent=True)


def unspent_points(turn: Turn, nation: str) -> Iterator[Caution]:
    left = Treasury.of(turn, nation).amount
    lapses = (one["amount"] for one in turn.entries if one["working"] == LAPSES)
    if lapsed := -from_millionths(sum(lapses)):
        text = f"{counted(lapsed, 'point')} will lapse unspent."
        yield Caution(text, BuyUnits, urgent=True)
    elif left and not any(outcome["cost"] for outcome in turn.outcomes.get(nation, ())):
        yield Caution(f"You buy nothing, with {figure(left)} points to spend.", BuyUnits)


def idle_pioneers(turn: Turn, nation: str) -> Iterator[Caution]:
    named, before = on_the_sheet(turn, nation), turn.before
    free = (u for u in before.of(Unit, nation) if not (u.job or {u.key, u.force} & named))
    if idle := [unit for unit in free if Strength(before, [unit]).pioneer_squads]:
        places = listed(dict.fromkeys(turn.name(Sector, unit.place) for unit in idle))
        yield Caution(f"Your pioneers have no work in {places}.", Build, {"units": idle[0].key})


WARNINGS = (cut_off, empty_conquests, unspent_points, idle_pioneers)
