"""How a ruleset's turn numbers map to dates."""

from __future__ import annotations

import datetime
import re
from calendar import month_name
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from dateutil import parser
from django.core.exceptions import ValidationError

MONTHS = tuple(month_name)[1:]
LAST_YEAR = 2999
SERIAL_ZERO = datetime.date(1899, 12, 30)
_MONTH = rf"\b(?:{'|'.join(month[:3] for month in MONTHS)})[a-z]*"
_DAY = r"\b\d\d?(?:st|nd|rd|th)?"


@dataclass(frozen=True)
class Calendar:
    first: datetime.date
    """The date of turn 1."""

    unit: ClassVar[str]
    """The word for a turn."""
    written: ClassVar[re.Pattern[str]]
    """Finds a turn's date among other words."""

    def date(self, turn: int) -> str:
        raise NotImplementedError

    def day(self, turn: int) -> datetime.date:
        raise NotImplementedError

    def read(self, text: str) -> int:
        raise NotImplementedError

    def during(self, turn: int) -> str:
        return f"in {self.date(turn)}"

    def occasion(self, turn: int) -> str:
        """Ends the phrase "orders for …"."""
        return self.date(turn)

    def year(self, turn: int) -> int:
        return self.day(turn).year

    def starting(self, text: str) -> Self:
        """The same calendar with another date for turn 1."""
        return replace(self, first=self.day(self.read(text)))

    def _readings(self, text: str) -> set[datetime.date]:
        """Each date that a text may mean. What it leaves out or leaves open gives several."""
        self._refuse_serial(text)
        iso = re.match(r"\d{4}\D", text)
        # Two different defaults show up a month or a year that the text does not give.
        defaults = (datetime.datetime(1, 1, 1), datetime.datetime(2, 2, 1))  # noqa: DTZ001
        try:
            dates = {
                parser.parse(text, default=default, dayfirst=dayfirst).date()
                for default, dayfirst in zip(defaults, (False, not iso), strict=True)
            }
            if len({date.year for date in dates}) > 1 or max(dates).year > LAST_YEAR:
                return set()
            return {date if str(date.year) in text else self._in_era(date) for date in dates}
        except (ValueError, OverflowError):
            return set()

    def _refuse_serial(self, text: str) -> None:
        """Spreadsheets count days from 1900 or from 1904, and the number does not say which."""
        if re.fullmatch(r"[0-9]{4,5}", text):
            day = SERIAL_ZERO + datetime.timedelta(int(text))
            if -2 <= day.year - self.first.year <= 20:
                raise ValidationError(
                    f"{text} looks like a spreadsheet's number for {in_words(day)}. "
                    "Format the cell as a date."
                )

    def _in_era(self, date: datetime.date) -> datetime.date:
        """A year of two digits lies from 10 years before the start to 90 after it."""
        return date.replace(year=self.first.year + (date.year - self.first.year + 10) % 100 - 10)


class Monthly(Calendar):
    unit = "month"
    written = re.compile(rf"(?i){_MONTH}\W{{1,2}}\d{{4}}\b")

    def day(self, turn: int) -> datetime.date:
        years, month = divmod(self.first.month + turn - 2, 12)
        return datetime.date(self.first.year + years, month + 1, 1)

    def year(self, turn: int) -> int:
        return self.first.year + (self.first.month + turn - 2) // 12

    def date(self, turn: int) -> str:
        return f"{MONTHS[(self.first.month + turn - 2) % 12]} {self.year(turn)}"

    def read(self, text: str) -> int:
        """The turn of "May 1939", "1939-05", "May-39" or a full date."""
        dates = self._readings(text)
        # A spreadsheet turns a typed month into its first day, which settles 01/05/1939.
        dates = {date for date in dates if date.day == 1} or dates
        months = {(date.year, date.month) for date in dates}
        if len(months) != 1:
            raise ValidationError(f"“{text}” does not name one month. Write it like May 1939.")
        year, month = months.pop()
        return (year - self.first.year) * 12 + month - self.first.month + 1


class Weekly(Calendar):
    """A turn covers the five days before its date and the day after."""

    unit = "week"
    written = re.compile(
        rf"(?i)(?:{_DAY}\W{{1,2}}{_MONTH}|{_MONTH}\W{{1,2}}{_DAY})\W{{1,2}}\d{{4}}\b"
        r"|\b\d{4}-\d\d-\d\d\b"
    )
    DAYS_BEFORE = 5

    def during(self, turn: int) -> str:
        return f"in the week of {self.date(turn)}"

    def day(self, turn: int) -> datetime.date:
        return self.first + datetime.timedelta(weeks=turn - 1)

    def date(self, turn: int) -> str:
        return in_words(self.day(turn))

    def read(self, text: str) -> int:
        """The turn that covers "29 June 1941", "1941-06-29" or "29/6/41"."""
        dates = self._days(text)
        # Of 6 July and 7 June, only one is likely to be the date of a turn.
        dates = {date for date in dates if not (date - self.first).days % 7} or dates
        return ((self._only(dates, text) - self.first).days + self.DAYS_BEFORE) // 7 + 1

    def starting(self, text: str) -> Self:
        return replace(self, first=self._only(self._days(text), text))

    def _days(self, text: str) -> set[datetime.date]:
        dates = self._readings(text)
        return dates if len(re.findall(r"\d+", text)) > 1 else set()

    @staticmethod
    def _only(dates: set[datetime.date], text: str) -> datetime.date:
        if len(dates) != 1:
            raise ValidationError(f"“{text}” does not name one day. Write it like 22 June 1941.")
        return dates.pop()


def in_words(day: datetime.date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"
