"""A ruleset's figures and choices, each with its default, its origin and the rule it serves."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, Generic, TypeVar

from django.core.exceptions import ValidationError

from campaign.figures import Number, figure, listed, plain
from campaign.spelling import Names, near, read_flag, read_number, within

T = TypeVar("T")
K = TypeVar("K", int, str)

WHOLE = ""
"""Names the one cell of a setting that is not a table."""


class Origin(StrEnum):
    BOOK = "the book"
    OURS = "ours"
    GM = "the GM"


class Setting(Generic[T]):
    def __init__(self, default: T, label: str, rule: str, origin: Origin = Origin.BOOK) -> None:
        self.default, self.label, self.rule, self.origin = default, label, rule, origin

    def __get__(self, settings: object, owner: type) -> T:
        return self.default

    def read(self, text: str) -> T:
        raise NotImplementedError

    def write(self, value: T) -> str:
        return str(value)

    def show(self, value: Any) -> str:
        """The value, or one cell of a table, for people to read."""
        return self.write(value)

    def read_over(self, text: str, earlier: T) -> T:
        return self.read(text)

    def cells(self, value: T) -> dict[str, str]:
        """A value as the text of each of its cells, by row."""
        return {WHOLE: self.write(value)}

    def shown(self, value: T) -> dict[str, str]:
        return {WHOLE: self.show(value)}

    def joined(self, cells: Mapping[str, str]) -> str:
        return cells[WHOLE]

    def tidied(self, cell: str) -> str:
        """One cell's text as it is stored. Raises ValidationError if it cannot be read."""
        return self.write(self.read(cell))


class Switch(Setting[bool]):
    def read(self, text: str) -> bool:
        return read_flag(text)

    def write(self, value: bool) -> str:
        return "yes" if value else "no"


def _at_least(least: int, text: str) -> Number:
    return within(least, None, read_number(text), text)


def _whole(number: Number) -> int:
    if not isinstance(number, int):
        raise ValidationError(f"{figure(number)} is not a whole number.")
    return number


class Figure(Setting[Number]):
    def read(self, text: str) -> Number:
        return _at_least(0, text)

    def write(self, value: Number) -> str:
        return plain(value)

    def show(self, value: Number) -> str:
        return figure(value)


class Share(Figure):
    """A part of a whole, from 0 to 1."""

    def read(self, text: str) -> Number:
        if (number := super().read(text)) > 1:
            raise ValidationError(f"{text} is above the most allowed, 1. Write a fifth as 0.2.")
        return number


class Size(Setting[int]):
    """A whole number that rules may divide by."""

    least = 1
    most: int | None = None

    def read(self, text: str) -> int:
        return _whole(within(self.least, self.most, read_number(text), text))

    def show(self, value: int) -> str:
        return figure(value)


class Year(Size):
    def show(self, value: int) -> str:
        return str(value)


class Count(Size):
    least = 0


class Month(Size):
    def read(self, text: str) -> int:
        if (number := super().read(text)) > 12:
            raise ValidationError("Give a month by its number, from 1 to 12.")
        return number


class Choices(Setting[tuple[str, ...]]):
    """Some of a few words, with commas between them."""

    def __init__(self, *args: Any, among: Sequence[str]) -> None:
        super().__init__(*args)
        self.among = Names("choice", {word: word for word in among})

    def read(self, text: str) -> tuple[str, ...]:
        words = filter(None, map(str.strip, re.split("[,;]", text)))
        return tuple(dict.fromkeys(map(self.among.find, words)))

    def write(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)


class Table(Setting[Mapping[K, T]]):
    """Figures by row, written "battle: 2500; raider: 1500". Rows left out stay as they were."""

    def cell(self, text: str) -> T:
        raise NotImplementedError

    def write_cell(self, cell: Any) -> str:
        return plain(cell)

    def show(self, value: Any) -> str:
        return figure(value) if isinstance(value, Number) else self.write_cell(value)

    def shown(self, value: Mapping[K, T]) -> dict[str, str]:
        return {str(row): self.show(cell) for row, cell in value.items()}

    def read(self, text: str) -> Mapping[K, T]:
        return self.read_over(text, self.default)

    def read_over(self, text: str, earlier: Mapping[K, T]) -> Mapping[K, T]:
        rows = {str(row).casefold(): row for row in self.default}
        table: dict[K, T] = dict(earlier)
        for part in filter(str.strip, re.split(r"[;\n]", text)):
            row, colon, cell = (piece.strip() for piece in part.partition(":"))
            if not colon or row.casefold() not in rows:
                raise ValidationError(f"Write “row: figure; …”. The rows are {listed(rows)}.")
            table[rows[row.casefold()]] = self.cell(cell)
        return table

    def write(self, value: Mapping[K, T]) -> str:
        return self.joined(self.cells(value))

    def cells(self, value: Mapping[K, T]) -> dict[str, str]:
        return {str(row): self.write_cell(cell) for row, cell in value.items()}

    def joined(self, cells: Mapping[str, str]) -> str:
        return "; ".join(f"{row}: {cell}" for row, cell in cells.items())

    def tidied(self, cell: str) -> str:
        return self.write_cell(self.cell(cell))


class Figures(Table[K, Number]):
    def cell(self, text: str) -> Number:
        return _at_least(0, text)


class Sizes(Table[K, int]):
    def cell(self, text: str) -> int:
        return _whole(_at_least(1, text))


class Counts(Table[K, int]):
    def cell(self, text: str) -> int:
        return _whole(_at_least(0, text))


class Changes(Table[K, int]):
    def cell(self, text: str) -> int:
        return _whole(read_number(text))


class Settings:
    """Subclass this and declare settings on it. An instance holds one campaign's values."""

    def change(self, name: str, text: str) -> None:
        """Lay a house rule over what holds so far."""
        setattr(self, name, self.declared()[name].read_over(text, getattr(self, name)))

    def cells(self, name: str) -> dict[str, str]:
        return self.declared()[name].cells(getattr(self, name))

    def shown(self, name: str) -> dict[str, str]:
        return self.declared()[name].shown(getattr(self, name))

    @classmethod
    @cache
    def declared(cls) -> dict[str, Setting[Any]]:
        return {
            name: setting
            for base in reversed(cls.__mro__)
            for name, setting in vars(base).items()
            if isinstance(setting, Setting)
        }

    @classmethod
    def read(cls, name: str, text: str) -> object:
        declared = cls.declared()
        if name not in declared:
            offer = near(name, declared)
            raise ValidationError({"setting": f"There is no setting “{name}”.{offer}"})
        try:
            return declared[name].read(text)
        except ValidationError as error:
            raise ValidationError({"value": error.messages}) from error

    def origin(self, name: str) -> Origin:
        return Origin.GM if name in vars(self) else self.declared()[name].origin
