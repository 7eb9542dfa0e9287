"""Where a beaten division goes. It is judged once all the week's locations have changed hands."""

from campaign.engine.decisions import put_to
from campaign.engine.inputs import Ranked
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.models.state import Decision
from military.routes import shortest
from rulesets.eastern_front.battles.spoils import give_up
from rulesets.eastern_front.choices import location, ours_first, own_force
from rulesets.eastern_front.geography import names, roads
from rulesets.eastern_front.models.forces import GROUND, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Withdrawal
from rulesets.eastern_front.settings import book


def refuges(world: World, force: Force) -> list[str]:
    """The friendly cities next to it, or beyond friendly fields, nearest first."""
    own = world.of(Location, force.nation)
    fields = {place.key for place in own if not place.is_city}
    ends = {place.key for place in own if place.is_city or book(world).retreat_to_fields}
    routes = shortest(roads(world), force.place, fields)
    return [end for end in routes if end in ends and end != force.place]


def _withdrawal(turn: Turn, force: Force) -> Withdrawal:
    found = turn.find(Withdrawal, force.key)
    return found or turn.add(Withdrawal.make(nation=force.nation, force=force.key))


def must_retreat(turn: Turn, force: Force) -> None:
    _withdrawal(turn, force).due = True


def _no_refuge(world: World, nation: str, place: Location) -> Refusal | None:
    if not (place.is_city or book(world).retreat_to_fields):
        return Refusal(f"{place.name} is a field, and a retreat ends in a city.")
    beaten = [world.get(Force, one.force) for one in world.of(Withdrawal, nation) if one.due]
    if beaten and not any(place.key in refuges(world, force) for force in beaten):
        open_ = dict.fromkeys(city for force in beaten for city in refuges(world, force))
        return Refusal(f"The ways that are open lead only to {names(world, open_, 'or')}.")
    return None


class Retreat(Order):
    """If the division is beaten this week, it goes to the first of these cities that it can reach
    through friendly fields. With no such order you are asked, where there is a choice."""

    title = "Choose where to retreat"
    rule = "retreat"
    wording = ("If beaten, {division} is to retreat to {cities}, in that order of choice",)

    division = own_force("Division", GROUND)
    cities = Ranked(location("Cities", _no_refuge, likely=ours_first))

    def carry_out(self, turn: Turn) -> None:
        ranked, found = [city.key for city in self.cities], turn.find(Withdrawal, self.division.key)
        if found and found.due and set(open_ := refuges(turn, self.division)).isdisjoint(ranked):
            raise Refusal(f"{self.division.name} can reach only {names(turn, open_, 'or')}.")
        _withdrawal(turn, self.division).cities = ranked


def _retreating(turn: Turn) -> list[tuple[Withdrawal, Force]]:
    due = sorted((one for one in turn.all(Withdrawal) if one.due), key=lambda one: one.key)
    return [(withdrawal, turn.get(Force, withdrawal.force)) for withdrawal in due]


def ask_about_retreats(turn: Turn) -> None:
    for withdrawal, force in _retreating(turn):
        if len(open_ := refuges(turn, force)) > 1 and set(open_).isdisjoint(withdrawal.cities):
            here, choices = turn.name(Location, force.place), names(turn, open_, "or")
            text = f"{force.name} must retreat from {here}. Does it go to {choices}?"
            otherwise = f"it goes to the nearest, {turn.name(Location, open_[0])}"
            put_to(turn, force.nation, Retreat, text, otherwise, division=force.key)


@rule("retreat")
def make_retreats(turn: Turn) -> None:
    """All but those whose owners are still to choose."""
    waiting = {one.subject for one in turn.all(Decision) if one.order == Retreat.name}
    trapped = []
    for withdrawal, force in _retreating(turn):
        if force.key in waiting:
            continue
        turn.remove(withdrawal)
        open_, here = refuges(turn, force), turn.name(Location, force.place)
        if end := next((city for city in (*withdrawal.cities, *open_) if city in open_), ""):
            force.place = end
            turn.tell(None, f"{force.name} retreats from {here} to {turn.name(Location, end)}.")
        else:
            trapped.append((force, f"has no retreat from {here}, and is lost"))
    if not turn.forecast_for:
        give_up(turn, trapped, book(turn).no_retreat_share)
