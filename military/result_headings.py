"""The headings of a result's tables, and the titles over them."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from django.core.exceptions import ValidationError

from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.models import Place
from campaign.spelling import folded
from military.battles import dated, open_battles
from military.models.forces import Unit
from military.models.map import Theatre
from military.results import Forces

MOST_TABLES = 1_000

SPELLINGS = {
    "unit": ("code", "unit code"),
    "name": ("unit name",),
    "nation": ("country",),
    "equipment": ("type", "equipment type"),
    "at start": ("opening", "pool at start"),
    "left": ("remaining", "survivors", "on hand", "replacements left", "pool"),
    "lost": ("losses", "loss"),
}
COMMON = {word: column for column, words in SPELLINGS.items() for word in (column, *words)}


def headings_for(forces: Forces[Unit]) -> dict[str, str]:
    """The column that each spelling stands for."""
    turn = forces.world.ruleset.calendar.unit
    own = {
        word: fate.heading.lower() for fate in forces.fates for word in (fate.heading, *fate.also)
    }
    return COMMON | dict.fromkeys((turn, "date"), turn) | own


def recogniser(headings: Mapping[str, str]) -> Callable[[str], bool]:
    known = {folded(word) for word in headings}
    return cache(lambda cell: len(cell) < 30 and folded(cell) in known)


def tables_in(grid: Grid, headings: Mapping[str, str]) -> Iterator[tuple[int, list[str], Grid]]:
    """Each table in a grid, with the number of rows above it and the titles over it."""
    rows, is_heading = grid.rows, recogniser(headings)
    tops = [index for index, row in enumerate(rows) if sum(map(is_heading, row)) > 1]
    if len(tops) > MOST_TABLES:
        raise ImportRefused([Problem(grid.name, f"It has over {MOST_TABLES:,} rows of headings.")])
    starts = [0]
    for top in tops[1:]:
        while sum(bool(cell.strip()) for cell in rows[top - 1]) < 2:
            top -= 1
        starts.append(top)
    for start, top, end in zip(starts, tops or [0], [*starts[1:], len(rows)], strict=True):
        titles = [" ".join(row) for row in rows[start:top]]
        yield top, titles, Grid(grid.name, rows[top:end], grid.decimal_mark)


def check_date(forces: Forces[Unit], text: str) -> None:
    world, fought = forces.world, forces.battle.fought
    if (turn := world.ruleset.calendar.read(text)) != fought:
        said, due = world.date(turn), world.date(fought)
        raise ValidationError(f"This is a result for {said}, but the battle is that of {due}.")


def _words(text: str) -> str:
    return "".join(f" {word}" for word in re.findall(r"\w+", text.casefold()))


class Titles:
    """Refuses a title that shows a table to be meant for another battle."""

    def __init__(self, forces: Forces[Unit]) -> None:
        world, battle = forces.world, forces.battle
        self.forces, self.own = forces, _words(dated(world, battle))
        self.battles = {_words(dated(world, one)): one.name for one in open_battles(world)}
        grounds = world.all(Theatre) if battle.theatre else world.all(Place)
        self.grounds = {_words(ground.name): ground for ground in grounds}

    def check(self, title: str) -> None:
        battle, words = self.forces.battle, _words(title)
        if words == self.own:
            return
        dates = list(self.forces.world.ruleset.calendar.written.finditer(title))
        if len(dates) == 1:
            check_date(self.forces, dates[0][0])
        if words in self.battles:
            raise ValidationError(f"This is a result for {self.battles[words]}, another battle.")
        before = _words(title[: dates[0].start()]) if dates else ""
        named = [ground for name, ground in self.grounds.items() if name and before.endswith(name)]
        if named and not any(
            ground.key in (battle.theatre, battle.place) or f"{_words(ground.name)} " in self.own
            for ground in named
        ):
            raise ValidationError(f"This is a result for {named[0].name}, not for {battle.name}.")
