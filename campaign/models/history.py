"""What has been published. These rows are only ever added, and marked if a rewind undoes them."""

from __future__ import annotations

from django.conf import settings
from django.db import models

from campaign.models.campaigns import Campaign
from campaign.models.columns import Exact
from campaign.models.stages import Stage
from campaign.models.undoing import Undoable


class Revision(Undoable):
    """One published change to the world."""

    class Kind(models.TextChoices):
        IMPORT = "import"
        STAGE = "stage"
        DECLARATION = "declaration"
        CORRECTION = "correction"
        TEAM = "team"
        REWIND = "rewind"

    campaign = models.ForeignKey(Campaign, models.CASCADE, "revisions", db_index=False)
    number = models.PositiveIntegerField()
    turn = models.IntegerField()
    kind = models.CharField(max_length=12, choices=Kind)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+", null=True)
    reason = models.TextField()
    made_at = models.DateTimeField(auto_now_add=True)
    stamps = models.JSONField[dict[str, str], dict[str, str]](default=dict, editable=False)
    """For each table, "N:token": the revision that last changed it, and a mark of that change."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="revised_once")]

    def __str__(self) -> str:
        return self.reason


class Record(Undoable):
    """Something that a revision brought."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, "+", db_index=False)
    revision = models.PositiveIntegerField()
    turn = models.IntegerField()
    rule = models.CharField(max_length=50)

    class Meta:
        abstract = True


class Entry(Record):
    """One line of the ledger.

    A rewind's reversing entries count as undone, like those that they cancel. So an account's
    balance is the sum of the entries that stand, and also the sum of them all.
    """

    nation = models.CharField(max_length=60)
    ledger = models.CharField(max_length=40)
    account = models.CharField(max_length=300)
    label = models.TextField("what")
    amount = Exact()
    working = models.TextField()
    secret_working = models.TextField(blank=True)
    """The part of the working that only the GM may read."""
    order = models.TextField(blank=True)
    """The holder's own order behind it, in words."""
    corrects = models.ForeignKey("self", models.DO_NOTHING, "corrections", null=True)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            # The last two let a long ledger be counted, and its rules listed, from the index alone.
            models.Index(fields=["campaign", "nation", "turn", "undone", "rule"]),
            # An account's turns are summed from this one alone.
            models.Index(
                fields=["campaign", "nation", "ledger", "account", "turn", "undone", "amount"]
            ),
            models.Index(fields=["campaign", "revision"]),
        ]

    def __str__(self) -> str:
        return self.label


class Notice(Record):
    """A piece of news."""

    audience = models.JSONField[list[str] | None, list[str] | None](null=True)
    text = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "turn"])]

    def __str__(self) -> str:
        return self.text


class Roll(Record):
    subject = models.CharField(max_length=300)
    label = models.TextField("for")
    sides = models.PositiveSmallIntegerField()
    dice = models.JSONField[list[int], list[int]]()
    secret = models.BooleanField()
    typed = models.BooleanField("rolled at the table")

    class Meta:
        indexes = [models.Index(fields=["campaign", "turn"])]

    def __str__(self) -> str:
        return self.label


class Erratum(Undoable):
    """The GM's word that what was sent was wrong. A rewind has one too, which is never undone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, "errata")
    revision = models.PositiveIntegerField()
    since = models.PositiveIntegerField()
    """The revision that went wrong. The reports from it to this erratum's own are affected."""
    audience = models.JSONField[list[str] | None, list[str] | None](null=True)
    text = models.TextField()
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "errata"

    def __str__(self) -> str:
        return self.text


class Report(Undoable):
    stage = models.ForeignKey(Stage, models.CASCADE, "reports", db_index=False)
    nation = models.CharField(max_length=60)
    title = models.TextField()
    occasion = models.TextField(blank=True)
    """The document's `part`, so that a list of years of reports opens none of them."""
    document = models.JSONField()
    next_deadline = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stage", "nation"], name="one_report_each")]

    def __str__(self) -> str:
        return self.title


class Act(models.Model):
    """A line in the log of what the GMs did."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, "acts")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, "+", null=True)
    text = models.TextField("what")
    made_at = models.DateTimeField("when", auto_now_add=True)

    class Meta:
        verbose_name = "GM's act"
        verbose_name_plural = "GMs' log"

    def __str__(self) -> str:
        return self.text
