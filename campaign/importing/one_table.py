"""One table imported into a running campaign. It is a correction, like a saved grid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from graphlib import CycleError, TopologicalSorter
from hashlib import sha256
from itertools import count

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.text import slugify

from campaign import store
from campaign.corrections import Edit, Problems, apply_edits, correct_rows
from campaign.engine.amending import RULE, cells_of
from campaign.engine.ruleset import Ruleset
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed, plain
from campaign.importing.grids import ROWS_ABOVE_HEADINGS, Grid, Problem
from campaign.importing.layout import headings_of, notation_of
from campaign.importing.matching import Matcher
from campaign.importing.naming import names_in
from campaign.importing.rows import Cells, given_key
from campaign.models import Campaign, Nation, Row
from campaign.models.columns import Ref
from campaign.overruling import why_fixed
from campaign.spelling import Names, folded, read_number
from campaign.stages import TooLate

Record = Mapping[str, str]


def importable(ruleset: Ruleset) -> dict[str, type[Row]]:
    tables = sorted(ruleset.tables_by_name.items())
    return {name: model for name, model in tables if not why_fixed(model)}


@dataclass(frozen=True)
class Change:
    number: int | None
    """Its row in the file. One that is removed has none."""
    old: Row | None
    new: Row | None
    world: World

    @property
    def row(self) -> Row:
        row = self.new or self.old
        assert row
        return row

    @property
    def verb(self) -> str:
        return "Changed" if self.old and self.new else "Added" if self.new else "Removed"

    @property
    def label(self) -> str:
        world, row = self.world, self.row
        owners = [world.name(Nation, key) for key in row.owners()]
        label = row.label(world)
        return f"{label} ({listed(owners)})" if owners and owners != [label] else label

    def details(self) -> list[str]:
        world, old, new = self.world, self.old, self.new
        if new is None:
            return []
        columns = new.table().columns
        if old is None:
            filled = (one for one in columns if getattr(new, one.name) != one.get_default())
            return [f"{one.title}: {one.cell(new, world)}" for one in filled]
        changed = (one for one in columns if getattr(old, one.name) != getattr(new, one.name))
        shown = ((one.title, one.cell(old, world), one.cell(new, world)) for one in changed)
        return [f"{title}: from {was or 'empty'} to {now or 'empty'}" for title, was, now in shown]

    def edit(self) -> Edit:
        cells = {**cells_of(self.new, self.world), "key": self.new.key} if self.new else None
        return Edit(self.old.key if self.old else "", cells)


class TableImport:
    """The dry run of one, made at once. A column that the file lacks stays as it is."""

    def __init__(
        self,
        campaign: Campaign,
        model: type[Row],
        grids: Sequence[Grid],
        meanings: Mapping[str, str],
        *,
        remove: bool = False,
    ) -> None:
        self.campaign, self.model, self.table = campaign, model, model.table()
        self.world, self.matcher = store.current_world(campaign), Matcher(meanings)
        self.sheet, self.changes = "", list[Change]()
        self.unchanged = self.missing = self.entries = 0
        self._found: list[Problem] = []
        self._numeric = [column.name for column in self.table.columns if column.numeric]
        self._cells = Cells(self.world.ruleset.calendar, cache(self._names))
        if grid := self._sheet(grids):
            self._compare(grid, remove)
        if not self.matcher.problems:
            self._try_out()
        self.problems = self.matcher.located(self._found)

    def _sheet(self, grids: Sequence[Grid]) -> Grid | None:
        """The one with this table's name, or else the only one that has some of its columns."""
        name, title = self.table.name, self.table.title
        titles = {key: one.table().title for key, one in self.world.ruleset.tables_by_name.items()}
        grids, quietly = (
            [one for one in grids if any(map(any, one.rows))],
            Matcher(self.matcher.meanings),
        )
        tables = [(grid, quietly.table(grid, titles)) for grid in grids]
        unnamed = [grid for grid, table in tables if not table]
        held = [grid for grid, table in tables if table == name]
        held = held or (grids if len(grids) == 1 else list(filter(self._has_columns, unnamed)))
        if len(held) != 1:
            self.matcher = quietly
            quietly.problems = [Problem(title, "One sheet, and only one, must hold this table.")]
            return None
        self.sheet = held[0].name
        return self.matcher.columns_of(held[0], self.model)

    def _has_columns(self, grid: Grid) -> bool:
        known, top = set(map(folded, headings_of(self.model))), grid.rows[:ROWS_ABOVE_HEADINGS]
        return any(len(known.intersection(map(folded, row))) > 1 for row in top)

    def _names(self, model: type[Row]) -> Names:
        known = names_in(self.world)(model)
        names = dict(known.names)
        if self.world.ruleset.table_for(model) is self.model and not self.model.identity:
            for number, cells in self._records:
                with suppress(ValidationError):
                    names.setdefault(self._named(number, cells), cells.get("name", ""))
        return Names(known.noun, names, known.also)

    @cached_property
    def _by_name(self) -> dict[str, list[Row]]:
        found: dict[str, list[Row]] = {}
        for row in self.world.all(self.model):
            found.setdefault(folded(str(row)), []).append(row)
        return found

    def _named(self, number: int, cells: Record) -> str:
        """The key of the row that goes by this name, or a new one."""
        if not (cells.get("key") or cells.get("name")):
            stem = f"{slugify(self.table.noun)}-row-{number}"
            keys = (f"{stem}-{tried}" for tried in count(1))
            return next(key for key in keys if not self.world.find(self.model, key))
        rows = [] if cells.get("key") else self._by_name.get(folded(cells["name"]), [])
        if len(rows) > 1 and cells.get("nation") and "nation" in self.table.names:
            nation = self._cells.key(Nation, cells["nation"])
            rows = [row for row in rows if nation in row.owners()] or rows
        if len(rows) > 1:
            which = listed((row.key for row in rows[:10]), "or")
            raise ValidationError({"name": f"Several have this name. Give its key: {which}."})
        return rows[0].key if rows else given_key(cells)

    def _key(self, number: int, cells: Record) -> str:
        if not self.model.identity:
            return self._named(number, cells)
        try:
            return self._cells.identified(self.model, cells).own_key()
        except ValidationError:
            return ""  # Reading the whole row tells why.

    def _read(self, number: int, typed: Record, mark: str | None) -> tuple[Row | None, Row]:
        """The row that a record is about, if there is one yet, and what it would become."""
        cells, wrong = dict(typed), dict[str, list[str]]()
        for name in filter(typed.get, self._numeric):
            try:
                cells[name] = plain(read_number(typed[name], mark))
            except ValidationError as error:
                wrong[name] = error.messages
        old = self.world.find(self.model, key := self._key(number, cells))
        kept = cells_of(old, self.world) if old else {}
        if old and not (self.model.identity or cells.get("key")):
            cells.pop("name", None)  # It found the row, however it was spelt, and renames nothing.
        try:
            new = self._cells.row(self.model, {**kept, **cells, "key": key})
        except ValidationError as error:
            raise ValidationError(error.message_dict | wrong) from error
        if wrong:
            raise ValidationError(wrong)
        new.complete(self.world)
        new.key = new.own_key()
        return self.world.find(self.model, new.key), new

    def _compare(self, grid: Grid, remove: bool) -> None:
        self._records = list(grid.records(headings_of(self.model), self._found))
        mark, seen = notation_of(self.model, grid, self._records), dict[str, int]()
        for number, cells in self._records:
            try:
                old, new = self._read(number, cells, mark)
                if seen.setdefault(new.key, number) != number:
                    raise ValidationError(f"Row {seen[new.key]} gives this already.")
            except ValidationError as error:
                self._found += Problem.each_of(error, grid.name, number)
                continue
            if self.table.values(new) == self.table.values(old) if old else new.spent:
                self.unchanged += 1
            else:
                self.changes.append(Change(number, old, new, self.world))
        if not (self._records or self._found or self.matcher.problems):
            self._found.append(Problem(grid.name, "There are no rows under the headings."))
        missing = [row for row in self.world.all(self.model) if row.key not in seen]
        self.missing = len(missing)
        if remove and not self._found:
            self.changes[:0] = (Change(None, row, None, self.world) for row in missing)

    @cached_property
    def _in_order(self) -> list[Change]:
        """A row is added after those that it names in its own table, and removed before them."""
        own = [
            column.name
            for column in self.table.columns
            if isinstance(column, Ref) and issubclass(self.model, column.to)
        ]
        changes = {change.row.key: change for change in self.changes}
        keys = list(changes)
        with suppress(CycleError):
            needs = {key: [getattr(changes[key].row, name) for name in own] for key in keys}
            keys = [key for key in TopologicalSorter(needs).static_order() if key in changes]
        ordered = [changes[key] for key in keys]
        return [one for one in ordered if one.new] + [one for one in ordered[::-1] if not one.new]

    @cached_property
    def _edits(self) -> list[Edit]:
        return [change.edit() for change in self._in_order]

    def _try_out(self) -> None:
        turn = Turn(self.world)
        turn.rule = RULE
        try:
            apply_edits(turn, self.model, self._edits, self.campaign.head.number, "")
        except Problems as problems:
            for place, error in problems.found.items():
                change = self._in_order[place]
                for one in Problem.each_of(error, self.table.name, change.number):
                    gone = replace(one, message=f"{change.label} would be removed. {one.message}")
                    self._found.append(one if change.new else gone)
        self.entries = len(turn.entries)
        self.changes = [
            replace(change, world=turn) if change.new else change for change in self.changes
        ]

    @property
    def summary(self) -> str:
        counts = Counter(change.verb.lower() for change in self.changes)
        rows = listed(f"{counted(count, 'row')} {verb}" for verb, count in counts.items())
        booked = f" Amounts moved in the ledger: {self.entries:,}." if self.entries else ""
        return f"{rows or 'Nothing changes'}, with {self.unchanged:,} the same.{booked}"

    @cached_property
    def seal(self) -> str:
        """Stands for these changes to this state of the campaign."""
        what = (self.campaign.pk, self.campaign.head.number, self.table.name, self._edits)
        return sha256(repr(what).encode()).hexdigest()[:12]

    def publish(self, seal: str, author: User, reason: str, wrong_since: int | None = None) -> int:
        """Only as the dry run with this seal showed it. Gives the number of rows changed."""
        seen = self.campaign.head.number
        with store.locked(self.campaign.pk) as campaign:
            if self.problems or seal != self.seal or campaign.head.number != seen:
                raise TooLate(
                    "Nothing was imported: the campaign or the file has changed since the dry run."
                )
            return correct_rows(
                campaign.pk, self.model, self._edits, seen, author, reason, wrong_since
            )
