"""Reads a battle's result from tables, pasted or in a workbook."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.calendar import MONTHS
from campaign.figures import Number, listed, plain
from campaign.importing.files import read_csv
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.models import Nation
from campaign.spelling import Names, folded, near, read_flag, read_number
from economy.models import EquipmentType
from military.models.forces import Unit
from military.models.map import Theatre
from military.results import BattleResult, Forces, Holding, Reconciliation, U, no_losses, reconcile

LONGEST_TEXT = 1_000_000
MOST_ROWS = 50_000
MOST_COLUMNS = 40
MOST_TABLES = 1_000
LONGEST_CELL = 200
MOST_PROBLEMS = 30

SPELLINGS = {
    "unit": ("code", "unit code"),
    "name": ("unit name",),
    "nation": ("country",),
    "month": ("date",),
    "equipment": ("type", "equipment type"),
    "at start": ("opening", "pool at start"),
    "left": ("remaining", "on hand", "replacements left", "pool"),
    "lost": ("losses", "loss"),
    "hex": ("position", "new hex"),
    "experience": ("experience gained",),
    "readiness": (),
    "evaporated": (),
    "strength": (),
    "supply trace": ("supplied",),
    "released": ("garrison released",),
}
HEADINGS = {word: column for column, words in SPELLINGS.items() for word in (column, *words)}
_FOLDED = {folded(word) for word in HEADINGS}
_DATE = re.compile(rf"(?i)\b({'|'.join(m[:3] for m in MONTHS)})[a-z]*\W{{1,2}}(\d{{4}})\b")
_RULED_LINE = re.compile(r"(?m)^[-=+|: \t]+(?=\r?$)")
_FLAGS = {"evaporated": "evaporated", "supply trace": "supplied", "released": "released"}


@lru_cache(maxsize=4096)
def _is_heading(cell: str) -> bool:
    return len(cell) < 30 and folded(cell) in _FOLDED


def pasted(text: str) -> list[Grid]:
    if len(text) > LONGEST_TEXT:
        raise ImportRefused([Problem("Table", f"It is over {LONGEST_TEXT:,} characters long.")])
    text = _RULED_LINE.sub("", text.replace("\0", "").lstrip("\ufeff"))
    return [read_csv("Table", text, _is_heading)]


def _parts(grid: Grid) -> Iterator[tuple[int, list[str], Grid]]:
    """Each table in a grid, with the number of rows above it and the titles over it."""
    rows = grid.rows
    tops = [index for index, row in enumerate(rows) if sum(map(_is_heading, row)) > 1]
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


class _Reader:
    def __init__(self, forces: Forces[Unit]) -> None:
        world = forces.world
        self.forces, self.world, self.result = forces, world, no_losses()
        self.rows: dict[Holding, tuple[str, int]] = {}
        self.column = ""
        self.holders: dict[str, set[str]] = {}
        for nation, equipment in forces.replacements:
            self.holders.setdefault(equipment, set()).add(nation)
        self.by_code: dict[str, list[Unit]] = {}
        self.by_name: dict[str, list[Unit]] = {}
        for unit in forces.units:
            self.by_code.setdefault(folded(unit.code), []).append(unit)
            self.by_name.setdefault(folded(unit.name), []).append(unit)
            for equipment in unit.equipment:
                self.holders.setdefault(equipment, set()).add(unit.nation)
        types = {item.key: item.name for item in world.all(EquipmentType)}
        nations = {key: world.name(Nation, key) for key in forces.battle.owners()}
        self.equipment = cache(Names("type of equipment", types).find)
        self.nation = cache(Names("nation in this battle called", nations).find)
        self.unit, self.month = cache(self._unit), cache(self._month)
        self.count = cache(self._count)

    def _unit(self, text: str, nation: str) -> Unit:
        """By its code, or by its name where only one unit has it."""
        words = (text, *re.findall(r"\[(.+)\]", text), text.split()[0])
        coded = [self.by_code.get(folded(word)) for word in words]
        found = coded[0] or self.by_name.get(folded(text)) or next(filter(None, coded), [])
        found = [unit for unit in found if nation in ("", unit.nation)] or found
        if len(found) > 1:
            codes = listed((unit.code for unit in found[:8]), "or")
            raise ValidationError(f"{len(found)} units are called “{text}”. Give a code: {codes}.")
        if not found:
            offer = near(text, (unit.label(self.world) for unit in self.forces.units))
            raise ValidationError(f"There is no unit “{text}” in this battle.{offer}")
        if nation not in ("", found[0].nation):
            owner = self.world.name(Nation, found[0].nation)
            raise ValidationError(f"{found[0].label(self.world)} is a unit of {owner}.")
        return found[0]

    def _month(self, text: str) -> None:
        month, fought = self.world.ruleset.calendar.read(text), self.forces.battle.fought
        if month != fought:
            said, due = self.world.date(month), self.world.date(fought)
            raise ValidationError(f"This is a result for {said}, but the battle is in {due}.")

    @staticmethod
    def _count(text: str) -> int:
        # Items are whole, so the point in 1.200 can only part the thousands.
        count = read_number(text, "," if "." in text else ".")
        if not isinstance(count, int) or count < 0:
            raise ValidationError(f"{text} is not a whole number of 0 or more.")
        return count

    @staticmethod
    def _percentage(text: str) -> Number:
        number = read_number(text.removesuffix("%"))
        if not 0 <= number <= 100:
            raise ValidationError(f"{text} is not from 0 to 100.")
        return number

    def title(self, text: str) -> None:
        if len(dates := _DATE.findall(text)) == 1:
            self.month(" ".join(dates[0]))
        named = [
            one
            for one in self.world.all(Theatre)
            if re.search(rf"(?i)\b{re.escape(one.name)}[,\s]+\w+ \d{{4}}", text)
        ]
        if named and self.forces.battle.theatre not in (one.key for one in named):
            raise ValidationError(f"This is a result for {named[0].name}, another theatre.")

    def _cell(self, cells: dict[str, str], column: str, read: Callable[[str], Any]) -> Any:
        self.column, text = column, cells.get(column)
        if text and len(text) > LONGEST_CELL:
            raise ValidationError(f"A cell holds at most {LONGEST_CELL} characters.")
        return read(text) if text else None

    def _put(self, into: Any, key: str, value: object) -> None:
        if value is not None and into.setdefault(key, value) != value:
            raise ValidationError("An earlier row says otherwise.")

    def row(self, cells: dict[str, str], place: tuple[str, int]) -> None:
        self._cell(cells, "month", self.month)
        nation = self._cell(cells, "nation", self.nation) or ""
        naming = "unit" if cells.get("unit") else "name"
        unit = self._cell(cells, naming, lambda text: self.unit(text, nation))
        equipment = self._cell(cells, "equipment", self.equipment)
        left, lost = self._cell(cells, "left", self.count), self._cell(cells, "lost", self.count)
        if unit:
            self._fate(unit, cells)
        elif any(cells.get(column) for column in ("hex", "experience", "readiness", *_FLAGS)):
            self.column = "unit"
            raise ValidationError("Say which unit this is about.")
        if left is None and lost is None:
            return
        self.column = "equipment"
        if not equipment:
            raise ValidationError("Say which type of equipment this counts.")
        nation = unit.nation if unit else nation or self._only_holder(equipment)
        if nation not in self.holders.get(equipment, ()) and (left or lost):
            raise ValidationError(f"There was no {self.forces.name((nation, equipment))} here.")
        self.rows[nation, equipment], self.column = place, ""
        if unit:
            self._holding(unit, equipment, left, lost)
            return
        for totals, count in ((self.result["pool"], left), (self.result["lost"], lost)):
            if count is not None:
                self._put(totals.setdefault(nation, {}), equipment, count)

    def _only_holder(self, equipment: str) -> str:
        holders = sorted(self.holders.get(equipment, ()))
        if len(holders) != 1:
            names = listed(self.world.name(Nation, key) for key in holders)
            name = self.world.name(EquipmentType, equipment)
            raise ValidationError(
                f"Say whose it is: {names} have the {name}." if names else f"No {name} was here."
            )
        return holders[0]

    def _holding(self, unit: Unit, equipment: str, left: int | None, lost: int | None) -> None:
        had = unit.equipment.get(equipment, 0)
        if lost is not None and left is None:
            if lost > had:
                raise ValidationError(f"{unit.label(self.world)} had {had:,}, and loses {lost:,}.")
            left = had - lost
        elif left is not None and lost is not None and left + lost < had:
            raise ValidationError(f"It had {had:,}, which is more than those left and lost.")
        said = self.result["units"].setdefault(unit.key, {})
        self._put(said.setdefault("left", {}), equipment, left)

    def _fate(self, unit: Unit, cells: dict[str, str]) -> None:
        readers: tuple[tuple[str, Callable[[str], object]], ...] = (
            ("hex", str),
            ("experience", lambda text: plain(self._percentage(text))),
            ("readiness", lambda text: int(self._percentage(text))),
            ("strength", lambda text: int(self._percentage(text))),
            *((column, read_flag) for column in _FLAGS),
        )
        for column, read in readers:
            if cells.get(column):
                value = self._cell(cells, column, read)
                said = self.result["units"].setdefault(unit.key, {})
                self._put(said, _FLAGS.get(column, column), value)

    def grid(self, grid: Grid, problems: list[Problem]) -> None:
        for above, titles, part in _parts(grid):
            for number, title in enumerate(titles, start=above - len(titles) + 1):
                try:
                    self.title(title[:LONGEST_CELL])
                except ValidationError as error:
                    problems.append(Problem(grid.name, error.messages[0], number))
            found: list[Problem] = []
            for number, cells in part.records(HEADINGS, found):
                try:
                    self.row(cells, (grid.name, above + number))
                except ValidationError as error:
                    found.append(Problem(grid.name, error.messages[0], number, self.column))
                if len(found) >= MOST_PROBLEMS:
                    break
            problems += (
                Problem(p.table, p.message, p.row and above + p.row, p.column) for p in found
            )
            if len(problems) >= MOST_PROBLEMS:
                return


def read_result(forces: Forces[U], grids: Sequence[Grid]) -> tuple[BattleResult, Reconciliation[U]]:
    """Raises ImportRefused, with the first rows that are wrong."""
    for grid in grids:
        if len(grid.rows) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in grid.rows):
            limit = f"A table has at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
            raise ImportRefused([Problem(grid.name, limit)])
    reader, problems = _Reader(forces), list[Problem]()
    for grid in grids:
        reader.grid(grid, problems)
    if not problems and reader.result == no_losses():
        problems.append(Problem("Result", "Nothing is filled in."))
    if not problems:
        found = reconcile(forces, reader.result)
        if not (problems := found.refusals(reader.rows)):
            return reader.result, found
    raise ImportRefused(problems[:MOST_PROBLEMS])
