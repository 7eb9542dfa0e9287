"""What a projection cannot settle on this front."""

from collections.abc import Iterator

from campaign.engine.assuming import Assumptions, LooseEnd
from campaign.engine.turn import Turn
from campaign.figures import counted, listed
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.schedules import Factory
from rulesets.eastern_front.models.week import Attack
from rulesets.eastern_front.rear.supply import out_of_supply
from rulesets.eastern_front.settings import book


def _loose_ends(turn: Turn, stage: str) -> Iterator[LooseEnd]:
    before, nation = turn.before, turn.forecast_for
    fought = [
        place
        for place in before.all(Location)
        if before.find(Attack, place.key) or place.nation != turn.get(Location, place.key).nation
    ]
    if fought:
        text = f"The fighting for {listed(place.name for place in fought)} is not played out."
        yield LooseEnd(text, moves_figures=any(Role.OIL in place.roles for place in fought))
    if stage:
        yield LooseEnd("The enemy has given this week's orders, and some of them are secret.")
    if out_of_supply(turn) or any(force.surrounded for force in turn.all(Force)):
        yield LooseEnd("No surrounded force surrenders or is relieved.")
    if any(force.back_from == turn.now + 1 for force in turn.of(Force, nation)):
        yield LooseEnd("The GM rules on what a refit adds. It is shown as suggested.")
    if any(one.place != before.get(Factory, one.key).place for one in turn.of(Factory, nation)):
        yield LooseEnd("Deliveries are counted as they were due before a factory was moved.")
    weeks = book(turn).horizon_weeks
    text = f"What is due more than {counted(weeks, 'week')} from now is secret, and is not counted."
    yield LooseEnd(text, wait=weeks + 1)


QUIET_FRONT = Assumptions(
    "The enemy stays where he is, your attacks succeed without loss, and the deliveries that you "
    "know of arrive.",
    _loose_ends,
)
