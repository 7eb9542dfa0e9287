"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.phases import Orders, Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.battles import Battle, Briefing
from rulesets.grand_strategy.models.scenarios import Contingent, ControlClaim
from rulesets.grand_strategy.scenarios import briefings, control, made_up, opening, results
from rulesets.grand_strategy.sea.bombardment import brief_bombardments
from rulesets.grand_strategy.transport.airborne import brief_drops


def battles_fought(world: World, nation: str) -> Summary:
    rows = []
    for part in world.of(Contingent, nation):
        battle = world.get(Battle, part.battle)
        totals = (f"{sum(counts.values()):,}" for counts in (part.lost, part.salvaged))
        rows.append([battle.name, f"{len(part.units):,}", *(totals if battle.over else "––")])
    return Summary(title="Scenarios", columns=["Scenario", "Units", "Lost", "Salvaged"], rows=rows)


def in_earnest(step: Step) -> Step:
    """A forecast opens no battle, since it cannot see the enemy."""
    return lambda turn: None if turn.forecast_for else step(turn)


def waits(world: World) -> bool:
    return bool(opening.scenarios(world))


TABLES: list[type[Row]] = [Battle, Briefing, Contingent, ControlClaim]
SUMMARIES: list[Callable[[World, str], Summary]] = [battles_fought]
ORDERS: list[Step] = [Orders(control.ClaimControl)]
SCENARIO: list[Step] = [
    in_earnest(opening.clear_old_papers),
    in_earnest(opening.open_scenarios),
    in_earnest(briefings.brief_scenarios),
    in_earnest(brief_bombardments),
    in_earnest(brief_drops),
]
RESULTS: list[Step] = [Orders(results.AirTransportLost), results.apply_results]
PAGES: list[tuple[str, str]] = [("Battles", "battles")]
DESK_PANELS: list[str] = ["battles/panel.html"]
made_up_results = made_up.made_up_results
