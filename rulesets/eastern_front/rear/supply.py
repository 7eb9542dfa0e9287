"""Tracing supply as the week ends, and the surrender of those that stay surrounded."""

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from military.tracing import run_clocks
from rulesets.eastern_front.battles.spoils import give_up
from rulesets.eastern_front.geography import supplied
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import SIDES


def needs_supply(force: Force) -> bool:
    return bool(force.place) and not force.is_shipment


def out_of_supply(world: World) -> list[Force]:
    reached = {side: supplied(world, side) for side in SIDES}
    return [f for f in world.all(Force) if needs_supply(f) and f.place not in reached[f.nation]]


def surrender_date(world: World, force: Force) -> str:
    assert force.cut_off is not None
    return world.date(force.cut_off + book(world).surrender_weeks)


@rule("surrounded-surrender")
def trace_supply(turn: Turn) -> None:
    figures, cut = book(turn), {force.key for force in out_of_supply(turn)}
    forces = [force for force in turn.all(Force) if needs_supply(force)]
    were_cut = {force.key for force in forces if force.surrounded}
    spent = run_clocks(turn, forces, lambda force: force.key not in cut, figures.surrender_weeks)
    for force in forces:
        here = turn.name(Location, force.place)
        if force.key in cut - were_cut:
            text = (
                f"{force.name} is surrounded in {here}. Unless it is relieved, it surrenders as "
                f"the week of {surrender_date(turn, force)} ends."
            )
            turn.tell(None, text, "supply-line")
        elif force.key in were_cut - cut:
            turn.tell(None, f"{force.name} is in supply again in {here}.", "supply-line")
    doomed = [(force, f"surrenders in {turn.name(Location, force.place)}") for force in spent]
    give_up(turn, doomed, figures.surrender_share)
