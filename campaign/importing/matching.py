"""Puts a GM's own sheet names and headings into the ruleset's words. It never guesses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from campaign.importing.grids import ASIDES, ROWS_ABOVE_HEADINGS, Grid, Problem, is_aside
from campaign.importing.layout import headings_of
from campaign.models import Row
from campaign.spelling import folded, near

LEFT_OUT = "-"
UNFILLED = "It must be filled in."
LONGEST_HEADING = 100
SAMPLES = 3


@dataclass(frozen=True)
class Question:
    """What does this sheet's name, or this heading in it, stand for?"""

    code: str
    sheet: str
    heading: str
    """Empty if the sheet itself is asked about."""
    options: Mapping[str, str]
    answer: str
    """One of the options, LEFT_OUT, or empty if none is given yet."""
    samples: list[str]

    @property
    def offer(self) -> str:
        return near(self.heading or self.sheet, self.options.values())

    def __str__(self) -> str:
        where = ", ".join(filter(None, (self.sheet, self.heading)))
        title = self.options.get(self.answer)
        return f"{where}: read as {title}" if title else f"{where}: left out"


def _heading_row(grid: Grid, known: Iterable[str]) -> int | None:
    """The one with most known headings, or else the first that is about as wide as the table."""
    top, words = grid.rows[:ROWS_ABOVE_HEADINGS], set(known)
    counts = [len(words.intersection(map(folded, row))) for row in top]
    if max(counts, default=0) > 1:
        return counts.index(max(counts))
    widths = [sum(bool(cell.strip()) for cell in row) for row in top]
    return next((at for at, width in enumerate(widths) if 2 * width > max(widths)), None)


def _samples(cells: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(cell.strip()[:40] for cell in cells if cell.strip()))[:SAMPLES]


class Matcher:
    def __init__(self, meanings: Mapping[str, str]) -> None:
        self.meanings = meanings
        self.questions: list[Question] = []
        self.problems: list[Problem] = []
        self._sheets: dict[str, str] = {}
        self._headings: dict[str, dict[str, str]] = {}
        self._absent: dict[str, dict[str, str]] = {}

    def _ask(self, question: Question, row: int | None = None) -> str:
        answer = self.meanings.get(question.code, "")
        if answer != LEFT_OUT and answer not in question.options:
            answer, noun = "", "column" if question.heading else "table"
            message = f"There is no such {noun}.{question.offer}"
            self.problems.append(Problem(question.sheet, message, row, question.heading))
        self.questions.append(replace(question, answer=answer))
        return "" if answer == LEFT_OUT else answer

    def table(self, grid: Grid, titles: Mapping[str, str]) -> str:
        """Which of some tables, by name, a sheet holds. Empty if it is left out or unmatched."""
        known = {folded(word): name for name, title in titles.items() for word in (title, name)}
        if name := known.get(folded(grid.name)):
            return name
        if (top := _heading_row(grid, ())) is None:
            return ""
        options = dict(sorted(titles.items(), key=lambda item: item[1]))
        code = f"/{folded(grid.name)}"
        return self._ask(Question(code, grid.name, "", options, "", _samples(grid.rows[top])))

    def columns(
        self, grid: Grid, table: str, headings: Mapping[str, str], titles: Mapping[str, str]
    ) -> Grid:
        """The sheet under its table's name and headings.

        `headings` maps spellings to columns, and `titles` columns to what people call them.
        """
        known = {folded(spelling): column for spelling, column in headings.items()}
        learnt = (code.partition("/") for code in self.meanings)
        top = _heading_row(grid, [*known, *(word for of, _, word in learnt if of == table)])
        self._sheets[table] = grid.name
        if top is None:
            return replace(grid, name=table)
        given = [cell.strip()[:LONGEST_HEADING] for cell in grid.rows[top]]
        own = {known[word]: cell for cell in given if (word := folded(cell)) in known}
        options = {column: title for column, title in titles.items() if column not in own}
        spelling = {column: word for word, column in headings.items()}
        renamed = list(given)
        for at, cell in enumerate(given):
            if not cell or folded(cell) in known:
                continue
            if is_aside(cell):
                renamed[at] = ASIDES[0]
                continue
            below = (row[at] for row in grid.rows[top + 1 : top + 50] if at < len(row))
            code = f"{table}/{folded(cell)}"
            column = self._ask(
                Question(code, grid.name, cell, options, "", _samples(below)), top + 1
            )
            if column in own:
                message = f"“{own[column]}” is read as {titles[column]} too."
                self.problems.append(Problem(grid.name, message, top + 1, cell))
                column = ""
            renamed[at] = spelling[column] if column else ASIDES[0]
            if column:
                own[column] = cell
        self._headings[table] = own
        self._absent[table] = {name: title for name, title in titles.items() if name not in own}
        if not own and all(problem.table != grid.name for problem in self.problems):
            self.problems.append(Problem(grid.name, "None of its columns is read.", top + 1))
        # Repeated headings, as over each printed page, stay recognisable.
        body = (renamed if row == grid.rows[top] else row for row in grid.rows[top:])
        return replace(grid, name=table, rows=[*([] for _ in range(top)), *body] if own else [])

    def columns_of(self, grid: Grid, model: type[Row]) -> Grid:
        table = model.table()
        titles = {"key": "Key"} | {column.name: column.title for column in table.columns}
        return self.columns(grid, table.name, headings_of(model), titles)

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The matcher's own and some more, in the GM's words and in the order of the sheets."""
        told = dict.fromkeys([*self.problems, *map(self._retold, problems)])
        places = {table: at for at, table in enumerate(dict.fromkeys(one.table for one in told))}
        return sorted(told, key=lambda problem: (places[problem.table], problem.row or 0))

    def _retold(self, problem: Problem) -> Problem:
        table, column = problem.table, problem.column
        sheet, absent = self._sheets.get(table, table), self._absent.get(table, {})
        if column in absent and problem.message == UNFILLED:
            return Problem(sheet, f"It needs a column “{absent[column]}”.")
        heading = self._headings.get(table, {}).get(column) or absent.get(column, column)
        return replace(problem, table=sheet, column=heading)
