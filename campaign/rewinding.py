"""A rewind: one more revision, which puts the world back and opens a new attempt at a stage."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q, Sum

from campaign import errata, store
from campaign.clocks import local_time
from campaign.engine.amending import RULE
from campaign.engine.dice import fingerprint
from campaign.engine.results import Posting, Result
from campaign.engine.turn import Turn
from campaign.engine.windows import Window
from campaign.figures import millionths
from campaign.models import Campaign, Draft, Entry, Erratum, Notice, Report, Revision, Roll, Stage
from campaign.stages import TooLate, begin, log, usual_deadline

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
    def revealed(self) -> list[int]:
        """The turns to be played again whose seeds players have been shown."""
        if not self.stages:
            return []
        start = self.stages[0]
        shown = Stage.ever.filter(
            campaign=self.campaign, turn__gte=start.turn, seeding__gte=start.seeding
        )
        return sorted(set(shown.exclude(open_seed="").values_list("turn", flat=True)))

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

        _mark_undone(plan)
        store.commit(campaign, turn.before, result, Revision.Kind.REWIND, author, reason)
        Entry.objects.filter(campaign=campaign, revision__gte=first).update(undone=True)
        if plan.stages:
            _open_again(campaign, plan.stages[0], deadline, reseed)
        errata.issue(campaign, first, turn.news, f"Rewound to {window.date}")
        seeds = " Changed the seeds." if reseed else ""
        log(campaign, author, f"Rewound to {window.date}.{seeds} {reason}")
    return campaign
