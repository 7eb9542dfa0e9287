"""What the book says of work under way that a GM has typed in."""

from fractions import Fraction
from math import ceil

from django.core.exceptions import ValidationError

from campaign.engine.world import World
from campaign.models.state import Project
from campaign.spelling import Names
from economy.models import ResearchProject
from rulesets.grand_strategy.economics.tooling import tool_points
from rulesets.grand_strategy.models import Equipment, Nation, Tech, ToolOrder
from rulesets.grand_strategy.research.topics import COPY, cost_of, find_topic
from rulesets.grand_strategy.settings import book


def _topic_named(world: World, nation: str, text: str) -> str:
    """An item of the nation's own tree, or else a type that it is copying."""
    own = Names("item in that nation's tree", {x.key: x.name for x in world.of(Tech, nation)})
    copies = (find_topic(world, COPY + key) for key in world.rows(Equipment))
    try:
        return own.find(text)
    except ValidationError as error:
        try:
            return Names("", {one.key: one.name for one in copies if one}).find(text)
        except ValidationError:
            raise ValidationError({"name": error.messages}) from None


def _research(world: World, project: ResearchProject) -> None:
    if find_topic(world, project.topic) is None:
        project.topic = _topic_named(world, project.nation, project.topic or project.name)
    figures, topic, given = book(world), find_topic(world, project.topic), vars(project)
    cost = cost_of(world, topic) if topic else None
    if cost is None:
        cost = max(figures.research_costs.values())
    if given["capacity"] is None:
        project.capacity = 1 if figures.capacity_counts_projects else cost
    if given["educated"] is None:
        project.educated = cost * figures.researchers_per_point


def _tools(world: World, job: ToolOrder) -> None:
    figures, given = book(world), vars(job)
    if given["each"] is None:
        item = world.get(Equipment, job.equipment)
        job.each = max(1, tool_points(world, job.nation, item, figures.tool_costs[job.kind]))
    if given["points"] is None:
        job.points = job.each * job.count
    if given["set_up"] is None:
        job.set_up = figures.set_up_months[job.kind]
    if given["due"] is None:
        months = ceil(Fraction(job.points, world.get(Nation, job.nation).tools_industry or 1))
        job.due = world.now + max(months - 1, 0) + job.set_up


def estimate(world: World, project: Project) -> None:
    if isinstance(project, ResearchProject):
        _research(world, project)
    elif isinstance(project, ToolOrder):
        _tools(world, project)
