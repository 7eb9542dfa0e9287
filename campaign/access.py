"""Fetches and authorises. What a seat may not see is not found, just as what does not exist."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import orjson
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.http import Http404

from campaign import store
from campaign.attendance import Attendance
from campaign.correction_links import Links
from campaign.engine.world import World
from campaign.models import (
    GM,
    Campaign,
    Entry,
    Erratum,
    Nation,
    Notice,
    Report,
    Revision,
    Row,
    Seat,
    Stage,
)
from campaign.models.stages import Receipt
from campaign.open_questions import OpenQuestion, open_questions
from campaign.receipts import receipts_of
from campaign.rulebook import Rule, rules_of
from campaign.sheets import Pen
from campaign.sight import Sight
from campaign.teams import Team, players
from campaign.trials import Trials

R = TypeVar("R", Entry, Notice)
T = TypeVar("T")

WATCHING = "watching"
"""The session's note of the nation as which a GM sees a campaign."""


def _by_owner(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        for owner in set(row.owners()):
            groups.setdefault(owner, []).append(row)
    return groups


def feature_of(game: Campaign | World, kind: type[T], noun: str) -> T:
    """For a page that only some rulesets have."""
    if feature := game.ruleset.feature(kind):
        return feature
    raise Http404(f"This campaign has no {noun}.")


@dataclass
class Access:
    """A campaign as one seat has it. Pages, the desk and the API read through this."""

    seat: Seat
    user: User
    watching: bool = False
    """A GM has this through one nation's eyes, and may write nothing."""
    past: bool = False
    """It is the campaign as it once was."""

    @classmethod
    def of(cls, user: User, slug: str) -> Access:
        seats = Seat.objects.held_by(user).with_campaign().filter(campaign__slug=slug)
        for seat in seats:
            return cls(seat, user)
        raise Http404("You have no seat in such a campaign.")

    def afresh(self) -> Access:
        """Read again, after a change of the campaign."""
        return Access.of(self.user, self.campaign.slug)

    def as_nation(self, key: str) -> Access:
        seat = copy(self.seat)
        seat.role, seat.nations = Seat.Role.PLAYER, [key]
        return Access(seat, self.user, watching=True)

    @property
    def campaign(self) -> Campaign:
        return self.seat.campaign

    @cached_property
    def sight(self) -> Sight:
        return Sight.of(self.seat)

    @cached_property
    def world(self) -> World:
        return self.sight.view(store.current_world(self.campaign))

    @cached_property
    def books(self) -> list[str]:
        return self.sight.books(self.world)

    @cached_property
    def own_nations(self) -> list[Nation]:
        """Those that it plays, by name. A GM has none."""
        keys = [] if self.seat.is_gm else self.books
        return sorted(map(self.nation, keys), key=lambda nation: nation.name)

    def looking_back(self, stage: Stage) -> Access:
        """As the seat had it just before a stage was published. Nothing can be written there."""
        revisions = self.campaign.revisions.order_by("number")
        since = revisions.filter(kind=Revision.Kind.STAGE, number__gt=stage.opened_after)
        return self._as_of(stage, revisions.get(number=since[0].number - 1))

    def at_turn(self, turn: int) -> Access:
        """As the seat had it when a turn began: its world, entries and news stop there."""
        stage = self.campaign.stages.filter(turn=turn, part=1).first()
        if stage is None:
            raise Http404("The campaign has had no such turn.")
        return self._as_of(stage, self.campaign.revisions.get(number=stage.opened_after))

    def _as_of(self, stage: Stage, revision: Revision) -> Access:
        seat, campaign = copy(self.seat), copy(self.campaign)
        campaign.latest_revision, campaign.latest_stage, seat.campaign = revision, stage, campaign
        return Access(seat, self.user, self.watching, past=True)

    @cached_property
    def turns(self) -> range:
        """Those that have begun."""
        return range(self.campaign.first_turn, self.campaign.stage.turn + 1)

    def _so_far(self, model: type[R], *, undone_too: bool = False) -> QuerySet[R]:
        records = (model.ever if undone_too else model.objects).filter(campaign=self.campaign)
        return records.filter(revision__lte=self.campaign.head.number) if self.past else records

    def nation(self, key: str) -> Nation:
        if nation := self.world.find(Nation, key):
            return nation
        raise Http404(f"There is no nation “{key}”.")

    def own_nation(self, key: str) -> Nation:
        nation = self.nation(key)
        if key not in self.books:
            raise Http404(f"The books of {nation.name} are not open to you.")
        return nation

    def table(self, name: str) -> type[Row]:
        model = self.campaign.ruleset.tables_by_name.get(name)
        if model is None:
            raise Http404(f"There is no table “{name}”.")
        return model

    def rows(self, model: type[Row], nation: str = "") -> list[Row]:
        world = self.world
        return list(world.derive(model, _by_owner).get(nation, ()) if nation else world.all(model))

    def pen(self, nation: str, stage_code: str | None = None) -> Pen:
        if not (nation == GM and self.seat.is_gm):
            self.own_nation(nation)
        code = self.campaign.stage.code if stage_code is None else stage_code
        return Pen(
            self.campaign, nation, code, self.user, self.seat.is_gm, self.seat.post_in(nation)
        )

    def trials(self, nation: str, stage_code: str | None = None) -> Trials | None:
        """A nation's trial plans are its team's alone. The GM has none, even as that nation."""
        pen = self.pen(self.own_nation(nation).key, stage_code)
        return None if self.seat.is_gm or self.watching else Trials(pen)

    @cached_property
    def attendance(self) -> Attendance:
        return Attendance(self.campaign)

    def team(self, nation: str) -> Team:
        return Team.among(players(self.campaign), self.own_nation(nation).key)

    def receipts(self, nation: str) -> QuerySet[Receipt]:
        return receipts_of(self.campaign, self.pen(nation).nation)

    def receipt(self, nation: str, number: int) -> Receipt:
        """They are counted from 1."""
        kept = self.receipts(nation)
        if not 1 <= number <= kept.count():
            raise Http404("There is no such receipt.")
        return kept[number - 1]

    def rule(self, name: str) -> Rule:
        if found := rules_of(self.campaign.ruleset_name).get(name):
            return found
        raise Http404(f"{self.campaign.ruleset.title} has no rule “{name}”.")

    def public_news(self) -> QuerySet[Notice]:
        return self._so_far(Notice).filter(audience__isnull=True)

    def questions(self, nation: str) -> list[OpenQuestion]:
        return open_questions(self.pen(nation))

    def entries(self, *, undone_too: bool = False) -> QuerySet[Entry]:
        return self._so_far(Entry, undone_too=undone_too).filter(nation__in=self.books)

    @cached_property
    def corrections(self) -> Links:
        correcting = self.entries(undone_too=True).filter(corrects__isnull=False)
        return Links(correcting.select_related("corrects").order_by("pk"))

    def errata(self) -> list[Erratum]:
        """All that it was sent, newest first."""
        sent = Erratum.ever.filter(campaign=self.campaign).order_by("-revision", "pk")
        return [erratum for erratum in sent if self.sight.sees(erratum.audience)]

    def errata_beside(self, report: Report) -> list[Erratum]:
        """The nation's own, on a mistake that was in the books when this report was sent."""
        sight, sent_in = Sight.of_nation(report.nation), report.stage.published_in
        errata = self.campaign.errata.filter(since__lte=sent_in, revision__gt=sent_in)
        return [erratum for erratum in errata.order_by("pk") if sight.sees(erratum.audience)]

    def working(self, entry: Entry) -> str:
        secret = entry.secret_working if self.sight.sees_all else ""
        return f"{entry.working}. {secret}" if secret else entry.working

    def reports(self, *, undone_too: bool = False) -> QuerySet[Report]:
        every = Report.ever if undone_too else Report.objects
        reports = every.filter(stage__campaign=self.campaign, nation__in=self.books)
        return reports.select_related("stage").order_by("-stage", "nation")

    def report(
        self, nation: str, turn: int, part: int | None = None, attempt: int | None = None
    ) -> Report:
        """A turn that waited has a report for each part. With no `part`, the latest."""
        wanted = {"stage__part": part, "stage__attempt": attempt}
        reports = self.reports(undone_too=True).filter(nation=nation, stage__turn=turn)
        reports = reports.filter(**{name: value for name, value in wanted.items() if value})
        report = reports.order_by("undone", "-stage").first()
        if report is None:
            raise Http404("No such report is open to you.")
        return report

    def _sifting(self, since: int, nation: str) -> tuple[Sight, QuerySet[Notice]]:
        sight = Sight.of_nation(self.own_nation(nation).key) if nation else self.sight
        return sight, self._so_far(Notice).filter(turn__gte=since).order_by("-turn", "pk")

    def news(self, turns: int, nation: str = "") -> list[Notice]:
        """The last turns' news, newest turn first: all that the seat has, or one nation's."""
        sight, notices = self._sifting(self.campaign.stage.turn - turns, nation)
        return [notice for notice in notices if sight.sees(notice.audience)]

    def news_since(self, turn: int, nation: str = "") -> QuerySet[Notice]:
        """The same over years, to be read a page at a time. Each audience is judged only once."""
        sight, notices = self._sifting(turn, nation)
        written = notices.annotate(told=Cast("audience", TextField()))
        audiences = written.order_by().values_list("told", flat=True).distinct()
        own = [one for one in audiences if one and sight.sees(orjson.loads(one))]
        return written.filter(Q(audience__isnull=True) | Q(told__in=own))
