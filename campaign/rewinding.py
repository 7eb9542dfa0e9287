"""A rewind: one more revision, which puts the world back and opens a new attempt at a stage."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet, Sum

from campaign import deadlines, errata, store
from campaign.clocks import local_time
from campaign.dice_log import hashes
from campaign.engine.amending import RULE
from campaign.engine.dice import fingerprint
from campaign.engine.results import News, Posting, Result
from campaign.engine.turn import Turn
from campaign.engine.windows import Window
from campaign.figures import millionths
from campaign.models import (
    Campaign,
    Draft,
    Entry,
    Erratum,
    Nation,
    Notice,
    Report,
    Revision,
    Roll,
    Stage,
)
from campaign.models.dice import RevealedSeed
from campaign.models.state import Commander
from campaign.stages import TooLate, begin, log, usual_deadline

UNDONE = "The rewind also undoes these. Whoever still wants one must make it again."
SAME_DICE = "The dice stay as they were."
NEW_DICE = (
    "The GM has changed the seeds from here on, so the dice will differ."
    " The earlier seeds and rolls can still be checked."
)


@dataclass
class Rewind:
    """What undoing a revision, and all that followed it, would mean."""

    campaign: Campaign
    first: int

    @cached_property
    def revisions(self) -> list[Revision]:
        undone = self.campaign.revisions.filter(number__gte=self.first)
        return list(undone.select_related("author").defer("stamps").order_by("number"))

    @cached_property
    def target(self) -> Revision | None:
        """The revision whose world comes back. There is none if `first` cannot be undone."""
        if not self.revisions or self.revisions[0].number != self.first:
            return None
        return self.campaign.revisions.filter(number__lt=self.first).order_by("number").last()

    @cached_property
    def stages(self) -> list[Stage]:
        """The first opens again. There is none if the campaign was already over."""
        later = Q(published_in=None) | Q(published_in__gte=self.first)
        return list(self.campaign.stages.filter(later).order_by("turn", "part"))

    @property
    def window(self) -> Window:
        stage, ruleset = (self.stages or [self.campaign.stage])[0], self.campaign.ruleset
        return Window(ruleset, stage.turn, ruleset.stage(stage.name))

    @cached_property
    def lost(self) -> list[Notice]:
        """What was told of the declarations and the GM's changes, which no replay makes again."""
        replayed = (Revision.Kind.STAGE, Revision.Kind.REWIND)
        numbers = [one.number for one in self.revisions if one.kind not in replayed]
        told = Notice.objects.filter(campaign=self.campaign, revision__in=numbers)
        return list(told.order_by("pk"))

    @property
    def _seeded_alike(self) -> QuerySet[Stage]:
        """Every attempt so far whose seeds would serve again."""
        if not self.stages:
            return Stage.ever.none()
        start = self.stages[0]
        return Stage.ever.filter(
            campaign=self.campaign, turn__gte=start.turn, seeding__gte=start.seeding
        )

    @cached_property
    def revealed(self) -> list[int]:
        """The turns to be played again whose open seeds players have been shown."""
        shown = self._seeded_alike.exclude(open_seed="")
        return sorted(set(shown.values_list("turn", flat=True)))

    @cached_property
    def secrets_known(self) -> bool:
        return RevealedSeed.objects.filter(stage__in=self._seeded_alike).exists()

    @cached_property
    def dice_known(self) -> bool:
        rolls = Roll.objects.filter(campaign=self.campaign, revision__gte=self.first)
        return bool(self.revealed) or (bool(self.stages) and rolls.exists())

    @property
    def usual_deadline(self) -> datetime.datetime:
        return usual_deadline(self.campaign, self.window.plan)


def _reversal(plan: Rewind, target: Revision, working: str) -> tuple[Turn, Result]:
    """The rows put back, and one entry for each account that cancels all booked to it since."""
    campaign, now = plan.campaign, plan.window.turn
    turn = Turn(store.world_at(campaign, campaign.head, now))
    for name, model in campaign.ruleset.tables_by_name.items():
        if campaign.head.stamps.get(name) != target.stamps.get(name):
            rows = store.world_at(campaign, target, now).all(model)
            for row in turn.all(model):
                turn.remove(row)
            for row in rows:
                turn.add(row.clone())
    _keep_seated_posts(campaign, turn)
    booked = Entry.objects.filter(campaign=campaign, revision__gte=plan.first)
    sums = booked.values_list("nation", "ledger", "account", "label").annotate(Sum("amount"))
    turn.entries = [
        Posting(
            nation=nation,
            ledger=ledger,
            account=account,
            label=label,
            amount=-millionths(total),
            rule=RULE,
            working=working,
            secret_working="",
            order="",
        )
        for nation, ledger, account, label, total in sorted(sums)
        if total
    ]
    return turn, turn.result()


