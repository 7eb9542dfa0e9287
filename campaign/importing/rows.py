"""Makes a row of state from cells of text. The importer and the GM's corrections share it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.text import slugify

from campaign.engine.calendar import Calendar
from campaign.figures import Number
from campaign.importing.layout import GONE
from campaign.models import GM, Nation, Place, Row
from campaign.models.columns import Column, Counts, Several
from campaign.spelling import Names, read_number, tidied, unaccented
from campaign.spreadsheets import LONGEST_CELL

LONGEST_KEY = 60


@dataclass(frozen=True)
class Cells:
    calendar: Calendar
    names: Callable[[type[Row]], Names]
    decimal_mark: str | None = "."
    _known: dict[tuple[str, str], Any] = field(default_factory=dict, init=False)
    """By column and text. Most of a long table's cells repeat an earlier one."""

    def number(self, text: str) -> Number:
        return read_number(text, self.decimal_mark)

    def turn(self, text: str) -> int:
        return self.calendar.read(text)

    def key(self, model: type[Row], text: str) -> str:
        if text.endswith(GONE) and not (issubclass(model, Nation | Place) or model.in_the_book):
            return text.removesuffix(GONE)
        return self.names(model).find(text)

    def value(self, column: Column[Any], text: str) -> Any:
        if "\0" in text:
            raise ValidationError("It holds a NUL character, so the file may be damaged.")
        if len(text) > LONGEST_CELL and not isinstance(column, Several | Counts):
            raise ValidationError(f"A cell holds up to {LONGEST_CELL:,} letters of text.")
        value = column.read(text, self)
        for validate in column.checks:
            validate(value)
        return value

    def identified(self, model: type[Row], cells: Mapping[str, str]) -> Row:
        """A row with only the columns that make its key, whatever is wrong with the others."""
        columns = (one for one in model.table().columns if one.name in model.identity)
        filled = (one for one in columns if cells.get(one.name))
        return model.make(**{one.name: self.value(one, cells[one.name]) for one in filled})

    def row(self, model: type[Row], cells: Mapping[str, str]) -> Row:
        """Raises one ValidationError that holds every cell's problem by column."""
        values, problems, table = {}, {}, model.table()
        for column in table.columns:
            try:
                if text := tidied(cells.get(column.name, "")):
                    if (cell := (f"{table.name}.{column.name}", text)) not in self._known:
                        self._known[cell] = self.value(column, text)
                    values[column.name] = self._known[cell]
                elif column.required:
                    raise ValidationError("It must be filled in.")
            except ValidationError as error:
                problems[column.name] = error.messages
        if problems:
            raise ValidationError(problems)
        row = model.make(**values)
        row.key = row.own_key() if model.identity else given_key(cells)
        if not model.identity and not re.fullmatch(rf"[a-z0-9-]{{1,{LONGEST_KEY}}}", row.key):
            message = f"Give a key of up to {LONGEST_KEY} letters, digits and hyphens."
            raise ValidationError({"key": message})
        if row.key == GM:
            raise ValidationError({"key": f"The key “{GM}” is kept for the GM."})
        return row


def given_key(cells: Mapping[str, str]) -> str:
    """The key of a row that has a name of its own: as typed, or else made from that name."""
    if typed := cells.get("key", ""):
        return typed.casefold()
    return slugify(re.sub(r"[/_]", "-", unaccented(cells.get("name", ""))))[:LONGEST_KEY]


def needs_completing(row: Row) -> bool:
    return type(row).complete is not Row.complete
