"""All that a nation has under way, as bars from order to arrival."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from campaign.engine.orders import Order
from campaign.engine.ruleset import Feature
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.state import Project
from campaign.pictures.parts import Shortcut

TICKS = 6
MOST_BEHIND = 12
"""The turns of the past that are drawn."""

Identity = tuple[type[Project], str]


def identity(project: Project) -> Identity:
    return type(project), project.key


@dataclass(frozen=True)
class Caption:
    kind: str
    note: str = ""
    alert: str = ""
    shortcut: Shortcut | None = field(default=None, compare=False)


class Timeline(Feature):
    """Every ruleset has the page. One lists a kind of this only to say more on it."""

    note = ""
    orders: Sequence[type[Order]] = ()

    def projects(self, world: World) -> Iterator[Project]:
        return (one for model in world.ruleset.projects for one in world.all(model))

    def concerns(self, project: Project, nation: str) -> bool:
        return project.nation == nation

    def captions(self, view: World, nation: str, projects: list[Project]) -> Iterable[Caption]:
        return (Caption(project.table().title) for project in projects)


@dataclass(frozen=True)
class Bar:
    what: str
    caption: Caption
    begun: int | None
    """None if it was under way as the campaign began."""
    dates: tuple[int, int] | None
    forecast: bool
    change: str
    """What the forecast makes of something that is under way already."""


@dataclass(frozen=True)
class Axis:
    first: int
    step: int

    @classmethod
    def around(cls, now: int, bars: Iterable[Bar]) -> Axis:
        turns = [turn for bar in bars for turn in (bar.begun, *(bar.dates or ()))]
        known = [now, *(turn for turn in turns if turn is not None)]
        first = max(min(known), now - MOST_BEHIND)
        return cls(first, ceil((max(known) + 1 - first) / TICKS))

    @property
    def ticks(self) -> range:
        return range(self.first, self.first + TICKS * self.step, self.step)

    def at(self, turn: int | None) -> float:
        """In per cent of the width. An unknown date lies off the left edge."""
        past = 0 if turn is None else max(0, turn - self.first)
        return round(100 * past / (TICKS * self.step), 2)


def _change(view: World, project: Project, foreseen: Project | None, after: World) -> str:
    if foreseen is None:
        return "Forecast: it is dropped."
    dates, what = foreseen.expected(), foreseen.label(after)
    changes = [what] if what != project.label(view) else []
    if dates != project.expected():
        changes.append(view.span(*dates) if dates else "no end in sight")
    return f"Forecast: {', '.join(changes)}." if changes else ""


def bars(
    timeline: Timeline,
    view: World,
    nation: str,
    begun: Mapping[Identity, int],
    forecast: Turn | None,
) -> dict[str, dict[Bar, int]]:
    """By kind and soonest first, each with how many are alike."""
    real = {identity(one): one for one in timeline.projects(view) if timeline.concerns(one, nation)}
    foreseen: dict[Identity, tuple[Project, Turn]] = {}
    added: dict[Identity, tuple[Project, Turn]] = {}
    for turn in filter(None, (forecast.earlier, forecast) if forecast else ()):
        for one in (*turn.finished, *timeline.projects(turn)):
            if timeline.concerns(one, nation):
                (foreseen if identity(one) in real else added).setdefault(
                    identity(one), (one, turn)
                )
    projects = [*real.values(), *(one for one, _ in added.values())]
    found = []
    for one, caption in zip(projects, timeline.captions(view, nation, projects), strict=True):
        if (key := identity(one)) in added:
            turn = added[key][1]
            found.append(Bar(one.label(turn), caption, turn.now, one.expected(), True, ""))
        else:
            change = _change(view, one, *foreseen.get(key, (None, view))) if forecast else ""
            found.append(
                Bar(one.label(view), caption, begun.get(key), one.expected(), False, change)
            )
    found.sort(key=lambda bar: (bar.caption.kind, not bar.dates, bar.dates, bar.forecast, bar.what))
    kinds: dict[str, dict[Bar, int]] = {}
    for bar in found:
        alike = kinds.setdefault(bar.caption.kind, {})
        alike[bar] = alike.get(bar, 0) + 1
    return kinds
