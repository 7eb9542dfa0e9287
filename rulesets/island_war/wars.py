"""Going to war with a nation at peace."""

from campaign.engine.inputs import Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from diplomacy.wars import declare_war, war_between
from rulesets.island_war.models.map import Nation


def _not_at_peace(world: World, nation: str, other: Nation) -> Refusal | None:
    if other.key == nation or war_between(world, nation, other.key):
        return Refusal("Choose a nation with which you are at peace.")
    return None


class GoToWar(Order):
    """It takes effect before this turn's moves, and nobody is told until they are published.
    Nations that fight the same enemy may use each other's ground, track and supply."""

    title = "Declare war"
    rule = "war-and-peace"
    wording = ("Declare war on {other}",)

    other = Pick("On", Nation, _not_at_peace)

    def carry_out(self, turn: Turn) -> None:
        declare_war(turn, self.nation, self.other.key, 1, "")
