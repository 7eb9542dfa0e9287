"""Plans of 12 months for 5 types, from the projection to the checked plan."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from random import Random

from benchmarks.work import Work
from campaign.engine.registry import RULESETS
from campaign.engine.world import World
from campaign.importing.positions import read_opening
from campaign.models import Line, Nation
from campaign.sight import Sight
from economy.models import MachineTools
from rulesets.grand_strategy.economics.production import ProduceEquipment, not_equipment
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.planner.plans import Planner
from rulesets.grand_strategy.planner.steps import METHODS
from rulesets.grand_strategy.settings import book

TYPES, MONTHS, PROBLEMS = 5, 12, 20


def _problem(world: World, chance: Random) -> Callable[[], object]:
    """A great power's random goals, beside standing orders that run half of its other tools."""
    nation = chance.choice([one.key for one in world.all(Nation) if not one.neutral])
    view = Sight.of_nation(nation).view(world)
    open_types = [one.key for one in view.all(Equipment) if not not_equipment(view, nation, one)]
    most = chance.choice([300, 700, 1500])
    goals = {key: chance.randint(50, most) for key in chance.sample(open_types, TYPES)}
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
    return partial(Planner(view, nation, "orders", sheet).plan, goals, view.now + MONTHS)


def planning(seed: int) -> Work:
    world, chance = read_opening(RULESETS["grand_strategy"]).following().on(1), Random(seed)
    problems = cycle([_problem(world, chance) for _ in range(PROBLEMS + 1)])
    name = f"Planner: {TYPES} types in {MONTHS} months, {PROBLEMS} problems"
    return Work(name, lambda: next(problems)(), runs=PROBLEMS, longest=2)
