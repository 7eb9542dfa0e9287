"""Short tables for a side's page and its report."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure
from military.salvage import in_words
from rulesets.eastern_front.fuel import weekly_gain
from rulesets.eastern_front.models.forces import DIVISIONS, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.schedules import Factory
from rulesets.eastern_front.moves.trains import trains_for
from rulesets.eastern_front.rear.supply import surrender_date
from rulesets.eastern_front.roster import in_order
from rulesets.eastern_front.seasons import days_covered, move_limits, season
from rulesets.eastern_front.sides import ADJECTIVE, SIDES
from rulesets.eastern_front.strength import afv_count, cap, damaged


def state_of(world: World, force: Force) -> str:
    """Whatever keeps it from moving, as far as this view knows."""
    if force.back_from is not None:
        return f"refitting, may return from {world.date(force.back_from)}"
    return f"surrounded, surrenders on {surrender_date(world, force)}" if force.surrounded else ""


def _line(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def weeks(world: World, nation: str) -> Summary:
    rows = [
        [
            f"Turn {turn}: {days_covered(world, turn)}, {season(world, turn).name}",
            *("any" if most is None else str(most) for most in move_limits(world, nation, turn)),
        ]
        for turn in (world.now, world.now + 1)
    ]
    return Summary(
        title="Calendar",
        columns=["Week", "Road moves", "Train moves"],
        rows=rows,
        rule="season-move-limits",
    )


def divisions(world: World, nation: str) -> Summary:
    rows = [
        [
            _line(force.name, world.name(Location, force.place), state_of(world, force)),
            figure(afv_count(world, force.equipment)),
            figure(sum(damaged(world, force).values())),
            figure(cap(world, force)),
        ]
        for force in in_order(world.of(Force, nation))
        if force.kind in DIVISIONS
    ]
    return Summary(
        title="Divisions",
        columns=["Division", "AFVs", "Damaged", "Cap"],
        rows=rows,
        rule="division-size-cap",
        source="forces",
        rules={"Cap": "division-size-cap"},
    )


def holdings(world: World, nation: str) -> Summary:
    rows = [
        [
            _line(force.name, world.name(Location, force.place), in_words(world, force.equipment)),
            figure(trains_for(world, force.equipment)),
        ]
        for force in in_order(world.of(Force, nation))
    ]
    return Summary(
        title="Units in each force", columns=["Force", "Trains"], rows=rows, rule="train-load"
    )


def front(world: World, nation: str) -> Summary:
    rows = [
        [
            ADJECTIVE[side],
            figure(sum(p.is_city and not p.abroad for p in world.of(Location, side))),
            figure(sum(force.fights for force in world.of(Force, side))),
            figure(len(world.of(Factory, side))),
            figure(weekly_gain(world, side, world.now + 1)),
        ]
        for side in SIDES
    ]
    columns = ["Side", "Cities in the USSR", "Divisions", "Factories", "Fuel a week"]
    return Summary(
        title="The front",
        columns=columns,
        rows=rows,
        rule="location-capture",
        rules={
            "Factories": "factory-capture",
            "Fuel a week": "fuel-reserve",
            "Divisions": "new-division",
        },
    )
