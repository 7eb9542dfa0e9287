"""The research list, and the projects that it starts."""

from campaign.engine.forms import Values
from campaign.engine.inputs import Ranked
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from economy.models import EconomyPoints, ResearchCapacity, ResearchProject
from economy.paying import FromAccount, allowed
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import Equipment, Nation
from rulesets.grand_strategy.models.equipment import Source
from rulesets.grand_strategy.research.designs import give_design
from rulesets.grand_strategy.research.topics import (
    PickTopic,
    Topic,
    cost_of,
    find_topic,
    is_settled,
    obstacle,
)
from rulesets.grand_strategy.settings import book

SIDES = 6


def require_great_power(world: World, nation: str) -> None:
    if world.get(Nation, nation).neutral:
        raise Refusal("Only great powers do research.", "neutral-nations")


@rule("research-duration")
def _schedule(turn: Turn, project: ResearchProject, topic: Topic) -> str:
    """Set a project's dates, and give the working that only the GM may read."""
    count, known = 1 if topic.derivative else 2, book(turn).research_dice_known
    project.earliest, project.latest = turn.now + count, turn.now + count * SIDES
    label = f"Months for {turn.name(Nation, project.nation)} to research {topic.name}"
    dice = turn.roll(project.own_key(), label, count, SIDES, secret=True)
    if dice is None:
        if known:
            turn.doubt("The dice decide how long it takes.")
        return ""
    project.due = turn.now + sum(dice)
    if known:
        project.earliest = project.latest = project.due
    return f"Rolled {listed(map(str, dice))}: usable from {turn.date(project.due)}"


@rule("research-cost")
def _start(turn: Turn, nation: str, topic: Topic, cost: int) -> str:
    """Start a project, or give the reason why it must wait."""
    figures = book(turn)
    project = ResearchProject(
        nation=nation,
        name=topic.name,
        topic=topic.key,
        capacity=1 if figures.capacity_counts_projects else cost,
        educated=cost * figures.researchers_per_point,
    )
    needs = [
        FromAccount(turn, cost, "", EconomyPoints.of(turn, nation)),
        FromAccount(turn, project.capacity, "", ResearchCapacity.of(turn, nation)),
        FromAccount(turn, project.educated, "", pools(turn, nation)[1]),
    ]
    if binding := allowed(1, needs)[1]:
        return binding.shortfall(1).reason
    secret = _schedule(turn, project, topic)
    for need in needs:
        working = f"Research on {topic.name}, dated {topic.year}"
        turn.post(need.account, -need.each, working, secret=secret)
    turn.add(project)
    turn.note(f"{topic.name} starts, and is usable {turn.span(*project.expected())}.")
    return ""


class ResearchList(Order):
    """Your priorities. Each month the list is read from the top: what is locked is passed over,
    and it waits at the first open item that you cannot pay for or fit. An item leaves the list
    when it starts."""

    title = "Research list"
    rule = "research-queue"
    wording = ("Research {topics}",)
    standing = single = True

    topics = Ranked(PickTopic("Items, most wanted first"))

    def check(self, world: World) -> None:
        require_great_power(world, self.nation)

    def carry_out(self, turn: Turn) -> None:
        for topic in self.topics:
            cost = cost_of(turn, topic)
            if is_settled(turn, self.nation, topic):
                turn.note(f"{topic.name} is done or under way.")
            elif (why := obstacle(turn, self.nation, topic)) or cost is None:
                turn.note(f"{topic.name} is passed over: {why}.")
            elif why := _start(turn, self.nation, topic, cost):
                turn.note(f"The list waits at {topic.name}. {why}")
                break

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        topics = (find_topic(world, key) for key in values["topics"])
        left = [topic.key for topic in topics if topic and not is_settled(world, nation, topic)]
        return {"topics": left} if left else None


def _finish(turn: Turn, project: ResearchProject) -> None:
    nation, working = project.nation, f"Back from research on {project.name}"
    turn.post(ResearchCapacity.of(turn, nation), project.capacity, working)
    turn.post(pools(turn, nation)[1], project.educated, working)
    turn.remove(project)
    topic, designs, source = find_topic(turn, project.topic), [], Source.COPIED
    if topic and topic.item:
        designs.append(topic.item.key)
    if topic and topic.tech:
        topic.tech.researched, source = True, Source.HOME
        designs += topic.tech.variants
    for equipment in designs:
        give_design(turn, nation, equipment, source)
    names = listed(f"the {turn.name(Equipment, equipment)}" for equipment in designs)
    gain = f" You can build {names} from {turn.date(turn.now + 1)}." if designs else ""
    turn.tell([nation], f"Research on {project.name} is complete.{gain}")


@rule("research-duration")
def finish_research(turn: Turn, nation: str) -> None:
    for project in turn.of(ResearchProject, nation):
        # A forecast does not know the date, only the latest that it can be.
        if (project.latest if project.due is None else project.due) <= turn.now + 1:
            _finish(turn, project)
        elif project.earliest <= turn.now + 1:
            held = ResearchCapacity.of(turn, nation), pools(turn, nation)[1]
            turn.doubt(f"Research on {project.name} may end this month.", *held)
            if project.due is not None:
                project.earliest = turn.now + 2
