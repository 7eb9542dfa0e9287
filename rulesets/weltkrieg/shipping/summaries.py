"""A nation's work, cargoes, pipelines and units abroad, for its page, its report and its sheet."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure
from rulesets.weltkrieg.calendar import moment
from rulesets.weltkrieg.clocks import board_turns
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Port, Site
from rulesets.weltkrieg.models.shipping import Cargo, Leg, Pipeline, Sailing
from rulesets.weltkrieg.models.works import Work
from rulesets.weltkrieg.shipping.sustainment import Sustainment
from rulesets.weltkrieg.shipping.voyages import aboard
from rulesets.weltkrieg.sides import at_war, side_of


def work_in_hand(world: World, nation: str) -> Summary:
    date = board_turns(world).date
    rows = [
        [work.label(world), world.mention(Unit, work.engineer), date(work.ends)]
        for work in world.of(Work, nation)
    ]
    return Summary(
        title="Engineers at work",
        columns=["Work", "Engineer", "Ends"],
        rows=rows,
        rule="rail-build-time",
        source="work_in_hand",
    )


def cargoes(world: World, nation: str) -> Summary:
    rows = [
        [
            f"{cargo.name}, for {world.mention(Port, cargo.end) or 'a beach'}",
            str(Leg(cargo.leg).label),
            f"{aboard(world, cargo)} of {cargo.points}",
            figure(cargo.hexes),
        ]
        for cargo in world.of(Cargo, nation)
    ]
    return Summary(
        title="At sea",
        columns=["Cargo", "Now", "Aboard", "Hexes to go"],
        rows=rows,
        rule="sea-voyage-time",
        source="cargoes",
    )


def _sustainment(world: World, nation: str) -> Sustainment:
    return Sustainment(world, side_of(world, nation), world.now)


def pipelines(world: World, nation: str) -> Summary:
    rows, owned = [], world.of(Pipeline, nation)
    loads = {one.pipeline.key: one for one in _sustainment(world, nation).loads} if owned else {}
    for pipeline in owned:
        name = pipeline.name
        if pipeline.active > moment(world.now + 1, 1):
            name += ", not working yet"
        coming = sum(one.points for one in world.all(Sailing) if one.pipeline == pipeline.key)
        held = f"{pipeline.points} + {coming}" if coming else figure(pipeline.points)
        if load := loads.get(pipeline.key):
            served = f"{figure(load.equivalents)} of {figure(load.wanted)}"
            rows.append(
                [name, figure(load.span.length), held, figure(load.price(load.wanted)), served]
            )
        else:
            rows.append([f"{name}, cut", "–", held, "–", "0"])
    columns = ["Pipeline", "Hexes", "Points", "Needed", "DE served"]
    return Summary(
        title="Pipelines",
        columns=columns,
        rows=rows,
        rule="pipeline-cost",
        source="pipelines",
        rules={"Needed": "pipeline-cost"},
    )


def _where(world: World, unit: Unit) -> str:
    return world.name(Site, unit.place) if unit.on_map else "on the beach"


def unsustained(world: World, nation: str) -> Summary:
    wanting = _sustainment(world, nation).wanting if at_war(world, nation) else {}
    rows = [
        [f"{unit.name}, {_where(world, unit)}: {why}", figure(unit.strength)]
        for key, why in wanting.items()
        if (unit := world.get(Unit, key)).nation == nation
    ]
    return Summary(
        title="Not sustained", columns=["Unit", "SP"], rows=rows, rule="unsustained-attrition"
    )


SHIPPING_SUMMARIES = (work_in_hand, cargoes, pipelines, unsustained)
SHIPPING_OUTLOOKS = (pipelines, unsustained)
