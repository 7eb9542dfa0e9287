"""`pilot-roster`: who flies which plane, who comes back, and who is promoted."""

from collections.abc import Sequence

from campaign.engine.inputs import Many, Maybe, Pick, Ranked
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from rulesets.island_war.models.map import Nation
from rulesets.island_war.models.price_list import Experience, rank
from rulesets.island_war.models.support import Fate, Pilot, Plane


def crewed(world: World) -> dict[str, Pilot]:
    """By plane, each pilot who is fit to fly it."""
    return {one.plane: one for one in world.all(Pilot) if one.plane and one.status == Fate.AT_BASE}


def _away(world: World, nation: str, pilot: Pilot) -> Refusal | None:
    if pilot.status == Fate.AT_BASE:
        return None
    return Refusal(f"{pilot.name} is {pilot.status}.", "pilot-roster")


def _about(world: World, nation: str, pilot: Pilot) -> str:
    return f"{pilot.experience}, {world.mention(Plane, pilot.plane) or 'no plane'}"


def fit_pilot(label: str, help: str = "") -> Pick[Pilot]:
    return Pick(label, Pilot, _away, detail=_about, help=help)


def named_pilots() -> Maybe[list[Pilot]]:
    return Maybe(Ranked(fit_pilot("Pilots", "A plane for which none is named keeps its own.")))


def seating(world: World, planes: Sequence[Plane], named: Sequence[Pilot]) -> dict[str, Pilot]:
    """By plane. Named pilots keep their own, or take an empty one, or the least skilled man's."""
    if len(named) > len(planes):
        reason = f"{counted(len(named), 'pilot')} cannot fly {counted(len(planes), 'plane')}."
        raise Refusal(reason, "air-missions")
    seats, keys = crewed(world), [plane.key for plane in planes]
    free = [key for key in keys if all(pilot.plane != key for pilot in named)]
    free.sort(key=lambda key: rank(seats[key].experience) if key in seats else -1)
    newcomers = (pilot for pilot in named if pilot.plane not in keys)
    return seats | dict(zip(free, newcomers, strict=False))


def require_seat(world: World, pilot: Pilot, plane: Plane) -> None:
    if pilot.plane == plane.key:
        return
    own, sitting = world.find(Plane, pilot.plane), crewed(world).get(plane.key)
    if own and own.flight:
        raise Refusal(f"{pilot.name} already flies this turn, by an earlier line.", "air-missions")
    if sitting and not own and rank(sitting.experience) > rank(Experience.GREEN):
        raise Refusal(
            f"{pilot.name} can take only a green pilot's plane, and {sitting.name}, who flies "
            f"{plane.name}, is {sitting.experience}.",
            "pilot-roster",
        )


def seat(turn: Turn, pilot: Pilot, plane: Plane) -> None:
    """Whoever had the plane gets the newcomer's, if he had one."""
    for other in turn.all(Pilot):
        if other.plane == plane.key and other is not pilot:
            other.plane = pilot.plane
            now = turn.mention(Plane, other.plane) or "no plane"
            turn.note(f"{pilot.name} takes over {plane.name}, and {other.name} now has {now}.")
    pilot.plane = plane.key


class AssignPilot(Order):
    """Give a pilot a plane. One who has none takes an empty seat or displaces a green pilot. One
    who has a plane changes places with its pilot."""

    title = "Give a pilot a plane"
    rule = "pilot-roster"
    wording = ("Put {pilot} in {plane}",)

    pilot = fit_pilot("Pilot")
    plane = Pick("Plane", Plane)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Plane, nation))

    def carry_out(self, turn: Turn) -> None:
        require_seat(turn, self.pilot, self.plane)
        seat(turn, self.pilot, self.plane)


class Promotions(Question):
    """Pilots gain experience by fighting and surviving. Each that you tick goes up one grade."""

    rule = "pilot-roster"

    pilots = Many(Pick("Promote", Pilot, detail=_about), required=False)


def _promote(turn: Turn, nation: str, survivors: list[Pilot]) -> None:
    text = f"Which pilots of {turn.name(Nation, nation)} are promoted?"
    facts = {"In action": listed(f"{one.name} ({one.experience})" for one in survivors)}
    ruled = turn.ask(Promotions, nation, f"promotions-{nation}", text, facts, {"pilots": []})
    for pilot in ruled.pilots if ruled else ():
        if grades := Experience.values[rank(pilot.experience) + 1 :]:
            pilot.experience = grades[0]
            turn.tell([nation], f"{pilot.name} is now {pilot.experience}.")


@rule("pilot-roster")
def call_roll(turn: Turn, nation: str) -> None:
    pilots = turn.of(Pilot, nation)
    survivors = [one for one in pilots if one.fought and one.status != Fate.DEAD]
    if survivors and not turn.forecast_for:
        _promote(turn, nation, survivors)
    for pilot in pilots:
        pilot.fought = False
        if pilot.back is not None and pilot.back <= turn.now + 1:
            pilot.back = None
            if pilot.status in (Fate.WOUNDED, Fate.MISSING):
                pilot.status = Fate.AT_BASE.value
                turn.tell([nation], f"{pilot.name} is back, and can fly from next turn.")
