"""A stage of a turn, what is put into it, and the draft that comes out."""

from __future__ import annotations

from typing import Any, NotRequired, TypedDict

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign
from campaign.models.quick_json import Decoder, Encoder
from campaign.models.timing import Timed
from campaign.models.undoing import Undoable

MOST_LINES = 500
SHEET_FULL = f"A sheet holds at most {MOST_LINES} lines."


class Stage(Undoable, Timed):
    campaign = models.ForeignKey(Campaign, models.CASCADE, "stages")
    turn = models.IntegerField()
    part = models.PositiveSmallIntegerField(default=1)
    """Its place among the stages of its turn that were opened."""
    attempt = models.PositiveSmallIntegerField(default=1)
    """More than 1 when a rewind has undone an earlier stage in this place."""
    resumes = models.OneToOneField("self", models.SET_NULL, null=True, related_name="resumed_by")
    """The undone stage whose sheets and rulings it took up."""
    name = models.CharField(max_length=30)
    opened_after = models.PositiveIntegerField()
    """The number of the last revision before this stage."""
    published_in = models.PositiveIntegerField(null=True)
    """The number of the revision that published it."""
    seeding = models.PositiveSmallIntegerField(default=0)
    """Raised by a change of seed. `Campaign.seeds_of` gives the seeds."""
    open_seed_hash = models.CharField(max_length=64)
    secret_seed_hash = models.CharField(max_length=64)
    open_seed = models.CharField(max_length=64, blank=True)
    """Filled in when the turn is published."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "turn", "part", "attempt"], name="one_stage_each"
            )
        ]

    def __str__(self) -> str:
        return self.code

    @property
    def code(self) -> str:
        """Names the stage in forms, so that a tab left open cannot write into the next one."""
        part = f"-{self.part}" if self.part > 1 else ""
        attempt = f"-attempt-{self.attempt}" if self.attempt > 1 else ""
        return f"{self.turn}-{self.name}{part}{attempt}"


class Attached(TypedDict):
    digest: str
    name: str


class Line(TypedDict):
    number: int
    """Never used twice on a sheet, so rulings and new things can be keyed by it."""
    type: str
    values: dict[str, Any]
    by_gm: NotRequired[bool]
    by: NotRequired[str]
    """The name of whoever wrote it last."""
    post: NotRequired[str]
    """Their post in the team, unless they were a leader."""
    file: NotRequired[Attached]


class Touch(TypedDict):
    number: int
    before: Line | None
    after: str
    """A digest of the line as it was left, or nothing if it was removed."""


class Step(TypedDict):
    """One save of a sheet, with what it takes to undo it."""

    number: int
    by: str
    lines: list[Touch]
    order: list[int]
    """The lines' numbers as they stood before, if any has left its place."""


class Attachment(models.Model):
    """A file that goes with a line, for the team and the GM. No rule reads it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, "+", db_index=False)
    nation = models.CharField(max_length=60)
    digest = models.CharField(max_length=64)
    name = models.CharField(max_length=100)
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "nation", "digest"], name="one_file_each")
        ]

    def __str__(self) -> str:
        return self.name


class Sheet(models.Model):
    """A nation's orders for one stage. Their order is the priority when something runs short."""

    stage = models.ForeignKey(Stage, models.CASCADE, "sheets", db_index=False)
    nation = models.CharField(max_length=60)
    lines = models.JSONField[list[Line], list[Line]](default=list, encoder=Encoder, decoder=Decoder)
    carried = models.JSONField[list[Line], list[Line]](default=list)
    """The lines that it opened with, which tell a rewind what was written since."""
    last_number = models.PositiveIntegerField(default=0)
    ready = models.BooleanField(default=False)
    done = models.JSONField[list[str], list[str]](default=list)
    """The posts that have marked their part done."""
    saved_at = models.DateTimeField(null=True)
    """When someone last touched it. Empty while it holds only what carried over."""
    steps = models.JSONField[list[Step], list[Step]](default=list, encoder=Encoder, decoder=Decoder)
    """Each author's latest changes, oldest first."""
    receipted = models.CharField(max_length=12, blank=True)
    """Its seal when its last receipt was made."""

    class Meta:
        ordering = ["pk"]  # Unasked, PostgreSQL gives them in an order that changes with each save.
        constraints = [models.UniqueConstraint(fields=["stage", "nation"], name="one_sheet_each")]

    def __str__(self) -> str:
        return f"{self.nation}, {self.stage}"


class Submitted(TypedDict):
    """A line in the words of its day, since what it names may later be renamed or gone."""

    number: int
    digest: str
    phase: str
    text: str
    particulars: list[str]
    """What its sentence leaves out or shortens."""
    by: str


class Receipt(models.Model):
    """A sheet as it was marked ready or, failing that, as it ran. It is never changed."""

    stage = models.ForeignKey(Stage, models.CASCADE, "receipts")
    nation = models.CharField(max_length=60)
    title = models.TextField()
    by = models.CharField(max_length=150)
    made_at = models.DateTimeField(default=timezone.now)
    lines = models.JSONField[list[Submitted], list[Submitted]]()

    def __str__(self) -> str:
        return self.title


class Ruling(models.Model):
    """The GM's answer to a question. A later one with the same key overrules it."""

    stage = models.ForeignKey(Stage, models.CASCADE, "rulings")
    key = models.CharField(max_length=300)
    question = models.TextField()
    facts = models.JSONField[dict[str, str], dict[str, str]]()
    answer = models.JSONField[dict[str, Any], dict[str, Any]]()
    note = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+", null=True)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.question


class Draft(models.Model):
    """A resolved stage that only the GM can see. It can be thrown away and made again."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        ASKING = "asking"
        READY = "ready"
        FAILED = "failed"

    stage = models.OneToOneField(Stage, models.CASCADE, related_name="draft")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    lease = models.DateTimeField()
    """Past this time the sweep takes a queued or running draft for lost."""
    runs = models.PositiveSmallIntegerField(default=0)
    inputs = models.PositiveIntegerField()
    code_version = models.CharField(max_length=64, blank=True)
    phases_done = models.PositiveSmallIntegerField(default=0)
    failure = models.TextField(blank=True)
    result = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return f"Draft of {self.stage}"

    @property
    def working(self) -> bool:
        return self.status in (self.Status.QUEUED, self.Status.RUNNING)
