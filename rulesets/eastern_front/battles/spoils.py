"""Where captured AFVs go."""

from collections.abc import Sequence

from campaign.engine.turn import Turn
from campaign.figures import Number
from military.counts import less
from military.routes import nearest
from military.salvage import in_words
from military.units import equip
from rulesets.eastern_front.geography import by_any_link, held, rail_cities
from rulesets.eastern_front.models.forces import DIVISIONS, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.roster import standing, stockpile, strike_off
from rulesets.eastern_front.sides import ENEMY
from rulesets.eastern_front.strength import Units, capturable, fitting, percent, room, share
from rulesets.eastern_front.ties import NearestCaptor, nearest_of


def _store(turn: Turn, nation: str, place: str) -> str:
    """The nearest friendly city that a train can leave, or else any friendly location."""
    own = held(turn, nation)
    route = nearest(by_any_link(turn, place, own), rail_cities(turn, nation))
    route = route or nearest(by_any_link(turn, place), own)
    return route.end if route else ""


def take_spoils(
    turn: Turn, nation: str, place: str, takers: Sequence[Force], spoils: Units, working: str
) -> None:
    """To the divisions with most room first. What they cannot hold becomes a shipment."""
    divisions = (force for force in takers if force.kind in DIVISIONS)
    for division in sorted(divisions, key=lambda force: (-room(turn, force), force.key)):
        if taken := fitting(turn, division, spoils):
            equip(turn, [(division, taken)], working)
            turn.tell([nation], f"{division.name} takes over {in_words(turn, taken)}. {working}.")
            spoils = less(spoils, taken)
    if spoils and (store := _store(turn, nation, place)):
        stockpile(turn, nation, store, spoils, working, captured=True)
        where = turn.name(Location, store)
        turn.tell([nation], f"{in_words(turn, spoils)} wait in {where} as a shipment. {working}.")


def _nearest_divisions(turn: Turn, nation: str, lost: Force) -> list[Force]:
    places = {force.place for force in turn.of(Force, nation) if force.kind in DIVISIONS}
    text, routes = f"Who takes the AFVs of {lost.name}?", by_any_link(turn, lost.place)
    place = nearest_of(turn, NearestCaptor, nation, lost.key, text, routes, places)
    return standing(turn, nation, place) if place else []


def give_up(
    turn: Turn, doomed: Sequence[tuple[Force, str]], part: Number, takers: Sequence[Force] = ()
) -> None:
    """Forces are lost whole, and the enemy takes a share of each one's capturable AFVs.

    Each comes with the words that follow its name in the news. All go before any spoils are
    shared, so that none is given to a division that is lost too. With no `takers`, the nearest
    divisions get them.
    """
    held_by = []
    for force, fate in doomed:
        turn.tell(None, f"{force.name} {fate}.")
        held_by.append((force, strike_off(turn, force, f"{force.name} {fate}")))
    for force, units in held_by:
        capture_from(turn, force, share(turn, capturable(turn, units), part), part, takers)


def capture_from(
    turn: Turn, force: Force, spoils: Units, part: Number, takers: Sequence[Force]
) -> None:
    if spoils:
        enemy = ENEMY[force.nation]
        takers = takers or _nearest_divisions(turn, enemy, force)
        working = f"Captured from {force.name}: {percent(part)} of its capturable AFVs"
        take_spoils(
            turn, enemy, takers[0].place if takers else force.place, takers, spoils, working
        )
