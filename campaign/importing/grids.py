"""A table as people keep it, and the records that can be found in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Self

from django.core.exceptions import ValidationError

from campaign.spelling import folded, near, readings, tidied

ROWS_ABOVE_HEADINGS = 20
ASIDES = ("note", "remark", "comment", "readme", "instruction")
"""Columns and sheets that are passed over. Any other unknown heading may be a misspelt one."""

_TOTAL = re.compile(r"(?i)((grand |sub[- ]?)?totals?|sum):?")
_WORD = re.compile(r"^[^\W\d]{2}")
_FAILED = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:\d{3}")


@dataclass(frozen=True)
class Problem:
    table: str
    message: str
    row: int | None = None
    column: str = ""

    @classmethod
    def each_of(
        cls, error: ValidationError, table: str, row: int | None, column: str = ""
    ) -> list[Self]:
        """`column` is for an error that names none."""
        told = error.message_dict if hasattr(error, "error_dict") else {column: error.messages}
        return [cls(table, text, row, name) for name, texts in told.items() for text in texts]

    def __str__(self) -> str:
        where = (self.table, f"row {self.row}" if self.row else "", self.column)
        return ": ".join(filter(None, (", ".join(filter(None, where)), self.message)))


class ImportRefused(Exception):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems

    @classmethod
    def because(cls, table: str, message: str, row: int | None = None) -> Self:
        return cls([Problem(table, message, row)])


def is_aside(heading: str) -> bool:
    return folded(heading).removesuffix("s") in ASIDES


def _sums_up(cells: list[str]) -> bool:
    """Whether a row is empty, or is a word such as "Total" and then only figures."""
    filled = filter(None, cells)
    first = next(filled, "")
    return not first or bool(_TOTAL.fullmatch(first) and not any(map(_WORD.search, filled)))


@dataclass(frozen=True)
class Grid:
    name: str
    rows: list[list[str]]
    decimal_mark: str | None
    """What the file's format suggests, for when its own numbers do not tell."""

    def notation(self, numbers: Iterable[str] | None = None) -> str | None:
        """The decimal mark that its numbers show, such as the comma of 0,5.

        Give the cells that are numbers where that is known: the hex 12,40 is no evidence.
        """
        cells = chain.from_iterable(self.rows) if numbers is None else numbers
        marked = (cell for cell in cells if "," in cell or "." in cell)
        fits = map(readings, set(marked))
        marks = {mark for found in fits if len(found) == 1 for mark in found}
        if not marks:
            return self.decimal_mark
        return marks.pop() if len(marks) == 1 else None

    def records(
        self, headings: Mapping[str, str], problems: list[Problem]
    ) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row under the headings, with its number. `headings` maps spellings to columns."""
        known = {folded(spelling): column for spelling, column in headings.items()}
        counts = [
            len({folded(cell) for cell in row} & known.keys())
            for row in self.rows[:ROWS_ABOVE_HEADINGS]
        ]
        if not any(counts):
            if any(cell.strip() for row in self.rows for cell in row):
                wanted = ", ".join(dict.fromkeys(headings.values()))
                problems.append(Problem(self.name, f"No row of headings names any of: {wanted}."))
            return
        top = counts.index(max(counts))
        columns = self._columns(top, known, problems)
        for number, row in enumerate(self.rows[top + 1 :], start=top + 2):
            cells = list(map(tidied, row))
            if _sums_up(cells) or row == self.rows[top]:
                continue
            if stray := [cell for index, cell in enumerate(cells) if cell and index not in columns]:
                problems.append(Problem(self.name, f"“{stray[0]}” is under no heading.", number))
                continue
            cells += [""] * (len(self.rows[top]) - len(cells))
            record = {column: cells[index] for index, column in columns.items() if column}
            if failed := [column for column, cell in record.items() if _FAILED.fullmatch(cell)]:
                problems += (
                    Problem(self.name, f"Its formula gives {record[column]}.", number, column)
                    for column in failed
                )
                continue
            yield number, record

    def _columns(
        self, top: int, known: Mapping[str, str], problems: list[Problem]
    ) -> dict[int, str]:
        columns: dict[int, str] = {}
        for index, heading in enumerate(cell.strip() for cell in self.rows[top]):
            if not heading:
                continue
            column = known.get(folded(heading), "")
            if column and column in columns.values():
                problems.append(Problem(self.name, "It is there twice.", top + 1, heading))
            elif not column and not is_aside(heading):
                message = f"There is no such column.{near(heading, set(known.values()))}"
                problems.append(Problem(self.name, message, top + 1, heading))
            columns[index] = column
        return columns
