"""The types of equipment that a campaign knows, to search, sort and compare."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from campaign.engine.ruleset import Feature
from campaign.engine.tabs import Section, Tab
from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.pictures.parts import Heading, Shortcut
from campaign.spelling import folded, in_order

MOST_COMPARED = 8
WARES_A_PAGE = 50
HELD = Heading("Held")

Cell = Number | str | None


@dataclass(frozen=True)
class Ware:
    key: str
    name: str
    kind: str
    held: Number
    obstacle: str
    """In a few words, why the nation cannot have more, if it cannot."""
    shortcut: Shortcut | None = None


class Catalogue(Feature):
    """Each method is given one nation's view."""

    pages = (Tab(Section.FORCES, "Equipment", "catalogue"),)

    headings: Sequence[Heading]

    def wares(self, view: World, nation: str) -> Iterable[Ware]:
        raise NotImplementedError

    def cells(self, view: World, nation: str, key: str) -> Mapping[str, Cell]:
        """By the title of their heading. It is asked only of the wares that are shown or sorted."""
        raise NotImplementedError

    def note(self, view: World, nation: str) -> str:
        """How to read the figures."""
        return ""


@dataclass
class Listed:
    ware: Ware
    work_out: Callable[[str], Mapping[str, Cell]]

    @cached_property
    def cells(self) -> Mapping[str, Cell]:
        return {**self.work_out(self.ware.key), HELD.title: self.ware.held}

    def written(self, headings: Iterable[Heading]) -> list[tuple[bool, str]]:
        """Its text under each heading, after whether that is one of figures."""
        cells = [(one.numeric, self.cells.get(one.title) or "") for one in headings]
        return [(numeric, c if isinstance(c, str) else figure(c, 2)) for numeric, c in cells]


def matching(wares: Iterable[Ware], words: str, kind: str, only: str) -> list[Ware]:
    wanted = [folded(word) for word in words.split()]
    return [
        ware
        for ware in wares
        if kind in ("", ware.kind)
        and not (only == "available" and ware.obstacle)
        and (only != "held" or ware.held)
        and all(word in folded(f"{ware.name} {ware.kind}") for word in wanted)
    ]


def in_use(headings: Iterable[Heading], rows: Sequence[Listed]) -> list[Heading]:
    return [one for one in headings if any(row.cells.get(one.title) for row in rows)]


def sorted_by(rows: Iterable[Listed], sort: str) -> list[Listed]:
    """`sort` is a heading's title, after "-" for the highest first. Empty cells go last."""
    title = sort.removeprefix("-")

    def value(row: Listed) -> tuple[Number, tuple[str, ...]]:
        cell = (row.cells.get(title) or 0) if title != "Name" else row.ware.name
        return (0, in_order(cell)) if isinstance(cell, str) else (cell, ())

    usual = sorted(rows, key=lambda r: (bool(r.ware.obstacle), r.ware.kind, in_order(r.ware.name)))
    if not title:
        return usual
    ranked = sorted(usual, key=value, reverse=sort != title)
    return sorted(ranked, key=lambda row: value(row) == (0, ()))


def best(heading: Heading, rows: Sequence[Listed]) -> Number | None:
    """The figure to mark, unless all are alike."""
    cells = {row.cells.get(heading.title) or 0 for row in rows}
    figures = [cell for cell in cells if cell and not isinstance(cell, str)]
    if not (heading.best and figures and len(cells) > 1):
        return None
    return max(figures) if heading.best == "high" else min(figures)
