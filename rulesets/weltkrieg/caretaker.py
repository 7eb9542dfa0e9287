"""The caretaker: each chapter's plain orders, from one nation's view."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.weltkrieg.economy.caretaker import trade
from rulesets.weltkrieg.politics.caretaker import court_neutrals
from rulesets.weltkrieg.production.caretaker import build
from rulesets.weltkrieg.shipping import caretaker as shipping
from rulesets.weltkrieg.sides import at_war


def give_orders(view: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    if not at_war(view, nation):
        return
    yield from court_neutrals(view, nation, chance)
    yield from trade(view, nation)
    yield from build(view, nation, chance)
    yield from shipping.give_orders(view, nation, chance)
