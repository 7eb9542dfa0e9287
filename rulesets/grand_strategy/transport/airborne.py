"""`airborne-planning`: drops are filed ahead, and briefed in their month."""

from campaign.engine.turn import Turn, rule
from campaign.figures import counted, listed
from military.battles import brief, open_battles
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.transport import AirbornePlan
from rulesets.grand_strategy.settings import book


@rule("airborne-planning")
def brief_drops(turn: Turn) -> None:
    """Put each of this month's drops in its owner's briefing for that theatre."""
    figures = book(turn)
    for plan in turn.all(AirbornePlan):
        if plan.month != turn.now:
            continue
        text = (
            f"{listed(turn.name(Unit, key) for key in plan.units)}: from "
            f"{turn.name(City, plan.place)} to hex {plan.hex}, filed as {plan.hexes} hexes away, "
            f"on turn {plan.turn}, with {plan.lift:,} air transport. The landing may be "
            f"{figures.drop_shift} hex off and {counted(figures.drop_slip, 'turn')} late. Any "
            f"greater change is a new plan, which waits {counted(figures.drop_notice, 'turn')}."
        )
        for battle in open_battles(turn, "theatre"):
            if battle.theatre == plan.theatre and plan.nation in battle.owners():
                brief(turn, battle, [plan.nation], "Airborne drop", text)
