"""Shipping turned to carrying resources, and back."""

from campaign.engine.inputs import Count, OneOf, Pick, Tick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models import Account
from economy.paying import FromAccount, ration
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.models.economy import ResourceShips
from rulesets.weltkrieg.models.map import Waters
from rulesets.weltkrieg.models.shipping import Role, Ships
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import ENTENTE, side_of


def has_ships(world: World, nation: str, waters: Waters) -> Refusal | None:
    if ships_there(world, nation, waters):
        return None
    return Refusal(f"You have no shipping at {waters.name}. It must reach the source first.")


def ships_there(world: World, nation: str, waters: Waters) -> str:
    return ", ".join(
        f"{figure(points)} {word}{role}"
        for model, word in ((Ships, ""), (ResourceShips, "converted "))
        for role in Role.values
        if (points := model.of(world, nation, role, waters.key).amount)
    )


class ConvertShipping(WarOrder):
    """Turn idle points at a source, such as the Americas, to importing above the quotas from next
    month. Changed back, they are free for this month's first board turn, in their first role."""

    title = "Convert shipping"
    rule = "shipping-conversion"
    wording = ("Convert {points} {role} points at {waters}", " {back}")

    waters = Pick("At", Waters, has_ships, detail=ships_there)
    role = OneOf("Kind of points", Role)
    points = Count("Points")
    back = Tick("Change them back from carrying resources", reads="back from carrying resources")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return side_of(world, nation) == ENTENTE

    def check(self, world: World) -> None:
        super().check(world)
        if side_of(world, self.nation) != ENTENTE:
            raise Refusal("Only the Entente carries resources by sea.", "import-route")

    def carry_out(self, turn: Turn) -> None:
        identity = self.nation, self.role, self.waters.key
        accounts: list[Account] = [Ships.of(turn, *identity), ResourceShips.of(turn, *identity)]
        old, new = reversed(accounts) if self.back else accounts
        working = "changed back" if self.back else "turned to carrying resources"
        points = ration(turn, self.points, working, [FromAccount(turn, 1, self.rule, old)])
        turn.post(new, points, working.capitalize())
        there = (one for one in turn.of(ResourceShips, self.nation) if one.waters == identity[2])
        extra = sum(one.amount for one in there) // book(turn).ships_per_import
        turn.note(f"From {turn.date(turn.now + 1)} your shipping there can import {extra} a month.")
