"""Makes a position from tables of text, or says all that is wrong with them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from django.core.exceptions import ValidationError

from campaign.engine.registry import RULESETS
from campaign.engine.ruleset import Opening, Ruleset
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.importing.files import read_csv, read_texts
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.importing.rows import Cells, given_key
from campaign.models import Account, HouseRule, Nation, Row
from campaign.models.columns import Ref
from campaign.spelling import Names, folded

CAMPAIGN = "campaign"
CAMPAIGN_HEADINGS = {
    "ruleset": "ruleset",
    "turn": "turn",
    "date": "turn",
    "turn 1": "first",
    "builds on": "builds on",
}

Records = list[tuple[int, dict[str, str]]]


def read_opening(ruleset: Ruleset, name: str = "") -> Turn:
    return read_folder(ruleset.opening(name).folder)


def read_folder(folder: Path) -> Turn:
    return read_position(read_texts(folder))


def read_position(
    texts: Mapping[str, str], first: str = "", house_rules: Mapping[str, str] | None = None
) -> Turn:
    """A position from the CSV text of each table, as a change to an empty world.

    `first` is another date for turn 1, and `house_rules` hold over the tables' own.
    """
    reading = _Import(texts)
    if first:
        reading.ruleset = reading.ruleset.starting(reading.ruleset.calendar.starting(first).first)
    return reading.position(house_rules or {})


def _headings(model: type[Row]) -> dict[str, str]:
    columns = model.table().columns
    titles = {column.title: column.name for column in columns}
    return {"key": "key"} | titles | {column.name: column.name for column in columns}


class _Import:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        self.problems: list[Problem] = []
        self.ruleset, self.start = self._campaign()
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

    def _read(self, name: str, headings: Mapping[str, str]) -> tuple[Grid, Records]:
        known = set(map(folded, headings))
        grid = read_csv(name, self.texts.pop(name), lambda cell: folded(cell) in known)
        return grid, list(grid.records(headings, self.problems))

    def _campaign(self) -> tuple[Ruleset, int]:
        name = next((name for name in self.texts if folded(name) == CAMPAIGN), None)
        records = self._read(name, CAMPAIGN_HEADINGS)[1] if name else []
        if len(records) == 1:
            number, cells = records[0]
            with self._noting(CAMPAIGN, number):
                titles = {key: ruleset.title for key, ruleset in RULESETS.items()}
                ruleset = RULESETS[Names("ruleset", titles).find(cells.get("ruleset", ""))]
                if cells.get("builds on"):
                    self._build_on(ruleset.opening(cells["builds on"]))
                if cells.get("first"):
                    ruleset = ruleset.starting(ruleset.calendar.starting(cells["first"]).first)
                return ruleset, ruleset.calendar.read(cells["turn"]) if cells.get("turn") else 1
        else:
            message = "This table must be there, with one row that gives the ruleset and the turn."
            self.problems.append(Problem(CAMPAIGN, message))
        raise ImportRefused(self.problems)

    def _build_on(self, opening: Opening) -> None:
        """Take from it each table that has no file here."""
        own = {folded(name) for name in self.texts}
        tables = _Import(read_texts(opening.folder)).texts
        self.texts |= {name: text for name, text in tables.items() if folded(name) not in own}

    def _names(self, model: type[Row]) -> Names:
        model = self.ruleset.table_for(model)
        records = (cells for _, cells in self.records.get(model, ()))
        columns = [column for column in model.table().columns if column.name in model.identity]
        if len(columns) == 1 and isinstance(owner := columns[0], Ref):
            # Such a row goes by the name of the one that it belongs to, as a port does by its site.
            owners, names = self._names(owner.to), {}
            for cells in records:
                with suppress(ValidationError):
                    key = owners.find(cells.get(owner.name, ""))
                    names[key] = owners.names[key]
            return Names(model.table().noun, names)
        names = {given_key(cells): cells.get("name") or given_key(cells) for cells in records}
        return Names(model.table().noun, names)

    def _find_tables(self) -> None:
        tables = self.ruleset.tables_by_name
        names = Names("table", {name: name for name in tables})
        for name in list(self.texts):
            with self._noting(name):
                model = tables[names.find(name)]
                if model in self.grids:
                    raise ValidationError("Another file holds the same table.")
                self.grids[model], self.records[model] = self._read(name, _headings(model))

    def _rows(self, model: type[Row]) -> dict[str, tuple[int, Row]]:
        grid = self.grids[model]
        cells = Cells(self.ruleset.calendar, self.names, grid.notation())
        rows: dict[str, tuple[int, Row]] = {}
        for number, record in self.records[model]:
            with self._noting(grid.name, number):
                row = cells.row(model, record)
                if row.key in rows:
                    raise ValidationError(f"Row {rows[row.key][0]} already gives “{row.key}”.")
                rows[row.key] = number, row
        return dict(sorted(rows.items()))

    def position(self, house_rules: Mapping[str, str]) -> Turn:
        self._find_tables()
        tables = {model: self._rows(model) for model in self.grids}
        self._stop_at_problems()

        turn = Turn(World(self.ruleset, self.start, lambda model: {}))
        found = [(model, *found) for model, rows in tables.items() for found in rows.values()]
        for _, _, row in found:
            turn.add(row)
        for model, number, row in found:
            with self._noting(self.grids[model].name, number):
                row.check_in(turn)
        if not turn.all(Nation):
            self.problems.append(Problem("nations", "A campaign needs at least one nation."))
        self._stop_at_problems()

        turn.rule = "campaign-setup"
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
        self.ruleset.set_up(turn)
        return turn
