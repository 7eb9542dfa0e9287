"""Makes a row of state from cells of text. The importer and the GM's corrections share it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.text import slugify

from campaign.engine.calendar import Calendar
from campaign.figures import Number
from campaign.models import GM, Row
from campaign.spelling import Names, read_number

LONGEST_KEY = 60
LONGEST_CELL = 5000


@dataclass(frozen=True)
class Cells:
    calendar: Calendar
    names: Callable[[type[Row]], Names]
    decimal_mark: str | None = "."

    def number(self, text: str) -> Number:
        return read_number(text, self.decimal_mark)

    def turn(self, text: str) -> int:
        return self.calendar.read(text)

    def key(self, model: type[Row], text: str) -> str:
        return self.names(model).find(text)

    def row(self, model: type[Row], cells: Mapping[str, str]) -> Row:
        """Raises one ValidationError that holds every cell's problem by column."""
        values, problems = {}, {}
        for column in model.table().columns:
            text = cells.get(column.name, "")
            try:
                if "\0" in text:
                    raise ValidationError("It holds a NUL character, so the file may be damaged.")
                if len(text) > LONGEST_CELL:
                    raise ValidationError(f"A cell holds up to {LONGEST_CELL:,} letters of text.")
                if text:
                    values[column.name] = column.read(text, self)
                    for validate in column.checks:
                        validate(values[column.name])
                elif column.required:
                    raise ValidationError("It must be filled in.")
            except ValidationError as error:
                problems[column.name] = error.messages
        if problems:
            raise ValidationError(problems)
        row = model(**values)
        row.key = row.own_key() if model.identity else given_key(cells)
        if not model.identity and not re.fullmatch(rf"[a-z0-9-]{{1,{LONGEST_KEY}}}", row.key):
            message = f"Give a key of up to {LONGEST_KEY} letters, digits and hyphens."
            raise ValidationError({"key": message})
        if row.key == GM:
            raise ValidationError({"key": f"The key “{GM}” is kept for the GM."})
        return row


def given_key(cells: Mapping[str, str]) -> str:
    """The key of a row that has a name of its own: as typed, or else made from that name."""
    made = slugify(re.sub(r"[/_]", "-", cells.get("name", "")))[:LONGEST_KEY]
    return cells.get("key", "").casefold() or made
