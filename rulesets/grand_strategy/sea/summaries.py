"""The table of a nation's forces at sea."""

from math import ceil

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.lift import weight_of_load


def doing(world: World, force: TaskForce) -> str:
    if force.pending:
        return "yet to sail"
    if force.round:
        return f"in battle, before round {force.round}"
    if legs := forces.legs_of(world, force):
        if all((leg.zone, leg.place) == (force.zone, "") for leg in legs):
            return "on station"
        return f"bound for {forces.where(world, legs[-1].zone, legs[-1].place)}"
    return "awaiting orders"


def at_sea(world: World, nation: str) -> Summary:
    rows = []
    for force in world.of(TaskForce, nation):
        load = forces.units_of(world, force), forces.cargo_of(world, force)
        at = forces.where(world, force.zone, force.port)
        rows.append(
            [
                f"{force.name}: {at}, {doing(world, force)}",
                figure(forces.warships_of(world, force)),
                figure(sum(forces.shipping_of(world, force).values())),
                figure(ceil(weight_of_load(world, *load))),
                figure(force.estimate) if force.estimate else "",
            ]
        )
    columns = ["Task force", "Naval units", "Shipping", "Cargo weight", "Enemy estimate"]
    return Summary(
        title="At sea",
        columns=columns,
        rows=rows,
        rule="naval-movement",
        source="task_forces",
        rules={"Cargo weight": "cargo-weights"},
    )
