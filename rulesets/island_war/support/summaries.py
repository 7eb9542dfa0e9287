"""A team's works, airfields and batteries, for its page and its report."""

from collections import Counter

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure
from rulesets.island_war.air.pilots import crewed
from rulesets.island_war.artillery.missions import fires_on_the_move, pieces_of, reach
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.support import Gliders, Plane, ReferencePoints
from rulesets.island_war.models.works import Bunker, Fortification, Job
from rulesets.island_war.pioneers.fortifications import level, points_in
from rulesets.island_war.pioneers.jobs import crews, trade_of
from rulesets.island_war.settings import book
from rulesets.island_war.support.airfields import capacity


def works_under_way(world: World, nation: str) -> Summary:
    rows, at_work = [], crews(world)
    for job in world.of(Job, nation):
        trade, crew = trade_of(world, job), Strength(world, at_work[job.key])
        (done, needed), left = trade.progress(), trade.turns_left(crew)
        progress = f"{done} of {needed}" if needed else "–"
        turns = str(left) if left else "No end" if trade.pace(crew) else "Stopped"
        rows.append([job.label(world), str(crew.pioneer_squads), progress, turns])
    columns = ["Job", "Pioneer squads", "Done", "Turns left"]
    return Summary(
        title="Works under way",
        columns=columns,
        rows=rows,
        rule="fortification-work",
        source="jobs",
    )


def defences(world: World, nation: str) -> Summary:
    bunkers = Counter(one.place for one in world.of(Bunker, nation))
    batteries = Counter(one.place for one in world.of(ReferencePoints, nation))
    works = world.of(Fortification, nation)
    bought = Counter({one.place: sum(one.bought.values()) for one in works})
    places = {*bunkers, *batteries, *bought}
    rows = []
    for sector in sorted((world.get(Sector, key) for key in places), key=lambda one: one.number):
        points = points_in(world, nation, sector.key)
        registered = batteries[sector.key] * book(world).battery_trps
        figures = (points, level(world, points), bunkers[sector.key], registered)
        rows.append([sector.label(world), *map(figure, (*figures, bought[sector.key]))])
    return Summary(
        title="Defences",
        columns=["Sector", "Points", "Level", "Bunkers", "TRPs", "Items bought"],
        rows=rows,
        rule="fortification-level",
        rules={"Bunkers": "bunkers-and-pillboxes", "TRPs": "target-reference-points"},
    )


def airfields(world: World, nation: str) -> Summary:
    rows, planes, pilots = [], world.of(Plane, nation), crewed(world)
    bases: dict[str, list[Plane]] = {}
    for plane in planes:
        bases.setdefault(plane.place, []).append(plane)
    for sector in world.of(Sector, nation):
        based = bases.get(sector.key, [])
        if (places := capacity(world, nation, sector)) or based:
            ready = sum(plane.key in pilots and plane.repaired is None for plane in based)
            figures = (places, len(based), ready, Gliders.of(world, nation, sector.key).amount)
            rows.append([sector.label(world), *map(figure, figures)])
    columns = ["Airfield", "Places", "Planes", "Fit to fly", "Gliders"]
    return Summary(
        title="Airfields",
        columns=columns,
        rows=rows if planes else [],
        rule="airfield-capacity",
        source="planes",
        rules={"Places": "airfield-capacity"},
    )


def batteries(world: World, nation: str) -> Summary:
    rows = [
        [
            f"{unit.label(world)}, {world.name(Sector, unit.place)}",
            str(reach(world, unit)),
            str(unit.spotters),
            "Yes" if fires_on_the_move(world, unit) else "No",
        ]
        for unit in world.of(Unit, nation)
        if pieces_of(world, unit)
    ]
    columns = ["Battery", "Reach, links", "Spotters", "Moves and fires"]
    return Summary(
        title="Batteries",
        columns=columns,
        rows=rows,
        rule="artillery-targets",
        rules={"Spotters": "spotter-replacement", "Moves and fires": "artillery-move-or-fire"},
    )


SUPPORT_SUMMARIES = (works_under_way, defences, airfields, batteries)
