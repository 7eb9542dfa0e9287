"""A nation's scenarios, for its page and its report."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from military.models.battles import Battle
from rulesets.grand_strategy.models.scenarios import Contingent


def battles_fought(world: World, nation: str) -> Summary:
    rows = []
    for part in world.of(Contingent, nation):
        battle = world.get(Battle, part.battle)
        totals = (f"{sum(counts.values()):,}" for counts in (part.lost, part.salvaged))
        rows.append([battle.name, f"{len(part.units):,}", *(totals if battle.over else "––")])
    return Summary(
        title="Scenarios",
        columns=["Scenario", "Units", "Lost", "Salvaged"],
        rows=rows,
        rule="scenario-results",
        source="contingents",
    )
