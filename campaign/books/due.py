"""What each of a person's campaigns wants of them, and by when."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from campaign.access import Access
from campaign.books.trends import Span, Trend, trends_of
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
    def at_all(cls, accesses: list[Access]) -> list[Glance]:
        """At each nation that these seats play, in two queries however many there are."""
        played = [(access, nation) for access in accesses for nation in access.own_nations]
        pens = [access.pen(nation.key) for access, nation in played]
        Pen.read_all(pens)
        figures = trends_of([Span.of_late(access, nation.key) for access, nation in played])
        return [
            cls(nation, pen, open_questions(pen), trends, arrivals(access.world, nation.key))
            for (access, nation), pen, trends in zip(played, pens, figures, strict=True)
        ]


@dataclass(frozen=True)
class Due:
    access: Access
    glances: list[Glance]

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

    glances = Glance.at_all(accesses)
    dues = (
        Due(access, [one for one in glances if one.pen.campaign == access.campaign])
        for access in accesses
    )
    return sorted(dues, key=order)
