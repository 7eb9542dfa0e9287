"""Changing the book from a given turn: its settings, and the cells of its tables of state.

A setting's changes are laid over each other whenever a world is read. A table's cell is changed in
its row, as the turn before ends, so that the orders of its first turn are priced by it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError

from campaign.engine.amending import RULE, cells_of, read_row
from campaign.engine.refusals import rule_title
from campaign.engine.settings import WHOLE, Setting
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models.house import TableRule
from campaign.models.state import HouseRule, Nation, Row


class Difference(NamedTuple):
    row: str
    """Of a table. A single figure has none."""
    was: str
    now: str

    def __str__(self) -> str:
        change = f"{self.now or 'none'} (was {self.was or 'none'})"
        return f"{self.row} {change}" if self.row else change


class Change(NamedTuple):
    """A house rule of either kind, as people read it."""

    code: str
    what: str
    first: int | None
    """None for one that the campaign began with."""
    differences: list[Difference]
    reason: str
    setting: str = ""
    record: tuple[str, str] | None = None
    """The table and the key, if it changes a row and not a setting."""

    def __str__(self) -> str:
        return f"{self.what}: {listed(map(str, self.differences)) or 'no change'}"

    def is_planned(self, world: World) -> bool:
        return self.first is not None and self.first > world.now


def _differences(before: Mapping[str, str], after: Mapping[str, str]) -> list[Difference]:
    return [Difference(row, before[row], now) for row, now in after.items() if now != before[row]]


def named(setting: Setting[Any]) -> str:
    """Many labels make sense only under their rule."""
    return f"{setting.label} ({rule_title(setting.rule)})"


def _code(row: Row) -> str:
    return f"{row.table().name}:{row.key}"


def _of_settings(world: World) -> Iterator[Change]:
    settings = world.ruleset.settings()
    for one in HouseRule.in_order(world):
        before = settings.shown(one.setting)
        settings.change(one.setting, one.value)
        differences = _differences(before, settings.shown(one.setting))
        if differences or one.first is not None:
            what = named(settings.declared()[one.setting])
            yield Change(_code(one), what, one.first, differences, one.reason, one.setting)


def _of_tables(world: World) -> Iterator[Change]:
    planned: dict[tuple[str, str, str], str] = {}
    for one in sorted(world.all(TableRule), key=lambda one: one.first):
        was, cell = one.was, (one.book, one.record, one.heading)
        if one.first > world.now:
            if row := world.find(one.model(world), one.record):
                was = planned.get(cell, cells_of(row, world)[one.heading])
            planned[cell] = one.value
        differences = [Difference(WHOLE, was, one.value)]
        yield Change(_code(one), one.what, one.first, differences, one.reason, record=cell[:2])


def changes(world: World) -> list[Change]:
    """Those made and those planned, by date."""
    found = [*_of_settings(world), *_of_tables(world)]
    return sorted(found, key=lambda change: (change.first is not None, change.first))


def set_setting(turn: Turn, name: str, typed: Mapping[str, str], first: int, reason: str) -> str:
    """`typed` holds new cells by row. One turn has one rule for a setting. Gives it in words."""
    setting, earlier = turn.ruleset.settings.declared()[name], turn.ruleset.settings()
    new = HouseRule.make(setting=name, first=first, reason=reason)
    own = turn.find(HouseRule, new.own_key())
    for one in HouseRule.in_order(turn):
        if one.setting == name and one is not own and one.holds_in(first):
            earlier.change(name, one.value)
    without = earlier.cells(name)
    if own:
        earlier.change(name, own.value)
        turn.remove(own)
    before = earlier.shown(name)
    earlier.change(name, setting.joined(typed))
    after = earlier.shown(name)
    if after == before:
        raise ValidationError(f"That is how it stands already {turn.during(first)}.")
    if cells := {row: text for row, text in earlier.cells(name).items() if text != without[row]}:
        new.value = setting.joined(cells)
        turn.add(new)
    return str(Change("", named(setting), first, _differences(before, after), reason))


def title_of(world: World, row: Row) -> str:
    owners = listed(world.name(Nation, key) for key in row.owners())
    return f"{row.label(world)} ({owners})" if owners else row.label(world)


def _write_cells(turn: Turn, model: type[Row], key: str, cells: Mapping[str, str]) -> Row:
    """Only these cells are touched, since a forecast may not know the others."""
    if (row := turn.find(model, key)) is None:
        raise ValidationError("It is no longer there.")
    old, read = row.clone(), read_row(turn, model, {**cells_of(row, turn), **cells}, row)
    for heading in cells:
        setattr(row, heading, getattr(read, heading))
    row.check_in(turn)
    model.corrected(turn, old, row, "By a house rule")
    return row


def set_cells(
    turn: Turn, model: type[Row], key: str, typed: Mapping[str, str], first: int, reason: str
) -> str:
    """Change some cells of a row of the book's, now or later. Gives it in words."""
    book, columns, words = model.table().name, model.open_columns(), []
    trial = Turn(turn)
    for due in sorted({one.first for one in turn.all(TableRule) if turn.now < one.first <= first}):
        _bring_in_cells(trial, due)
    before = cells_of(_write_cells(trial, model, key, {}), trial)
    after = cells_of(row := _write_cells(trial, model, key, typed), trial)
    for heading in (heading for heading in typed if after[heading] != before[heading]):
        new = TableRule.make(book=book, record=key, heading=heading, first=first, reason=reason)
        new.what = f"{title_of(turn, row)}, {columns[heading].verbose_name}"
        new.value, new.was = after[heading], before[heading]
        if own := turn.find(TableRule, new.own_key()):
            new.was = (trial.find(TableRule, own.key) or own).was
            turn.remove(own)
        if new.value != new.was:
            turn.add(new)
        words.append(f"{new.what}: {Difference(WHOLE, before[heading], new.value)}")
    if not words:
        raise ValidationError(f"That is how it stands already {turn.during(first)}.")
    if first == turn.now:
        _write_cells(turn, model, key, typed)
    return "; ".join(words)


def withdraw(turn: Turn, code: str) -> Change | None:
    """Remove a change that is still to come, and give it."""
    found = next((one for one in changes(turn) if one.code == code and one.is_planned(turn)), None)
    if found:
        table, _, key = code.partition(":")
        turn.remove(turn.get(turn.ruleset.tables_by_name[table], key))
    return found


def _bring_in_cells(turn: Turn, first: int) -> None:
    by_row: dict[tuple[type[Row], str], list[TableRule]] = {}
    for one in turn.all(TableRule):
        if one.first == first:
            by_row.setdefault((one.model(turn), one.record), []).append(one)
    for (model, key), rules in by_row.items():
        cells = {one.heading: one.value for one in rules}
        try:
            _write_cells(Turn(turn), model, key, cells)  # On a copy, so that none is half made.
        except ValidationError as error:
            for one in rules:
                turn.remove(one)
                turn.tell(None, f"The house rule on {one.what} lapses. {' '.join(error.messages)}")
        else:
            was = cells_of(turn.get(model, key), turn)
            for one in rules:
                one.was = was[one.heading]
            _write_cells(turn, model, key, cells)


@rule(RULE)
def bring_in(turn: Turn) -> None:
    """As a turn ends, put the next one's house rules in force and remind everyone of them."""
    first = turn.now + 1
    rules: list[HouseRule | TableRule] = [*turn.all(HouseRule), *turn.all(TableRule)]
    if any(one.first == first for one in rules):
        _bring_in_cells(turn, first)
        for change in changes(turn.on(first)):
            if change.first == first:
                turn.tell(None, f"A house rule comes into force {turn.during(first)}. {change}.")
