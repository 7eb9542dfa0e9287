"""What each of a person's campaigns wants of them, and by when."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from campaign.access import Access
from campaign.books.trends import Trend, key_figures
from campaign.models import Nation
from campaign.open_questions import OpenQuestion, open_questions
from campaign.reports.document import Arrivals, arrivals
from campaign.sheets import Pen


class Urgency(IntEnum):
    OVERDUE = 0
    BY_DEADLINE = 1
    PAUSED = 2
    NOTHING_DUE = 3
    OVER = 4


@dataclass(frozen=True)
class Glance:
    nation: Nation
    pen: Pen
    questions: list[OpenQuestion]
    figures: list[Trend]
    arrivals: list[Arrivals]

    @classmethod
    def at(cls, access: Access, nation: Nation) -> Glance:
        pen, key = access.pen(nation.key), nation.key
        figures, coming = key_figures(access, key), arrivals(access.world, key)
        return cls(nation, pen, open_questions(pen), figures, coming)


@dataclass(frozen=True)
class Due:
    access: Access

    @cached_property
    def glances(self) -> list[Glance]:
        return [Glance.at(self.access, nation) for nation in self.access.own_nations]

    @cached_property
    def open_pens(self) -> list[Pen]:
        return [glance.pen for glance in self.glances if glance.pen.may_write]

    @property
    def finished(self) -> bool:
        return all(pen.finished for pen in self.open_pens)

    @property
    def urgency(self) -> Urgency:
        stage, is_gm = self.access.campaign.stage, self.access.seat.is_gm
        if stage.published:
            return Urgency.OVER
        if not (is_gm or self.open_pens):
            return Urgency.NOTHING_DUE
        if stage.paused:
            return Urgency.PAUSED
        return Urgency.OVERDUE if is_gm and not stage.takes_orders else Urgency.BY_DEADLINE

    @property
    def deadline(self) -> datetime.datetime:
        return self.access.campaign.stage.deadline_for(*(pen.nation for pen in self.open_pens))

    @property
    def state(self) -> str:
        """In a word or two. Empty where the seat has nothing to do."""
        if self.urgency is Urgency.OVERDUE:
            return "Waits for you"
        return ("Ready" if self.finished else "Not ready") if self.open_pens else ""


def soonest_first(accesses: list[Access]) -> list[Due]:
    def order(due: Due) -> tuple[Urgency, datetime.datetime, str]:
        return due.urgency, due.deadline, due.access.campaign.name

    return sorted(map(Due, accesses), key=order)
