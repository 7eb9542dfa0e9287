"""`scenario-results`."""

from campaign.engine.turn import Turn
from rulesets.grand_strategy.scenarios.opening import scenarios


def apply_results(turn: Turn) -> None:
    if not turn.forecast_for:
        for battle in scenarios(turn):
            battle.over = True