def _keep_seated_posts(campaign: Campaign, turn: Turn) -> None:
    """Seats are not rewound, so a post that someone sits in must stay."""
    seated = {key for seat in campaign.seats.taken() for key in seat.posts.values()}
    for post in turn.before.all(Commander):
        missing = post.key in seated and not turn.find(Commander, post.key)
        if missing and turn.find(Nation, post.nation):
            turn.add(post.clone())


def _retractions(plan: Rewind) -> Iterator[News]:
    """For those who were told of each thing, one list of what no longer holds."""
    date = plan.campaign.ruleset.calendar.date
    told = errata.gathered((one.audience, f"{date(one.turn)}: {one.text}") for one in plan.lost)
    for audience, lines in told.items():
        nations = None if audience is None else list(audience)
        yield News(audience=nations, rule=RULE, text="\n".join([UNDONE, *lines]))


def _mark_undone(plan: Rewind) -> None:
    campaign = plan.campaign
    since = {"campaign": campaign, "revision__gte": plan.first}
    rewinds = Revision.ever.filter(campaign=campaign, kind=Revision.Kind.REWIND).values("number")
    Erratum.objects.filter(**since).exclude(revision__in=rewinds).update(undone=True)
    Notice.objects.filter(**since).update(undone=True)
    Roll.objects.filter(**since).update(undone=True)
    Report.objects.filter(stage__in=plan.stages).update(undone=True)
    Draft.objects.filter(stage__in=plan.stages).delete()
    campaign.stages.filter(pk__in=[stage.pk for stage in plan.stages]).update(undone=True)
    campaign.revisions.filter(number__gte=plan.first).update(undone=True)

    deadlines.withdraw_mail(campaign)


def _retire_seeds(campaign: Campaign, turn: int) -> int:
    """Reveal the open seeds that will now never be used, and give a seeding that is new."""
    stages = list(Stage.ever.filter(campaign=campaign, turn__gte=turn))
    for stage in stages:
        seed = campaign.seeds_of(stage).open
        # A practice copy does not have the seeds of the stages that it took over.
        if fingerprint(seed) == stage.open_seed_hash:
            Stage.ever.filter(pk=stage.pk).update(open_seed=seed)
    return max(stage.seeding for stage in stages) + 1


def _open_again(campaign: Campaign, old: Stage, deadline: datetime.datetime, reseed: bool) -> None:
    stage = Stage(
        campaign=campaign,
        turn=old.turn,
        part=old.part,
        name=old.name,
        deadline=deadline,
        opened_after=old.opened_after,
        resumes=old,
        seeding=_retire_seeds(campaign, old.turn) if reseed else old.seeding,
    )
    begin(campaign, stage, dict(old.sheets.values_list("nation", "carried")))


def rewind(
    campaign_id: int,
    first: int,
    seen: int,
    author: User | None,
    reason: str,
    deadline: datetime.datetime | None = None,
    *,
    reseed: bool = False,
) -> Campaign:
    """Undo revision `first` and all after it. `seen` was the latest when the GM was warned."""
    with store.locked(campaign_id) as campaign:
        plan = Rewind(campaign, first)
        if campaign.head.number != seen:
            raise TooLate("More has been published since you were warned. Read this page again.")
        if plan.target is None:
            raise ValidationError("That revision cannot be undone.")
        if reseed and not plan.dice_known:
            raise ValidationError("No dice are known yet, so the seeds stay.")
        window, deadline = plan.window, deadline or plan.usual_deadline
        turn, result = _reversal(plan, plan.target, f"Reversed by the rewind to {window.date}")
        lines = [f"The GM has rewound the campaign from {campaign.date} to {window.date}.", reason]
        if plan.stages:
            lines += [
                NEW_DICE if reseed else SAME_DICE,
                "Your sheets are kept, and each comes back when its stage opens.",
                f"{window.due} {local_time(deadline, campaign)}.",
            ]
        turn.tell(None, "\n".join(lines), RULE)
        told = [*turn.news, *_retractions(plan)]

        _mark_undone(plan)
        store.commit(campaign, turn.before, result, Revision.Kind.REWIND, author, reason)
        Entry.objects.filter(campaign=campaign, revision__gte=first).update(undone=True)
        if plan.stages:
            _open_again(campaign, plan.stages[0], deadline, reseed)
        if reseed:
            told.append(News(audience=None, rule=RULE, text="\n".join(hashes(campaign.stage))))
        errata.issue(campaign, first, told, f"Rewound to {window.date}")
        seeds = " Changed the seeds." if reseed else ""
        log(campaign, author, f"Rewound to {window.date}.{seeds} {reason}")
    return campaign
