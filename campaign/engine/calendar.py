"""How a ruleset's turn numbers map to dates."""

import datetime
import re
from calendar import month_name
from dataclasses import dataclass
from typing import Protocol

from dateutil import parser
from django.core.exceptions import ValidationError

MONTHS = tuple(month_name)[1:]


class Calendar(Protocol):
    def date(self, turn: int) -> str: ...
    def year(self, turn: int) -> int: ...
    def read(self, text: str) -> int: ...


@dataclass(frozen=True)
class Monthly:
    first_year: int
    first_month: int

    def year(self, turn: int) -> int:
        return self.first_year + (self.first_month + turn - 2) // 12

    def date(self, turn: int) -> str:
        return f"{MONTHS[(self.first_month + turn - 2) % 12]} {self.year(turn)}"

    def read(self, text: str) -> int:
        """The turn of "May 1939", "1939-05", "May-39" or a full date."""
        iso = re.match(r"\d{4}\D", text)
        # Two different defaults show up a month or a year that the text does not give.
        defaults = (datetime.datetime(1, 1, 1), datetime.datetime(2, 2, 1))  # noqa: DTZ001
        try:
            dates = {
                parser.parse(text, default=default, dayfirst=dayfirst).date()
                for default, dayfirst in zip(defaults, (False, not iso), strict=True)
            }
        except (ValueError, OverflowError):
            dates = set()
        # A spreadsheet turns a typed month into its first day, which settles 01/05/1939.
        if len({date.year for date in dates}) == 1:
            dates = {date for date in dates if date.day == 1} or dates
        months = {(date.year, date.month) for date in dates}
        if len(months) != 1:
            raise ValidationError(f"“{text}” does not name one month. Write it like May 1939.")
        year, month = months.pop()
        if str(year) not in text:
            year = self.first_year + (year - self.first_year + 10) % 100 - 10
        return (year - self.first_year) * 12 + month - self.first_month + 1
