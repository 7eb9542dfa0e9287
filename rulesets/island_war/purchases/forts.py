"""The fortifications that a nation starts with."""

from campaign.engine.inputs import Quantities
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from military.counts import total
from rulesets.island_war.calendar import in_play
from rulesets.island_war.choices import own_sector
from rulesets.island_war.models.price_list import Sort
from rulesets.island_war.models.treasury import Arm
from rulesets.island_war.models.works import Fortification
from rulesets.island_war.purchases.catalogue import fitting, regular_price
from rulesets.island_war.purchases.paying import Buy
from rulesets.island_war.purchases.prices import Quote


class BuyFortifications(Buy):
    """From the forts budget. They are on top of whatever your pioneers later build there."""

    title = "Buy fortifications"
    rule = "starting-budgets"
    wording = ("Fortify {sector} with {items}",)

    items = Quantities(fitting("Items", Sort.FORTIFICATION))
    sector = own_sector()

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return not in_play(world)

    def check(self, world: World) -> None:
        if in_play(world):
            raise Refusal("Fortifications are sold only at the set-up. Pioneers build the rest.")

    def carry_out(self, turn: Turn) -> None:
        bill = [
            (item.name, count, Quote(regular_price(turn, item), arm=Arm.FORTS))
            for item, count in self.items
        ]
        self.pay(turn, bill)
        fresh = Fortification.make(nation=self.nation, place=self.sector.key)
        works = turn.find(Fortification, fresh.own_key()) or turn.add(fresh)
        works.bought = total(works.bought, {item.key: n for item, n in self.items})
