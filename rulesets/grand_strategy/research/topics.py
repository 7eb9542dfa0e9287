"""What a great power could research: its own tree, and foreign types to reverse-engineer."""

from dataclasses import dataclass

from campaign.engine.inputs import Input
from campaign.engine.refusals import Refusal
from campaign.engine.world import World, once
from campaign.figures import listed
from campaign.spelling import near
from economy.models import ResearchProject, Stock
from rulesets.grand_strategy.models import Equipment, Tech
from rulesets.grand_strategy.models.equipment import NOT_MANUFACTURED
from rulesets.grand_strategy.research.designs import has_design
from rulesets.grand_strategy.settings import book

COPY = "copy-"


@dataclass(frozen=True)
class Topic:
    key: str
    name: str
    year: int
    item: Equipment | None
    tech: Tech | None
    """None for reverse engineering."""

    @property
    def derivative(self) -> bool:
        return self.tech is None or bool(self.item and self.item.parent)


def _yields(tech: Tech, equipment: str) -> bool:
    return equipment == tech.equipment or equipment in tech.variants


@once
def _sources(world: World) -> dict[str, list[Tech]]:
    """The techs that yield each type of equipment."""
    found: dict[str, list[Tech]] = {}
    for tech in world.all(Tech):
        for equipment in (tech.equipment, *tech.variants):
            found.setdefault(equipment, []).append(tech)
    return found


def find_topic(world: World, key: str) -> Topic | None:
    if tech := world.find(Tech, key):
        return Topic(key, tech.name, tech.year, world.find(Equipment, tech.equipment), tech)
    item = world.find(Equipment, key.removeprefix(COPY)) if key.startswith(COPY) else None
    if item is None or item.category in NOT_MANUFACTURED:
        return None
    sources = _sources(world).get(item.key, [])
    owners = [tech for tech in sources if tech.nation == item.origin] or sources
    year = min((tech.year for tech in owners), default=world.ruleset.calendar.year(world.now))
    return Topic(key, f"{item.name} (reverse engineering)", year, item, None)


def cost_of(world: World, topic: Topic) -> int | None:
    """By the `research-cost` table, or None if it is too far ahead."""
    ahead = max(0, topic.year - world.ruleset.calendar.year(world.now))
    return book(world).research_costs.get(ahead)


def is_settled(world: World, nation: str, topic: Topic) -> bool:
    """Whether it is done or under way."""
    if world.find(ResearchProject, f"{nation}:{topic.key}"):
        return True
    if topic.tech:
        return topic.tech.researched
    return topic.item is not None and has_design(world, nation, topic.item)


def _foreign_parent(world: World, tech: Tech, tree: list[Tech]) -> bool:
    parent = _parent(world, tech)
    if parent is None or parent.common or parent.origin in ("", tech.nation):
        return False
    return not any(_yields(other, parent.key) for other in tree)


def _parent(world: World, tech: Tech) -> Equipment | None:
    item = world.find(Equipment, tech.equipment)
    return world.find(Equipment, item.parent) if item else None


def _parent_sources(world: World, tech: Tech) -> list[Tech]:
    """The other items of its tree that yield the type from which it is derived."""
    parent = _parent(world, tech)
    tree = world.of(Tech, tech.nation) if parent else []
    return [other for other in tree if parent and other is not tech and _yields(other, parent.key)]


def prerequisites(world: World, tech: Tech) -> list[Tech]:
    """The items that come first (`research-prerequisites`), done or not."""
    tree = world.of(Tech, tech.nation)
    above = [
        other
        for other in sorted(tree, key=lambda other: other.step)
        if other.branch == tech.branch
        and other.step < tech.step
        and not _foreign_parent(world, other, tree)
    ]
    source = sorted(_parent_sources(world, tech), key=lambda one: not one.researched)[:1]
    needed = (*above, *(world.get(Tech, key) for key in tech.requires), *source)
    return list({one.key: one for one in needed}.values())


def missing_for(world: World, tech: Tech) -> list[str]:
    missing = [other.name for other in prerequisites(world, tech) if not other.researched]
    parent = _parent(world, tech)
    if parent and not _parent_sources(world, tech) and not has_design(world, tech.nation, parent):
        missing.append(f"the design of the {parent.name}")
    return list(dict.fromkeys(missing))


def _holds(world: World, nation: str, item: Equipment) -> bool:
    return any(stock.equipment == item.key and stock.amount for stock in world.of(Stock, nation))


def obstacle(world: World, nation: str, topic: Topic) -> str:
    """Why a topic is not open yet, if it is not."""
    if topic.tech and (missing := missing_for(world, topic.tech)):
        return f"it needs {listed(missing)} first"
    if not topic.tech and topic.item and topic.item.origin == nation:
        return "it is not a foreign type"
    if not topic.tech and topic.item and not _holds(world, nation, topic.item):
        return "you hold none to copy"
    if cost_of(world, topic) is None:
        return f"{topic.year} is more than {max(book(world).research_costs)} years ahead"
    return ""


def topics_left(world: World, nation: str) -> list[Topic]:
    """Those not yet started, earliest first, with `reverse-engineering` for what is in stock."""
    held = dict.fromkeys(COPY + stock.equipment for stock in world.of(Stock, nation))
    own = [tech.key for tech in world.of(Tech, nation)]
    found = (find_topic(world, key) for key in (*own, *held))
    left = [topic for topic in found if topic and not is_settled(world, nation, topic)]
    return sorted(left, key=lambda topic: (topic.year, topic.name))


class PickTopic(Input[Topic]):
    control = "select"

    def load(self, world: World, nation: str, stored: str) -> Topic:
        topic = find_topic(world, stored)
        if topic is None or (topic.tech and topic.tech.nation != nation):
            offer = near(stored, self.options(world, nation))
            raise Refusal(f"“{stored}” is not in your tech tree.{offer}")
        return topic

    def show(self, world: World, stored: str) -> str:
        topic = find_topic(world, stored)
        return topic.name if topic else stored

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {
            topic.key: f"{topic.name} · {topic.year} · "
            + (obstacle(world, nation, topic) or f"costs {cost_of(world, topic)}")
            for topic in topics_left(world, nation)
        }
