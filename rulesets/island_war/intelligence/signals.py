"""`signals-and-prisoners`: what a team overhears, and what its prisoners tell."""

from collections import defaultdict
from collections.abc import Collection

from campaign.engine.inputs import Count, Many, Maybe, Prose
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure, listed
from diplomacy.wars import enemies
from rulesets.island_war import sightings
from rulesets.island_war.choices import any_sector
from rulesets.island_war.intelligence import appraisal
from rulesets.island_war.models.forces import Activity, Unit
from rulesets.island_war.models.intelligence import Prisoners, Source
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.territory import links

RULE = "signals-and-prisoners"

LOUDEST_FIRST = (
    Activity.FIGHTING,
    Activity.FIRING,
    Activity.LANDING,
    Activity.RIDING,
    Activity.MARCHING,
    Activity.SCOUTING,
    Activity.BUILDING,
)


class Listen(Order):
    """Turn your radio listeners to a sector and its neighbours. The busier an enemy unit was last
    turn, the likelier it is to be heard. Put the area that matters most first."""

    title = "Listen for signals"
    rule = RULE
    wording = ("Listen around {sector}", ": {text}")

    sector = any_sector("Around")
    text = Maybe(Prose("What to listen for"))

    def carry_out(self, turn: Turn) -> None:
        turn.scratch(Listeners).setdefault(self.nation, []).append(self)


class Listeners(dict[str, list[Listen]]):
    pass


class Signals(Question):
    """The busier a unit, the likelier it is to be heard. What is suggested is the traffic in the
    first area that the team listens to, and nothing if it gave no such order."""

    rule = RULE

    heard = Many(any_sector("Sectors where traffic is heard"), required=False)
    report = Prose("Anything more that it learns", default="")


class Interrogation(Question):
    """Prisoners may know little. A battalion HQ knows much, so for one the suggestion is a rough
    account of its side's troops in and around the sector."""

    rule = RULE

    report = Prose("What they tell", default="")
    points = Count("Enemy strength to show in that sector, points", 0, default=0)


def _around(world: World, place: str) -> list[str]:
    return _in_order(world, {place, *links(world)[place]})


def _in_order(world: World, places: Collection[str]) -> list[str]:
    return sorted(places, key=lambda key: world.get(Sector, key).number)


def _by_activity(world: World, units: list[Unit]) -> dict[str, str]:
    codes: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for unit in units:
        codes[unit.activity][unit.place].append(unit.label(world))
    return {
        f"{activity.label} last turn": "; ".join(
            f"{world.name(Sector, place)}: {', '.join(codes[activity][place])}"
            for place in _in_order(world, codes[activity])
        )
        for activity in LOUDEST_FIRST
        if activity in codes
    }


def _overhear(turn: Turn, nation: str) -> None:
    hostile, orders = enemies(turn, nation), turn.scratch(Listeners).get(nation, [])
    active = [unit for unit in turn.all(Unit) if unit.activity and unit.nation in hostile]
    if not (active or orders):
        return
    facts = _by_activity(turn, active) or {"Enemy activity last turn": "None"}
    if orders:
        areas = (
            f"{one.sector.label(turn)}{f' ({one.text})' if one.text else ''}" for one in orders
        )
        facts["It listens around"] = listed(areas)
    busy = {unit.place for unit in active}
    heard = [key for key in _around(turn, orders[0].sector.key) if key in busy] if orders else []
    text = f"What does {turn.name(Nation, nation)} learn from enemy signals?"
    answer = turn.ask(
        Signals, nation, f"signals-{nation}", text, facts, {"heard": heard, "report": ""}
    )
    if answer is None:
        return
    for sector in answer.heard:
        sightings.report(turn, nation, sector.key, Source.SIGNALS, "Enemy radio traffic is heard.")
    if answer.report:
        turn.tell([nation], f"Signals: {answer.report}")
    elif orders and not answer.heard:
        turn.tell([nation], "Signals: your listeners have heard nothing.")


def _interrogate(turn: Turn, taken: Prisoners) -> None:
    nation, area = taken.nation, _around(turn, taken.place)
    near = [unit for unit in turn.of(Unit, taken.of) if unit.place in area]
    facts = {"Men": figure(taken.men), "Their side's troops nearby": appraisal.in_full(turn, near)}
    told = []
    if taken.battalion_hq:
        facts["Battalion HQ"] = "One is among them: a rich source"
        for place in area:
            if there := [unit for unit in near if unit.place == place]:
                told.append(f"{turn.name(Sector, place)}: {sightings.rough_idea(turn, there)[0]}")
    whose, where = turn.name(Nation, taken.of), turn.name(Sector, taken.place)
    text = (
        f"What do the prisoners from {whose}, taken in {where}, tell {turn.name(Nation, nation)}?"
    )
    suggestion = {"report": " ".join(told), "points": 0}
    answer = turn.ask(Interrogation, nation, taken.key, text, facts, suggestion)
    if answer and (answer.report or answer.points):
        said = answer.report or f"About {figure(answer.points)} points."
        sightings.report(turn, nation, taken.place, Source.PRISONERS, said, taken.of, answer.points)


@rule(RULE)
def gather_signals(turn: Turn, nation: str) -> None:
    """The GM, who plays a nation without players, is asked only if it has been told to listen."""
    if turn.get(Nation, nation).neutral and nation not in turn.scratch(Listeners):
        return
    _overhear(turn, nation)
    for taken in turn.of(Prisoners, nation):
        if taken.taken == turn.now - 1:
            _interrogate(turn, taken)
