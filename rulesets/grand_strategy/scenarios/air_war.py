"""`strategic-air-operations`: which scenario a raid is flown in, and what it is flown against."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import cycle

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure, listed
from diplomacy.wars import war_between
from economy.models import MachineTools
from military.battles import brief
from military.models.battles import Battle
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.sea import AirMission, Mission


@dataclass
class Raid:
    mission: AirMission
    targets: list[City]
    units: list[str] = field(default_factory=list)


def raids(world: World) -> dict[str, list[Raid]]:
    """By theatre. A mission with targets in several theatres deals its units out among them."""
    found: defaultdict[str, list[Raid]] = defaultdict(list)
    for mission in world.all(AirMission):
        if mission.kind != Mission.STRATEGIC_BOMBING:
            continue
        parts: dict[str, Raid] = {}
        for city in (world.get(City, key) for key in mission.targets):
            if city.theatre and war_between(world, mission.nation, city.nation):
                parts.setdefault(city.theatre, Raid(mission, [])).targets.append(city)
        flying = (key for key in mission.units if world.find(Unit, key))
        for key, raid in zip(flying, cycle(parts.values())):
            raid.units.append(key)
        for theatre, raid in parts.items():
            if raid.units:
                found[theatre].append(raid)
    return found


def stations(world: World, raided: dict[str, list[Raid]]) -> dict[str, str]:
    """The theatre in which each bomber and home-defence unit flies."""
    found = {key: at for at, some in raided.items() for raid in some for key in raid.units}
    targets = [city for some in raided.values() for raid in some for city in raid.targets]
    for mission in world.all(AirMission):
        if mission.kind == Mission.HOME_DEFENCE:
            own = (city for city in targets if city.nation == mission.nation)
            met = [c.theatre for c in own if not mission.targets or c.key in mission.targets]
            for unit in filter(None, (world.find(Unit, key) for key in mission.units)):
                found[unit.key] = unit.theatre if unit.theatre in met or not met else met[0]
    return found


@rule("strategic-air-operations")
def brief_raids(turn: Turn, battle: Battle) -> None:
    here = raids(turn).get(battle.theatre, [])
    flown = [raid for raid in here if raid.mission.nation in battle.owners()]
    for raid in flown:
        mission = raid.mission
        text = (
            f"{listed(turn.name(Unit, key) for key in raid.units)} against "
            f"{listed(city.name for city in raid.targets)}, from day {mission.first_day} to day "
            f"{mission.last_day}. The factories are units of civilian squads."
        )
        brief(turn, battle, [mission.nation], "Strategic bombing", text)
    for city in {city.key: city for raid in flown for city in raid.targets}.values():
        tools = [one for one in turn.of(MachineTools, city.nation) if one.place == city.key]
        what = listed(f"{figure(one.amount)} × {one.what(turn)}" for one in tools if one.amount)
        text = (
            f"Its civilian squads stand for {what or 'no tools'}, and draw no replacements. Tools "
            "sent to the pool stand idle next month, and those lost need repair."
        )
        brief(turn, battle, [city.nation], f"Industry at {city.name}", text)
