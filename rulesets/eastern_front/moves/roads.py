"""Road moves, of which an attack is one."""

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from economy.paying import pay_in_full
from rulesets.eastern_front.choices import next_location, own_force, require_supplied
from rulesets.eastern_front.fuel import cost_of
from rulesets.eastern_front.geography import by_road, names, neighbours
from rulesets.eastern_front.models.forces import GROUND, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Journey, March
from rulesets.eastern_front.moves.breakdowns import break_down
from rulesets.eastern_front.settings import book


class Courses(dict[str, tuple[str, ...]]):
    """The way that each order sends something, by the order's key, for the map to draw."""


def bound_for(world: World, force: Force) -> str:
    """Where the orders so far will leave a force."""
    march, journey = world.find(March, force.key), world.find(Journey, force.key)
    if journey and not (march and march.after_train):
        return force.place if journey.over else journey.stops[-1]
    return march.end if march else force.place


def require_unmoved(world: World, force: Force, by: type[March | Journey] | None = None) -> None:
    """`by` is the kind of move that it is about to make, where a setting may allow one of each."""
    one_of_each = by and book(world).road_and_train
    for model, made in ((March, "a road move"), (Journey, "a train journey")):
        if world.find(model, force.key) and (model is by or not one_of_each):
            limit = "one of each" if one_of_each else "one move"
            reason = f"{force.name} already has {made}, and makes only {limit} in a week."
            raise Refusal(reason, "road-move" if March in (by, model) else "")


def _no_road(world: World, start: str, end: Location) -> Refusal:
    here = world.name(Location, start)
    if start == end.key:
        return Refusal(f"It is in {here} already.", field="to")
    reason = f"No road runs straight from {here} to {end.name}."
    if route := by_road(world, start).get(end.key):
        first = world.name(Location, route.stops[1])
        reason += f" It is {route.length} moves away, and the first is to {first}."
    if near := neighbours(world, start):
        reason += f" This week it can go to {names(world, near, 'or')}."
    return Refusal(reason, field="to")


class RoadMove(Order):
    """Move a division along one road. If the enemy holds the other end, this is an attack."""

    title = "Move or attack by road"
    rule = "road-move"
    wording = ("Move {division} by road to {to}",)

    division = own_force("Division", GROUND, "air-movement")
    to = next_location("To")

    def carry_out(self, turn: Turn) -> None:
        division, end = self.division, self.to
        require_supplied(division, "move or attack")
        require_unmoved(turn, division, March)
        start, attack = bound_for(turn, division), end.nation != self.nation
        after_train = division.key in turn.rows(Journey)
        if end.key not in neighbours(turn, start):
            raise _no_road(turn, start, end)
        if attack and after_train:
            reason = f"{division.name} travels by train this week, so it cannot attack."
            raise Refusal(reason, "train-meets-attack")
        what = f"{division.name} {'attacks' if attack else 'by road to'} {end.name}"
        pay_in_full(what, cost_of(turn, self.nation, road_moves=1))
        turn.add(
            March.make(
                nation=self.nation,
                force=division.key,
                start=start,
                end=end.key,
                after_train=after_train,
            )
        )
        turn.scratch(Courses)[self.key] = start, end.key
        if attack:
            turn.note(f"This is an attack on {end.name}.")
        break_down(turn, division)
