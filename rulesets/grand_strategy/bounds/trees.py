"""Tech trees, and the means to research them."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, listed
from economy.models import ResearchCapacity, ResearchProject
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import Equipment, Nation, Tech
from rulesets.grand_strategy.models.equipment import Source, Special
from rulesets.grand_strategy.research.designs import give_design
from rulesets.grand_strategy.research.projects import SIDES
from rulesets.grand_strategy.research.topics import missing_for, topics_left
from rulesets.grand_strategy.settings import book

DELIVERY_YEAR = 1945
MEAN_ROLL = Fraction(SIDES + 1, 2)


def _capacity(world: World, nation: Nation) -> Number:
    held = sum(project.capacity for project in world.of(ResearchProject, nation.key))
    return ResearchCapacity.of(world, nation.key).amount + held


def _capacity_needed(world: World, nation: Nation) -> Number:
    """Enough for one project, and with average dice to finish each year's items by its end."""
    figures, year = book(world), world.ruleset.calendar.year
    each = 1 if figures.capacity_counts_projects else figures.research_costs[0]
    months_this_year = sum(year(world.now + ahead) == year(world.now) for ahead in range(12))
    needed: Number = each
    work: Number = 0
    for topic in topics_left(world, nation.key):
        if topic.tech:
            work += each * MEAN_ROLL * (1 if topic.derivative else 2)
            months = months_this_year + 12 * max(0, topic.year - year(world.now))
            needed = max(needed, Fraction(work, months))
    return needed


def capacity_keeps_the_schedule(world: World, nation: Nation) -> Iterator[str]:
    if (capacity := _capacity(world, nation)) < (needed := _capacity_needed(world, nation)):
        yield (
            f"{nation.name} has a research capacity of {figure(capacity)}; it needs at least "
            f"{figure(needed, 2)} to keep its tree on schedule."
        )


def educated_can_staff_research(world: World, nation: Nation) -> Iterator[str]:
    needed = ResearchCapacity.of(world, nation.key).amount * book(world).researchers_per_point
    if (educated := pools(world, nation.key)[1].amount) < needed:
        yield (
            f"{nation.name} has {figure(educated)} educated manpower; it should have the "
            f"{figure(needed)} that its research capacity can hold."
        )


def _research_all(trial: Turn, nation: Nation) -> list[Tech]:
    """Research whatever is open until nothing is, and give what is left."""
    left = [tech for tech in trial.of(Tech, nation.key) if not tech.researched]
    for tech in left:
        # A derivative of a foreign design is meant to wait until that design is bought.
        item = trial.find(Equipment, tech.equipment)
        parent = trial.find(Equipment, item.parent) if item else None
        if parent and parent.origin not in ("", nation.key):
            give_design(trial, nation.key, parent.key, Source.BOUGHT)
    while unlocked := [tech for tech in left if not missing_for(trial, tech)]:
        for tech in unlocked:
            tech.researched = True
        left = [tech for tech in left if not tech.researched]
    return left


def tree_can_be_finished(world: World, nation: Nation) -> Iterator[str]:
    """A loop and a missing design both show as an item that never opens."""
    trial, columns = Turn(world), set()
    for tech in sorted(_research_all(trial, nation), key=lambda tech: (tech.branch, tech.step)):
        if tech.branch not in columns:
            columns.add(tech.branch)
            yield (
                f"{nation.name} can never research {tech.name}, which waits for "
                f"{listed(missing_for(trial, tech))}; a tree should have no loops, and be "
                "reachable from the starting designs."
            )


def tree_can_deliver_the_bomb(world: World, nation: Nation) -> Iterator[str]:
    nuclear = {item.key for item in world.all(Equipment) if Special.NUCLEAR in item.specials}
    dated = (tech for tech in world.of(Tech, nation.key) if tech.year == DELIVERY_YEAR)
    if not any(nuclear & {tech.equipment, *tech.variants} for tech in dated):
        yield (
            f"The tree of {nation.name} has no nuclear-capable type dated {DELIVERY_YEAR}; "
            "every great power's should."
        )


def has_no_tree(world: World, nation: Nation) -> Iterator[str]:
    if tree := world.of(Tech, nation.key):
        items = counted(len(tree), "tech tree item")
        yield f"{nation.name} has {items}; a neutral should have none."
