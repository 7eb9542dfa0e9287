"""Makes a position from tables of text, or says all that is wrong with them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.text import slugify

from campaign.engine.registry import RULESETS
from campaign.engine.ruleset import Opening, Ruleset
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.importing import layout
from campaign.importing.files import read_csv, read_texts
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.importing.naming import by_identity, own_name
from campaign.importing.orders import add_implied, order_headings, read_sheets
from campaign.importing.rows import Cells, given_key, needs_completing
from campaign.models import Account, HouseRule, Nation, Row
from campaign.spelling import Names, folded, read_flag

Tables = Mapping[str, Grid | str]
"""Each table by its name, as a grid or as CSV text."""
Records = list[tuple[int, dict[str, str]]]
Found = list[tuple[str, int, Row]]
"""Rows, each after the name of its table and its number there."""


def read_opening(ruleset: Ruleset, name: str = "") -> Turn:
    return read_folder(ruleset.opening(name).folder)


def read_folder(folder: Path) -> Turn:
    return read_position(read_texts(folder))


def read_position(
    tables: Tables,
    first: str = "",
    house_rules: Mapping[str, str] | None = None,
    *,
    in_play: bool = False,
) -> Turn:
    """A position as a change to an empty world, with its `sheets` and the stage it `waits_in`.

    `first` is another date for turn 1, and `house_rules` hold over the tables' own.
    A campaign `in_play` also gets the standing orders that its rows imply.
    """
    reading = _Import(tables)
    if first:
        reading.ruleset = reading.ruleset.starting(reading.ruleset.calendar.starting(first).first)
    return reading.position(house_rules or {}, in_play=in_play)


def _stage_named(ruleset: Ruleset, text: str) -> str:
    """Nothing for the stage that begins a turn."""
    stages = {stage.name: stage.title or stage.name for stage in ruleset.stages}
    name = Names("stage", stages).find(text) if text else ""
    return "" if name == ruleset.stages[0].name else name


class _Import:
    def __init__(self, tables: Tables) -> None:
        guides = set(map(folded, layout.GUIDES))
        self.tables = {name: one for name, one in tables.items() if folded(name) not in guides}
        self.problems: list[Problem] = []
        self._read_campaign()
        self.grids: dict[type[Row], Grid] = {}
        self.records: dict[type[Row], Records] = {}
        self.names = cache(self._names)

    @contextmanager
    def _noting(self, table: str, row: int | None = None) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self.problems += Problem.each_of(error, table, row)

    def _stop_at_problems(self) -> None:
        if self.problems:
            raise ImportRefused(self.problems)

    def _called(self, title: str) -> str | None:
        return next((name for name in self.tables if folded(name) == folded(title)), None)

    def _read(self, name: str, headings: Mapping[str, str]) -> tuple[Grid, Records]:
        known, grid = set(map(folded, headings)), self.tables.pop(name)
        if isinstance(grid, str):
            grid = read_csv(name, grid, lambda cell: folded(cell) in known)
        return grid, list(grid.records(headings, self.problems))

    def _read_campaign(self) -> None:
        name = self._called(layout.CAMPAIGN)
        records = self._read(name, layout.CAMPAIGN_HEADINGS)[1] if name else []
        if name and len(records) == 1:
            number, cells = records[0]
            with self._noting(name, number):
                titles = {key: ruleset.title for key, ruleset in RULESETS.items()}
                ruleset = RULESETS[Names("ruleset", titles).find(cells.get(layout.RULESET, ""))]
                if opening := cells.get(layout.BUILDS_ON):
                    self._build_on(ruleset.opening(opening))
                if first := cells.get(layout.FIRST):
                    ruleset = ruleset.starting(ruleset.calendar.starting(first).first)
                self.ruleset, date = ruleset, cells.get(layout.TURN)
                self.start = ruleset.calendar.read(date) if date else 1
                self.stage = _stage_named(ruleset, cells.get(layout.STAGE, ""))
                self.as_played = read_flag(cells.get(layout.AS_PLAYED, ""))
                return
        else:
            message = "This table must be there, with one row that gives the ruleset and the turn."
            self.problems.append(Problem(name or "campaign", message))
        raise ImportRefused(self.problems)

    def _build_on(self, opening: Opening) -> None:
        """Take from it each table that has no file here."""
        tables = _Import(read_texts(opening.folder)).tables
        self.tables |= {name: table for name, table in tables.items() if not self._called(name)}

    def _names(self, model: type[Row]) -> Names:
        model = self.ruleset.table_for(model)
        records = (cells for _, cells in self.records.get(model, ()))
        if model.identity:
            reading, rows = Cells(self.ruleset.calendar, self.names), []
            for cells in records:
                with suppress(ValidationError):
                    rows.append(reading.identified(model, cells))
            return by_identity(model, rows, self.names)
        names = {
            cells["key"]: own_name(model, cells["key"], cells.get("name"), cells.get("number"))
            for cells in records
        }
        return Names(model.table().noun, names)

    def _find_tables(self) -> None:
        tables = self.ruleset.tables_by_name
        names = Names("table", {name: name for name in tables})
        for name in list(self.tables):
            with self._noting(name):
                model = tables[names.find(name)]
                if model in self.grids:
                    raise ValidationError("Another file holds the same table.")
                self.grids[model], self.records[model] = self._read(name, layout.headings_of(model))
                for number, cells in () if model.identity else self.records[model]:
                    cells["key"] = given_key(cells) or f"{slugify(model.table().noun)}-row-{number}"

    def _rows(self, model: type[Row]) -> Found:
        grid, found = self.grids[model], []
        mark = layout.notation_of(model, grid, self.records[model])
        cells = Cells(self.ruleset.calendar, self.names, mark)
        for number, record in self.records[model]:
            with self._noting(grid.name, number):
                found.append((grid.name, number, cells.row(model, record)))
        return found

    def _turn_of(self, found: Found) -> Turn:
        turn = Turn(World(self.ruleset, self.start, lambda model: {}))
        numbers: dict[tuple[str, str], int] = {}
        for _, _, row in found:
            row.key = row.own_key()
        for table, number, row in sorted(found, key=lambda one: one[2].key):
            if (earlier := numbers.setdefault((table, row.key), number)) == number:
                turn.add(row)
            else:
                advice = "" if row.identity else " Give each a key of its own."
                message = f"Row {earlier} already gives “{row.key}”.{advice}"
                self.problems.append(Problem(table, message, number))
        return turn

    def _completed(self, found: Found) -> Found:
        """With what each row leaves out, which may change its key."""
        lacking = [one for one in found if needs_completing(one[2])]
        whole = [one for one in found if not needs_completing(one[2])]
        world = self._turn_of(whole)
        self._stop_at_problems()
        self._check([one for one in whole if isinstance(one[2], HouseRule)], world)
        for table, number, row in lacking:
            with self._noting(table, number):
                row.complete(world)
        self._stop_at_problems()
        return whole + lacking

    def _check(self, found: Found, world: World) -> None:
        for table, number, row in found:
            with self._noting(table, number):
                row.check_in(world)
        self._stop_at_problems()

    def position(self, house_rules: Mapping[str, str], *, in_play: bool) -> Turn:
        name = self._called(layout.ORDERS)
        orders = self._read(name, order_headings(self.ruleset)) if name else None
        self._find_tables()
        found = [row for model in self.grids for row in self._rows(model)]
        turn = self._turn_of(self._completed(found))
        self._stop_at_problems()
        if not turn.all(Nation):
            self.problems.append(Problem("nations", "A campaign needs at least one nation."))
        self._check(found, turn)

        turn.rule, turn.waits_in = "campaign-setup", self.stage
        for name, value in house_rules.items():
            rule = HouseRule.make(setting=name, value=value)
            rule.key = rule.own_key()
            if earlier := turn.find(HouseRule, rule.key):
                turn.remove(earlier)
            turn.add(rule)
        vars(turn).pop("settings", None)  # A row's check may have read them already.
        for _, _, row in found:
            if isinstance(row, Account):
                amount, row.amount = row.amount, 0
                turn.post(row, amount, "Opening position")
        (self.ruleset.reconcile if self.as_played else self.ruleset.set_up)(turn)
        if orders:
            turn.sheets = read_sheets(turn, *orders, self.problems)
            self._stop_at_problems()
        if in_play and not self.as_played:
            add_implied(turn, (row for _, _, row in found))
        return turn
