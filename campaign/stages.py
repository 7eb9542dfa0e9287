"""Starting a campaign, and opening each stage."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from campaign import resuming, store
from campaign.engine.dice import fingerprint
from campaign.engine.phases import StagePlan
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import GM, Act, Campaign, Line, Nation, Revision, Seat, Sheet, Stage
from campaign.webhooks import events


class TooLate(Exception):
    """The campaign has moved on since the page or the request was made. Nothing was changed."""


def require_stage(campaign: Campaign, code: str) -> Stage:
    if campaign.stage.published:
        raise TooLate("This campaign is over.")
    if campaign.stage.code != code:
        now = campaign.date + (f", waiting for {title}" if (title := campaign.plan.title) else "")
        raise TooLate(f"That was for an earlier turn or stage. It is now {now}.")
    return campaign.stage


def log(campaign: Campaign, author: User | None, *texts: str) -> None:
    Act.objects.bulk_create([Act(campaign=campaign, author=author, text=text) for text in texts])


def usual_deadline(campaign: Campaign, plan: StagePlan | None = None) -> datetime.datetime:
    """The schedule's next, or so many hours from now for a stage whose rules give them."""
    if plan and plan.hours:
        return timezone.now() + datetime.timedelta(hours=plan.hours(store.current_world(campaign)))
    return campaign.deadline_after(timezone.now())


def open_stage(
    campaign: Campaign,
    turn: int,
    name: str,
    deadline: datetime.datetime,
    standing: Mapping[str, list[Line]],
) -> None:
    last, earlier = campaign.latest_stage, resuming.shelved(campaign, turn, name)
    stage = Stage(
        campaign=campaign,
        turn=turn,
        part=last.part + 1 if last and last.turn == turn else 1,
        name=name,
        deadline=deadline,
        opened_after=campaign.head.number,
        resumes=earlier,
        seeding=max((one.seeding for one in (last, earlier) if one), default=0),
    )
    begin(campaign, stage, standing)


def begin(campaign: Campaign, stage: Stage, standing: Mapping[str, list[Line]]) -> None:
    """Store a new stage as the open one, with the lines that carry over into it."""
    last, seeds = campaign.latest_stage, campaign.seeds_of(stage)
    stage.attempt += Stage.ever.filter(campaign=campaign, turn=stage.turn, part=stage.part).count()
    stage.remind_at = campaign.reminder_for(stage.deadline)
    stage.open_seed_hash = fingerprint(seeds.open)
    stage.secret_seed_hash = fingerprint(seeds.secret)
    stage.save()
    campaign.latest_stage = stage
    campaign.save(update_fields=["latest_stage"])
    sheets = {}
    for key, count in last.sheets.values_list("nation", "last_number") if last else ():
        lines = standing.get(key, [])
        sheets[key] = Sheet(stage=stage, nation=key, lines=lines, carried=lines, last_number=count)
    if stage.resumes:
        resuming.resume(stage, stage.resumes, sheets)
    Sheet.objects.bulk_create(sheets.values())
    events.window_opened(campaign)


@transaction.atomic
def start_campaign(
    position: Turn, gm: User | None, campaign: Campaign | None = None, **details: Any
) -> Campaign:
    """Store an imported position as a new campaign, open for its first orders."""
    ruleset = position.ruleset
    campaign = campaign or Campaign(**details)
    campaign.ruleset_name, campaign.first_date = ruleset.name, ruleset.calendar.first
    campaign.first_turn = position.now
    campaign.save()
    if gm:
        Seat.objects.create(campaign=campaign, user=gm, role=Seat.Role.GM)
    # Opening balances are brought forward: they are no part of the first turn's changes.
    before = World(ruleset, position.now - 1, position.before.rows)
    store.commit(campaign, before, position.result(), Revision.Kind.IMPORT, gm, "Opening position")
    name = position.waits_in or ruleset.stages[0].name
    open_stage(campaign, position.now, name, usual_deadline(campaign), {})
    Sheet.objects.bulk_create(_first_sheets(position, campaign.stage))
    return campaign


def _first_sheets(position: Turn, stage: Stage) -> Iterator[Sheet]:
    """Things are keyed by the line that made them, so this turn's numbers are not used again."""
    keys = " ".join(key for model in position.ruleset.tables for key in position.rows(model))
    for nation in (*position.rows(Nation), GM):
        used = re.findall(rf"\b{position.now}-{nation}-(\d{{1,7}})\b", keys)
        last, lines = max(map(int, used), default=0), list[Line]()
        for line in position.sheets.get(nation, ()):
            lines.append({**line, "number": (last := last + 1)})
        if last:
            yield Sheet(stage=stage, nation=nation, lines=lines, carried=lines, last_number=last)
