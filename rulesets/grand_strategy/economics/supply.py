"""Making supply, and the munitions industry that limits it."""

from math import floor

from campaign.engine.inputs import Count, Pick
from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.deliveries import deliver
from economy.models import Supply
from economy.paying import FromAllowance, ration
from rulesets.grand_strategy.economics.prices import bought_for_one, spending
from rulesets.grand_strategy.models import City, Munitions
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import not_held


def munitions(world: World, nation: str, city: City) -> str:
    return f"munitions {figure(Munitions.of(world, nation, city.key).amount)}"


class ProduceSupply(Order):
    """Make supply units, up to the city's munitions industry. They stay in that city, and can be
    used from next month."""

    title = "Produce supply"
    rule = "supply-production"
    wording = ("Produce {units} supply at {city}",)
    standing = True

    city = Pick("City", City, not_held, detail=munitions)
    units = Count("Units")

    def carry_out(self, turn: Turn) -> None:
        city = self.city
        most, title = Munitions.of(turn, self.nation, city.key).amount, f"Munitions in {city.name}"
        for_one = bought_for_one(turn, city, book(turn).supply_by_morale)
        needs = [
            FromAllowance(turn, 1, "", ("supply", city.key), title, most),
            *spending(turn, city, 1, "supply units", for_one),
        ]
        made = ration(turn, self.units, f"supply at {city.name}", needs)
        turn.note(f"Usable from {deliver(turn, Supply.of(turn, self.nation, city.key), made, 1)}.")


class ExpandMunitions(Order):
    """Raise a city's munitions industry by up to {munitions_growth:%}, from next month. 1 EP buys
    {munitions_per_point}, and several cities can share it."""

    title = "Expand munitions"
    rule = "munitions-expansion"
    wording = ("Expand munitions at {city} by {capacity}",)

    city = Pick("City", City, not_held, detail=munitions)
    capacity = Count("Capacity to add")

    def carry_out(self, turn: Turn) -> None:
        city, figures = self.city, book(turn)
        industry = Munitions.of(turn, self.nation, city.key)
        most = floor(industry.amount * figures.munitions_growth)
        needs = [
            FromAllowance(turn, 1, "", ("growth", city.key), f"Growth open to {city.name}", most),
            *spending(turn, city, 1, "capacity", figures.munitions_per_point),
        ]
        added = ration(turn, self.capacity, f"munitions at {city.name}", needs)
        turn.note(f"Usable from {deliver(turn, industry, added, 1)}.")
