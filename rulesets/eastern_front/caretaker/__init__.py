"""Plain orders for a side, from its own view: it sees where enemy divisions are, not their size."""

from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.eastern_front.caretaker import front, rear
from rulesets.eastern_front.caretaker.plan import Plan


def give_orders(world: World, nation: str, chance: Random | None) -> list[Intent]:
    """In the order of their claim on fuel. Given a source of chance, it takes longer odds."""
    plan = Plan(world, nation, chance)
    rear.reorganise(plan)
    front.step_out_of_danger(plan)
    rear.ship(plan, most=1)
    front.defend(plan)
    rear.refit(plan)
    front.attack(plan)
    front.close_up(plan)
    rear.ship(plan, most=plan.spare)
    front.follow_with_aircraft(plan)
    front.fly(plan)
    rear.save_factories(plan)
    return plan.orders
