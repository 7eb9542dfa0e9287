"""Reads a battle's result from tables, pasted or in a workbook, and writes one as a table."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from django.core.exceptions import ValidationError

from campaign.figures import listed
from campaign.importing.files import read_csv, read_file
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.importing.limits import Limits
from campaign.models import Nation
from campaign.spelling import Names, folded, near, read_number
from campaign.spreadsheets import Cell, Tabulation, as_csv
from economy.models import EquipmentType
from military.models.forces import Unit
from military.result_headings import COMMON, Titles, check_date, headings_for, recogniser, tables_in
from military.results import BattleResult, Forces, Holding, Reconciliation, U, no_losses, reconcile

LONGEST_TEXT = 1_000_000
MOST = Limits(megabytes=2, rows=50_000, columns=40)
LONGEST_CELL = 200
MOST_PROBLEMS = 30


def pasted(text: str) -> list[Grid]:
    if len(text) > LONGEST_TEXT:
        raise ImportRefused([Problem("Table", f"It is over {LONGEST_TEXT:,} characters long.")])
    return [read_csv("Table", text.replace("\0", ""), recogniser(COMMON), MOST)]


def uploaded(name: str, content: bytes, passed_over: Sequence[str]) -> list[Grid]:
    return read_file(name, content, MOST, recogniser(COMMON), passed_over)


def read_count(text: str) -> int:
    # Items are whole, so the point in 1.200 can only part the thousands.
    count = read_number(text, "," if "." in text and "e" not in text.lower() else ".")
    if not isinstance(count, int) or count < 0:
        raise ValidationError(f"{text} is not a whole number of 0 or more.")
    return count


class _Reader:
    def __init__(self, forces: Forces[Unit]) -> None:
        world = forces.world
        self.forces, self.world, self.result = forces, world, no_losses()
        self.rows: dict[Holding, tuple[str, int]] = {}
        self.column = ""
        self.headings, self.titles = headings_for(forces), Titles(forces)
        self.fates = {fate.heading.lower(): fate for fate in forces.fates}
        self.fielded, self.holders = forces.fielded, dict[str, set[str]]()
        for nation, equipment in (*forces.replacements, *self.fielded):
            self.holders.setdefault(equipment, set()).add(nation)
        self.by_code: dict[str, list[Unit]] = {}
        self.by_name: dict[str, list[Unit]] = {}
        for unit in forces.units:
            self.by_code.setdefault(folded(unit.code), []).append(unit)
            self.by_name.setdefault(folded(unit.name), []).append(unit)
        types = {item.key: item.name for item in world.all(EquipmentType)}
        nations = {key: world.name(Nation, key) for key in forces.battle.owners()}
        self.equipment = cache(Names("type of equipment", types).find)
        self.nations = Names("nation in this battle called", nations)
        self.nation, self.unit = cache(self._nation), cache(self._unit)
        self.date, self.count = cache(partial(check_date, forces)), cache(read_count)

    def _nation(self, text: str) -> str:
        nation = self.nations.find(text)
        if nation not in self.forces.nations:
            name = self.world.name(Nation, nation)
            raise ValidationError(f"Give only your own losses. {name} reports for itself.")
        return nation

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
            none = "You have no" if self.forces.nation else "There is no"
            raise ValidationError(f"{none} unit “{text}” in this battle.{offer}")
        if nation not in ("", found[0].nation):
            owner = self.world.name(Nation, found[0].nation)
            raise ValidationError(f"{found[0].label(self.world)} is a unit of {owner}.")
        return found[0]

    def _cell(self, cells: dict[str, str], column: str, read: Callable[[str], Any]) -> Any:
        self.column, text = column, cells.get(column)
        if text and len(text) > LONGEST_CELL:
            raise ValidationError(f"A cell holds at most {LONGEST_CELL} characters.")
        return read(text) if text else None

    def _put(self, into: Any, key: str, value: object) -> None:
        if value is not None and into.setdefault(key, value) != value:
            raise ValidationError("An earlier row says otherwise.")

    def row(self, cells: dict[str, str], place: tuple[str, int]) -> None:
        self._cell(cells, self.headings["date"], self.date)
        nation = self._cell(cells, "nation", self.nation) or self.forces.nation
        naming = "unit" if cells.get("unit") else "name"
        unit = self._cell(cells, naming, lambda text: self.unit(text, nation))
        equipment = self._cell(cells, "equipment", self.equipment)
        left, lost = self._cell(cells, "left", self.count), self._cell(cells, "lost", self.count)
        if unit:
            self._fate(unit, cells)
        elif any(cells.get(column) for column in self.fates):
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
        if left is not None and not self.forces.pooled:
            lost = self._fall(self.fielded[nation, equipment], left, lost)
            left = None
        for totals, count in ((self.result["pool"], left), (self.result["lost"], lost)):
            if count is not None:
                self._put(totals.setdefault(nation, {}), equipment, count)

    @staticmethod
    def _fall(had: int, left: int, lost: int | None) -> int:
        """With no replacements, those left and those lost are all that there were."""
        if left > had or lost not in (None, had - left):
            also = "" if lost is None else f" and {lost:,} lost"
            raise ValidationError(f"There were {had:,}, so there cannot be {left:,} left{also}.")
        return had - left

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
        elif left is not None and lost is not None:
            if left + lost < had:
                raise ValidationError(f"It had {had:,}, which is more than those left and lost.")
            if not self.forces.pooled:
                self._fall(had, left, lost)
        said = self.result["units"].setdefault(unit.key, {})
        self._put(said.setdefault("left", {}), equipment, left)

    def _fate(self, unit: Unit, cells: dict[str, str]) -> None:
        for column, fate in self.fates.items():
            if cells.get(column):
                value = self._cell(cells, column, fate.read)
                self._put(self.result["units"].setdefault(unit.key, {}), fate.key, value)

    def grid(self, grid: Grid, problems: list[Problem]) -> None:
        for above, titles, part in tables_in(grid, self.headings):
            for number, title in enumerate(titles, start=above - len(titles) + 1):
                try:
                    self.titles.check(title[:LONGEST_CELL])
                except ValidationError as error:
                    problems.append(Problem(grid.name, error.messages[0], number))
            found: list[Problem] = []
            for number, cells in part.records(self.headings, found):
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


def as_table(forces: Forces[U], result: BattleResult) -> str:
    """Text that reads back as the same losses, for someone to edit. Empty if there are none."""
    world, rows = forces.world, list[Mapping[str, Cell]]()
    for unit in forces.units:
        said: Mapping[str, Any] = result["units"].get(unit.key, {})
        naming = {"Nation": world.name(Nation, unit.nation), "Unit": unit.code or unit.name}
        for key, count in said.get("left", {}).items():
            rows.append({**naming, "Equipment": world.name(EquipmentType, key), "Left": count})
        if fates := {f.heading: f.write(said[f.key]) for f in forces.fates if f.key in said}:
            rows.append({**naming, **fates})
    for heading, totals in (("Left", result["pool"]), ("Lost", result["lost"])):
        for nation, counts in totals.items():
            for key, count in counts.items():
                owner, name = world.name(Nation, nation), world.name(EquipmentType, key)
                rows.append({"Nation": owner, "Equipment": name, heading: count})
    headings = list({heading: 0 for row in rows for heading in row})
    cells = [[row.get(heading, "") for heading in headings] for row in rows]
    return as_csv(Tabulation("", headings, cells)).decode("utf-8-sig").strip()
