"""A nation's tech tree as it is drawn, and what a click on it does to the research list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from campaign.engine.world import World
from campaign.figures import listed
from economy.models import ResearchProject
from rulesets.grand_strategy.models import Tech
from rulesets.grand_strategy.research.topics import (
    Topic,
    cost_of,
    find_topic,
    is_settled,
    obstacle,
    prerequisites,
    topics_left,
)

State = Literal["done", "under-way", "queued", "open", "locked"]
LANES = (-0.035, 0, 0.035)
"""Where lines run in the gap between two cells, in cells."""


@dataclass
class Node:
    topic: Topic
    state: State
    status: str
    detail: str = ""
    warning: str = ""
    brings: int = 0
    """How many items queueing it would add."""
    entered: set[str] = field(default_factory=set)
    """Where lines reach it: "above", "left" or "right"."""


class Edge(NamedTuple):
    points: str
    met: bool


class Tree:
    def __init__(
        self, view: World, nation: str, queued: Sequence[str], forecast: World | None = None
    ) -> None:
        self.view, self.nation, self.forecast = view, nation, forecast
        self.queued = list(dict.fromkeys(queued))
        self.techs = {tech.key: tech for tech in view.of(Tech, nation)}
        self.needs = {
            key: [one.key for one in prerequisites(view, tech) if one.key in self.techs]
            for key, tech in self.techs.items()
        }
        copies = [one.key for one in topics_left(view, nation) if self._is_foreign(one)]
        started = [project.topic for project in view.of(ResearchProject, nation)]
        topics = (find_topic(view, key) for key in (*self.techs, *started, *self.queued, *copies))
        self.topics = {topic.key: topic for topic in topics if topic}
        self.nodes = {key: self._node(topic) for key, topic in self.topics.items()}
        self.columns: dict[str, list[Node]] = {}
        for tech in sorted(self.techs.values(), key=lambda tech: (tech.branch, tech.step)):
            self.columns.setdefault(tech.branch, []).append(self.nodes[tech.key])
        self.rows = max(map(len, self.columns.values()), default=0)
        self.copies = [node for node in self.nodes.values() if not node.topic.tech]
        self.queue = [self.nodes[key] for key in self.queued if key in self.nodes]
        self.edges = list(self._edges())

    def _is_foreign(self, topic: Topic) -> bool:
        return bool(not topic.tech and topic.item and topic.item.origin != self.nation)

    def _way_to(self, key: str, seen: set[str]) -> Iterator[str]:
        """What is not yet started of an item and all that it needs, each after its own needs."""
        if key not in seen and not is_settled(self.view, self.nation, self.topics[key]):
            seen.add(key)
            for need in self.needs.get(key, ()):
                yield from self._way_to(need, seen)
            yield key

    def brought_by(self, key: str) -> list[str]:
        """What queueing an item adds to the list."""
        return [one for one in self._way_to(key, set()) if one not in self.queued]

    def names(self, keys: Sequence[str]) -> str:
        return listed(self.topics[key].name for key in keys)

    def _node(self, topic: Topic) -> Node:
        view, key = self.view, f"{self.nation}:{topic.key}"
        if project := view.find(ResearchProject, key):
            return Node(
                topic, "under-way", "Under way", f"Usable {view.span(*project.expected())}."
            )
        if is_settled(view, self.nation, topic):
            return Node(topic, "done", "Done")
        why, brought = obstacle(view, self.nation, topic), self.brought_by(topic.key)
        detail = f"{why[0].upper()}{why[1:]}." if why else f"Costs {cost_of(view, topic)} now."
        if topic.key not in self.queued:
            state: State = "locked" if why else "open"
            return Node(topic, state, state.capitalize(), detail, brings=len(brought))
        if self.forecast and not why:
            starts = self.forecast.find(ResearchProject, key)
            detail += " Forecast to start." if starts else " Forecast to wait."
        warning = f"Not on your list: {self.names(brought)}." if brought else ""
        place = self.queued.index(topic.key) + 1
        return Node(topic, "queued", f"Queued, no. {place}", detail, warning)

    def _edges(self) -> Iterator[Edge]:
        """One for each need that no other need implies. Those that turn keep to the gaps."""
        cells = {
            node.topic.key: (column, row)
            for column, nodes in enumerate(self.columns.values())
            for row, node in enumerate(nodes)
        }
        turning = 0
        for key, needs in self.needs.items():
            implied = {one for need in needs for one in self.needs[need]}
            for need in (need for need in needs if need not in implied):
                (x, y), (to_x, to_y) = cells[need], cells[key]
                corners: list[tuple[float, float]] = []
                if (to_x, to_y) != (x, y + 1):
                    lane = LANES[(turning := turning + 1) % len(LANES)]
                    gap, to_gap = x + (to_x > x) + lane, to_x + (to_x < x) + lane
                    level = y + (to_y > y or not y) + lane / 3
                    across = [(gap, level), (to_gap, level)] if gap != to_gap else []
                    corners = [(gap, y + 0.35), *across, (to_gap, to_y + 0.5)]
                side = "right" if to_x < x else "left"
                self.nodes[key].entered.add(side if corners else "above")
                way = [(x + 0.5, y + 0.35), *corners, (to_x + 0.5, to_y + 0.5)]
                points = " ".join(f"{left:.3f},{top:.3f}" for left, top in way)
                yield Edge(points, self.techs[need].researched)
