"""The processor time of 12-month plans for 5 types, from the projection to the checked plan."""

import argparse
import os
import secrets
import sys
import tempfile
from random import Random
from statistics import median
from time import process_time

import django

GOAL = 2.0


def timed(chance: Random, types: int, months: int) -> float:
    """A great power's random goals, beside standing orders that run half of its other tools."""
    from campaign.engine.registry import RULESETS
    from campaign.importing.positions import read_opening
    from campaign.models import Line, Nation
    from campaign.sight import Sight
    from economy.models import MachineTools
    from rulesets.grand_strategy.economics.production import ProduceEquipment, not_equipment
    from rulesets.grand_strategy.models import Equipment
    from rulesets.grand_strategy.planner.plans import Plan, Planner
    from rulesets.grand_strategy.planner.steps import METHODS
    from rulesets.grand_strategy.settings import book

    world = read_opening(RULESETS["grand_strategy"]).following().on(1)
    nation = chance.choice([one.key for one in world.all(Nation) if not one.neutral])
    view = Sight.of_nation(nation).view(world)
    open_types = [one.key for one in view.all(Equipment) if not not_equipment(view, nation, one)]
    most = chance.choice([300, 700, 1500])
    goals = {key: chance.randint(50, most) for key in chance.sample(open_types, types)}
    other = [one for one in view.of(MachineTools, nation) if one.equipment in open_types]
    sheet = [
        Line(
            number=number,
            type=ProduceEquipment.name,
            values={
                "equipment": tools.equipment,
                "method": METHODS[tools.kind],
                "quantity": tools.amount * book(view).run_sizes[tools.kind],
            },
        )
        for number, tools in enumerate(other[::2])
        if tools.equipment not in goals
    ]
    start = process_time()
    plan = Planner(view, nation, "orders", sheet).plan(goals, view.now + months)
    took = process_time() - start
    result = f"{plan.cost} EP, bound {plan.least}" if isinstance(plan, Plan) else plan
    print(f"{nation:<16}{sum(goals.values()):>6} items{took:>7.2f} s  {result}")
    return took


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planner", description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10_000))
    for name, default in (("problems", 20), ("types", 5), ("months", 12)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(WARLEDGER_HOME=home, DJANGO_SETTINGS_MODULE="warledger.settings")
        django.setup()
        chance = Random(options.seed)
        times = [timed(chance, options.types, options.months) for _ in range(options.problems)]
    print(f"Seed {options.seed}: median {median(times):.2f} s, most {max(times):.2f} s")
    if options.types <= 5 and options.months <= 12 and max(times) >= GOAL:
        sys.exit(f"The goal of {GOAL} s is missed.")


if __name__ == "__main__":
    main()
