"""Which theatres have a scenario this month, and who is in each (`scenario-settings`)."""

from collections import defaultdict
from collections.abc import Collection

from campaign.engine.inputs import Many, Pick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import GM
from diplomacy.models import War
from diplomacy.wars import war_between
from military.battles import open_battles
from military.models.battles import Battle, Briefing
from military.models.map import Theatre
from military.results import Forces
from rulesets.grand_strategy.forces.units import is_called_up
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Duty, Icon, Service, Unit
from rulesets.grand_strategy.models.scenarios import Contingent
from rulesets.grand_strategy.scenarios import air_war

THEATRE, STRATEGIC_AIR = "theatre", "strategic-air"


def scenarios(world: World) -> list[Battle]:
    """The open battles whose results come back through this chapter, in the order they apply."""
    found = (one for one in open_battles(world) if one.kind in (THEATRE, STRATEGIC_AIR))
    return sorted(found, key=lambda battle: battle.key)


def units_in(world: World, battle: Battle, nations: Collection[str] = ()) -> list[Unit]:
    parts = (world.find(Contingent, f"{battle.key}:{key}") for key in nations or battle.owners())
    units = world.rows(Unit)
    return [units[key] for part in parts if part for key in part.units if key in units]


def forces_in(world: World, battle: Battle) -> Forces[Unit]:
    return Forces(world, battle, units_in(world, battle))


def sides_of(battle: Battle) -> dict[str, list[str]]:
    return {"Force 1": battle.first_side, "Force 2": battle.second_side}


class Sides(Question):
    """The wars here do not fall into two plain sides, and a scenario has only two forces. A nation
    that you leave out sits this month out."""

    rule = "scenario-settings"

    first = Many(Pick("Force 1", Nation))
    second = Many(Pick("Force 2", Nation))

    def check(self, world: World) -> None:
        second = {nation.key for nation in self.second}
        if both := [nation.name for nation in self.first if nation.key in second]:
            raise Refusal(f"{listed(both)} cannot be in both forces.", field="second")


def _sides(turn: Turn, theatre: Theatre, nations: set[str]) -> tuple[list[str], list[str]]:
    """Whoever began the oldest of these wars is Force 1, and the rest follow from their enemies."""
    wars = [war for war in turn.all(War) if nations.issuperset(war.owners())]
    wars.sort(key=lambda war: (war.began, war.day))
    in_first: dict[str, bool] = {}
    quarrels = 0
    while left := [war for war in wars if not in_first.keys() >= set(war.owners())]:
        war = next((war for war in left if in_first.keys() & set(war.owners())), None)
        if war is None:
            war, quarrels = left[0], quarrels + 1
        attacker = in_first.setdefault(war.attacker, not in_first.get(war.defender, False))
        in_first.setdefault(war.defender, not attacker)
    first = sorted(key for key, side in in_first.items() if side)
    second = sorted(in_first.keys() - first)
    if quarrels == 1 and all(in_first[war.attacker] != in_first[war.defender] for war in wars):
        return first, second
    facts = {"Wars": listed(war.label(turn) for war in wars)}
    text, suggestion = (
        f"Who is in each force in {theatre.name}?",
        {"first": first, "second": second},
    )
    ruled = turn.ask(Sides, GM, theatre.key, text, facts, suggestion)
    assert ruled
    return sorted(one.key for one in ruled.first), sorted(one.key for one in ruled.second)


def _on_the_map(world: World, unit: Unit) -> bool:
    formed = unit.ready is None or unit.ready <= world.now
    return formed and unit.duty not in (Duty.AT_SEA, Duty.AIR_MISSION) and is_called_up(world, unit)


def _meets_raids(unit: Unit) -> bool:
    return unit.icon in (Icon.AIR, Icon.ANTI_AIRCRAFT) or unit.service == Service.STATIC_AA


def _open(turn: Turn, theatre: Theatre, kind: str, nations: set[str], units: list[Unit]) -> None:
    first, second = _sides(turn, theatre, nations)
    name = theatre.name if kind == THEATRE else f"The air over {theatre.name}"
    battle = Battle(
        key=f"{turn.now}-{theatre.key}",
        name=f"{name}, {turn.date(turn.now)}",
        kind=kind,
        fought=turn.now,
        theatre=theatre.key,
        first_side=first,
        second_side=second,
    )
    turn.add(battle)
    for nation in battle.owners():
        own = [unit.key for unit in units if unit.nation == nation]
        turn.add(Contingent(battle=battle.key, nation=nation, units=own))


@rule("scenario-settings")
def open_scenarios(turn: Turn) -> None:
    if not turn.rows(War):
        return
    raided = air_war.raids(turn)
    flying = air_war.stations(turn, raided)
    present: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in turn.all(Unit):
        if unit.key in flying or _on_the_map(turn, unit):
            present[flying.get(unit.key, unit.theatre)].append(unit)
    for theatre in turn.all(Theatre):
        units = present[theatre.key]
        staying = [unit for unit in units if unit.key not in flying]
        there = {unit.nation for unit in staying}
        there |= {city.nation for city in turn.all(City) if city.theatre == theatre.key}
        committed = {unit.nation for unit in staying if unit.committed}
        pairs = ((one, other) for one in committed for other in there)
        on_land = {key for pair in pairs if war_between(turn, *pair) for key in pair}
        raids = raided.get(theatre.key, [])
        bombed = {city.nation for raid in raids for city in raid.targets}
        if nations := on_land | bombed | {raid.mission.nation for raid in raids}:
            units = [
                unit
                for unit in units
                if unit.nation in on_land
                or unit.key in flying
                or (unit.nation in bombed and _meets_raids(unit))
            ]
            _open(turn, theatre, THEATRE if on_land else STRATEGIC_AIR, nations, units)


def clear_old_papers(turn: Turn) -> None:
    """Briefings and contingents are kept for the month after their battle, then only as history."""
    old = {one.key for one in turn.all(Battle) if one.over and one.fought < turn.now}
    papers: list[Briefing | Contingent] = [*turn.all(Briefing), *turn.all(Contingent)]
    for paper in papers:
        if paper.battle in old:
            turn.remove(paper)
