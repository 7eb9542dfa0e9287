"""Naval gunfire counters."""

from campaign.engine.inputs import Count, Pick, Words
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.spelling import folded
from economy.paying import FromAllowance, ration
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.clocks import TurnOfMonth
from rulesets.weltkrieg.models.map import Sea, Waters
from rulesets.weltkrieg.nations import BRITAIN, RUSSIA
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import books_open_to

STATIONS = {BRITAIN: Sea.AEGEAN, RUSSIA: Sea.BLACK_SEA}


def _on_station(world: World, nation: str, waters: Waters) -> Refusal | None:
    if nation not in STATIONS:
        return Refusal("Only Britain and Russia have gunfire counters.")
    if waters.sea != STATIONS[nation]:
        return Refusal(f"Your gunfire counters serve only in the {STATIONS[nation].label}.")
    return None


class NavalGunfire(WarOrder):
    """Each counter supports one attack or counterattack a month, and no combat has more than one.
    Its effect is resolved on the board."""

    title = "Naval gunfire"
    rule = "naval-gunfire"
    wording = ("Turn {turn}: naval gunfire off {waters} for {combat}",)

    waters = Pick("Off", Waters, _on_station)
    combat = Words("Attack or counterattack", help="Such as: the attack on 3713.")
    counters = Count("Counters", default=1)
    turn = TurnOfMonth()

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return nation in STATIONS and super().offered(world, nation)

    def carry_out(self, turn: Turn) -> None:
        combat = (self.rule, self.nation, self.turn, folded(self.combat))
        counters = book(turn).gunfire_counters[self.nation]
        limits = [
            FromAllowance(
                turn, 1, self.rule, (self.rule, self.nation), "Unused counters", counters
            ),
            FromAllowance(turn, 1, self.rule, combat, "Counters for one combat", 1),
        ]
        ration(turn, self.counters, "counter", limits)
        text = f"Turn {self.turn}: a gunfire counter off {self.waters.name} supports {self.combat}."
        turn.tell(books_open_to(turn, self.nation), text)
