"""A campaign and the people who sit at it."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Collection
from typing import TYPE_CHECKING, Any, Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.engine import registry
from campaign.engine.dice import Seeds
from campaign.engine.windows import Window
from campaign.models.schedule import Schedule
from campaign.models.tokens import Token

if TYPE_CHECKING:
    from django.contrib.auth.models import User

    from campaign.engine.phases import StagePlan
    from campaign.engine.ruleset import Ruleset
    from campaign.models.history import Revision
    from campaign.models.stages import Stage


def new_secret() -> str:
    return secrets.token_hex(32)


class Campaign(Schedule):
    slug = models.SlugField("short name", unique=True, help_text="It appears in addresses.")
    name = models.CharField(max_length=100)
    ruleset_name = models.CharField("ruleset", max_length=50)
    first_date = models.DateField("date of turn 1", editable=False)
    first_turn = models.IntegerField(default=1, editable=False)
    """That of its first stage. An imported position may begin later than turn 1."""
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    practice = models.BooleanField(default=False, editable=False)
    """A copy to try things in, which mails nobody."""
    inputs = models.PositiveIntegerField(default=0, editable=False)
    """Counts every write to its sheets, rulings, stage or world. A draft holds the count it saw."""
    latest_revision = models.OneToOneField(
        "Revision", models.SET_NULL, null=True, related_name="+", editable=False
    )
    latest_stage = models.OneToOneField(
        "Stage", models.SET_NULL, null=True, related_name="+", editable=False
    )

    def __str__(self) -> str:
        return self.name

    @property
    def ruleset(self) -> Ruleset:
        return registry.RULESETS[self.ruleset_name].starting(self.first_date)

    @property
    def head(self) -> Revision:
        assert self.latest_revision, "A campaign is made together with its first revision."
        return self.latest_revision

    @property
    def stage(self) -> Stage:
        assert self.latest_stage, "A campaign is made together with its first stage."
        return self.latest_stage

    @property
    def date(self) -> str:
        return self.ruleset.calendar.date(self.stage.turn)

    @property
    def during(self) -> str:
        return self.ruleset.calendar.during(self.stage.turn)

    @property
    def plan(self) -> StagePlan:
        return self.ruleset.stage(self.stage.name)

    @property
    def window(self) -> Window:
        return Window(self.ruleset, self.stage.turn, self.plan)

    def seeds_of(self, stage: Stage) -> Seeds:
        return Seeds.of_turn(self.secret, stage.turn, stage.seeding)


class SeatQuerySet(models.QuerySet["Seat"]):
    def _in_force(self, **whose: object) -> SeatQuerySet:
        in_time = models.Q(until=None) | models.Q(until__gt=timezone.now())
        return self.filter(in_time, active=True, **whose)

    def taken(self) -> SeatQuerySet:
        return self._in_force(user__is_active=True)

    def held_by(self, user: User) -> SeatQuerySet:
        """`taken`, for one account that is in hand, which saves every page a join."""
        return self._in_force(user=user) if user.is_active else self.none()

    def managers(self) -> SeatQuerySet:
        """The GMs who are no deputies."""
        return self.taken().filter(role=Seat.Role.GM, until=None)

    def with_campaign(self) -> SeatQuerySet:
        return self.select_related("campaign__latest_revision", "campaign__latest_stage")


class Seat(models.Model):
    """A person's role in one campaign."""

    class Role(models.TextChoices):
        GM = "gm", "GM"
        PLAYER = "player"
        OBSERVER = "observer"

    campaign = models.ForeignKey(Campaign, models.CASCADE, "seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "seats")
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    nations = models.JSONField(default=list, blank=True)
    posts = models.JSONField[dict[str, str], dict[str, str]](default=dict, blank=True)
    """By nation, the key of the commander's post that it holds. With none it is a leader."""
    active = models.BooleanField(default=True)
    until = models.DateTimeField(null=True)
    """When a deputy's seat ends."""
    lent = models.JSONField[dict[str, str], dict[str, str]](default=dict)
    """For each nation that it has only as a deputy, when that ends."""

    objects = SeatQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"

    @classmethod
    def from_db(cls, *args: Any, **options: Any) -> Self:
        """A lent nation lapses as the seat is read, so that no worker has to be on time."""
        seat, now = super().from_db(*args, **options), timezone.now()
        if vars(seat).get("lent"):
            seat.drop([nation for nation in seat.lent if seat.lent_until(nation) <= now])
        return seat

    def lent_until(self, nation: str) -> datetime.datetime:
        return datetime.datetime.fromisoformat(self.lent[nation])

    def drop(self, nations: Collection[str]) -> None:
        self.nations = [nation for nation in self.nations if nation not in nations]
        for nation in nations:
            self.posts.pop(nation, None)
            self.lent.pop(nation, None)

    @property
    def is_taken(self) -> bool:
        in_time = self.until is None or timezone.now() < self.until
        return self.active and in_time and self.user.is_active

    @property
    def is_gm(self) -> bool:
        return self.role == self.Role.GM

    def post_in(self, nation: str) -> str:
        return "" if self.is_gm else self.posts.get(nation, "")

    def leads(self, nation: str) -> bool:
        return self.is_gm or (nation in self.nations and not self.post_in(nation))

    def issue_token(self, name: str = "First token", *, read_only: bool = False) -> str:
        return Token(seat=self, name=name, read_only=read_only).issue()
