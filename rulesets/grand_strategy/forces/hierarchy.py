"""The chain of command (`command-hierarchy`), and mending it when units leave the books."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.spelling import in_order, near
from military.units import dissolve
from rulesets.grand_strategy.models.forces import Course, Formation, Icon, Level, Unit
from rulesets.grand_strategy.models.transport import AirbornePlan
from rulesets.grand_strategy.models.works import Job, Work

RULE = "command-hierarchy"


class Tree:
    """One nation's formations and units, by the formation directly above them."""

    def __init__(self, world: World, nation: str) -> None:
        self.formations = {one.key: one for one in world.of(Formation, nation)}
        self.children: defaultdict[str, list[Formation]] = defaultdict(list)
        self.members: defaultdict[str, list[Unit]] = defaultdict(list)
        for one in self.formations.values():
            self.children[one.parent if one.parent in self.formations else ""].append(one)
        for unit in world.of(Unit, nation):
            self.members[unit.formation if unit.formation in self.formations else ""].append(unit)

    def walk(self, key: str = "", depth: int = 0) -> Iterator[tuple[int, Formation | Unit]]:
        """All that is under a formation, with its depth, as an order of battle lists it."""
        hq = self.formations[key].hq if key else ""
        members = sorted(self.members[key], key=lambda unit: (unit.key != hq, in_order(unit.name)))
        if key:
            yield from ((depth, unit) for unit in members)
        children = sorted(self.children[key], key=lambda one: in_order(one.name))
        for child in sorted(children, key=lambda one: one.level == Level.AIR):
            yield depth, child
            yield from self.walk(child.key, depth + 1)
        if not key:
            yield from ((depth, unit) for unit in members)


def lacks_hq(formation: Formation) -> bool:
    return not formation.hq and formation.level != Level.AIR


def check_member(unit: Unit, formation: Formation | None) -> None:
    """Refuse a unit in a formation that cannot command it."""
    if formation is None:
        if unit.icon != Icon.AIR:
            raise Refusal(f"{unit.name} needs a formation with an HQ, like any ground unit.", RULE)
    elif formation.level == Level.AIR:
        if unit.icon not in (Icon.AIR, Icon.HQ):
            raise Refusal(f"{formation.name} is an air formation, and {unit.name} is not.", RULE)
    elif lacks_hq(formation) and unit.icon != Icon.HQ:
        raise Refusal(f"{formation.name} has no HQ. Form or assign one first.", RULE)


def formation_called(world: World, nation: str, name: str) -> Formation:
    """By name, since one that an earlier line forms is on no list when the order is written."""
    formations = world.of(Formation, nation)
    for formation in reversed(formations):
        if formation.name.casefold() == name.casefold():
            return formation
    offer = near(name, [formation.name for formation in formations])
    raise Refusal(f"No earlier line forms a formation called “{name}”.{offer}", RULE)


def disband(turn: Turn, units: Iterable[Unit], working: str) -> Counter[str]:
    """Take units off the books, mend their formations, and give all that they held."""
    units = list(units)
    held = dissolve(turn, units, working)
    mend(turn, units)
    return held


def mend(turn: Turn, gone: Collection[Unit]) -> None:
    """After units have gone: a spare HQ takes over from a lost one, and empty formations go."""
    keys = {unit.key for unit in gone}
    if keys:
        _strike_off(turn, keys)
    for nation in sorted({unit.nation for unit in gone}):
        tree, left = Tree(turn, nation), {unit.formation for unit in gone}
        headless = [one for one in tree.formations.values() if one.hq in keys]
        for formation in headless:
            formation.hq = ""
        for key in sorted(left | {one.key for one in headless}):
            _drop_if_empty(turn, tree, key)
        for formation in headless:
            if formation.key in tree.formations:
                _find_hq(turn, tree, formation)


def _strike_off(turn: Turn, keys: set[str]) -> None:
    for course in turn.all(Course):
        if course.unit in keys:
            turn.remove(course)
    # A demolition keeps its lost engineers until it has counted the days that they worked.
    works = (work for work in turn.all(Work) if work.kind != Job.PORT_DEMOLITION)
    tasks: list[Work | AirbornePlan] = [*works, *turn.all(AirbornePlan)]
    for task in tasks:
        task.units = [key for key in task.units if key not in keys]


def _drop_if_empty(turn: Turn, tree: Tree, key: str) -> None:
    formation = tree.formations.get(key)
    if formation and not (formation.hq or tree.members[key] or tree.children[key]):
        turn.remove(tree.formations.pop(key))
        turn.tell([formation.nation], f"{formation.name} has no units left, and is wound up.", RULE)
        if formation.parent in tree.formations:
            siblings = tree.children[formation.parent]
            siblings[:] = [one for one in siblings if one.key != key]
            _drop_if_empty(turn, tree, formation.parent)


def _find_hq(turn: Turn, tree: Tree, formation: Formation) -> None:
    busy = {one.hq for one in tree.formations.values()}
    for unit in tree.members[formation.key]:
        if unit.icon == Icon.HQ and unit.key not in busy:
            formation.hq = unit.key
            turn.tell([unit.nation], f"{unit.label(turn)} takes command of {formation.name}.", RULE)
            return
    if lacks_hq(formation):
        text = f"{formation.name} has lost its HQ. No unit can join it until it has another."
        turn.tell([formation.nation], text, RULE)
