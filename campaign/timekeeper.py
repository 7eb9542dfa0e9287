"""What the sweep does about deadlines: it reminds, closes, and publishes or tells the GMs."""

from __future__ import annotations

import datetime
import logging
from collections.abc import Iterator

from django.db.models import F, Q
from django.utils import timezone

from campaign import deadlines, drafts, outbox, store
from campaign.attendance import Attendance
from campaign.clocks import local_time
from campaign.engine.last_word import skips
from campaign.engine.results import Status
from campaign.figures import counted, listed
from campaign.links import full_url
from campaign.models import GM, Campaign, Draft, Stage
from campaign.overruling import in_force
from campaign.publishing import publish
from campaign.stages import log
from campaign.waking import wake

logger = logging.getLogger(__name__)

OUTAGE = datetime.timedelta(minutes=5)
"""A deadline that is first seen this long after it passed is taken to have met an outage."""


def needing_attention() -> list[int]:
    """One query, however many campaigns there are."""
    now = timezone.now()
    changed = Q(campaign__resolve_early=True, in_full=False) & ~Q(inputs_seen=F("campaign__inputs"))
    due = Q(deadline__lte=now) | Q(remind_at__lte=now) | changed
    running = Q(status=Stage.Status.OPEN, paused_at=None)
    drafted = Q(unattended=True) & ~Q(draft__status__in=[Draft.Status.QUEUED, Draft.Status.RUNNING])
    current = Campaign.objects.filter(practice=False).values("latest_stage")
    stages = Stage.objects.filter(running & due | drafted, pk__in=current)
    return list(stages.order_by("deadline").values_list("campaign", flat=True))


def attend_all() -> None:
    seen = timezone.now()
    for campaign_id in needing_attention():
        try:
            attend(campaign_id, seen)
        except Exception:
            logger.exception("Keeping the time of campaign %s failed", campaign_id)


def attend(campaign_id: int, seen: datetime.datetime | None = None) -> None:
    """Do what is due in one campaign, which may by now be nothing.

    `seen` is when the sweep found it. Its wait behind the others since then is no outage.
    """
    with store.locked(campaign_id) as campaign:
        stage, now = campaign.stage, timezone.now()
        if stage.status == Stage.Status.CLOSED and stage.unattended:
            _follow_up(campaign)
        elif stage.status != Stage.Status.OPEN or stage.paused:
            return
        elif (seen or now) - (end := stage.deadline_for(*stage.reopened)) > OUTAGE:
            stage.held = f"The site was not running at the deadline, {local_time(end, campaign)}."
            deadlines.stop_clock(campaign, None, f"{stage.held} The clock is paused for the GM.")
        elif _is_over(attendance := Attendance(campaign)):
            _close(attendance)
        elif stage.remind_at and stage.remind_at <= now:
            deadlines.remind(campaign)


def _is_over(attendance: Attendance) -> bool:
    campaign, stage = attendance.campaign, attendance.campaign.stage
    if not stage.takes_orders:
        return all(map(attendance.is_ready, stage.own_deadlines(stage.reopened)))
    if not campaign.resolve_early or stage.in_full:
        return False
    if attendance.owing and not attendance.unready:
        return not _just_declared(campaign)
    Stage.objects.filter(pk=stage.pk).update(inputs_seen=campaign.inputs)
    return False


def _just_declared(campaign: Campaign) -> bool:
    declared = campaign.stage.declared_at
    return bool(declared and timezone.now() < declared + campaign.time_to_react)


def _close(attendance: Attendance) -> None:
    campaign, stage = attendance.campaign, attendance.campaign.stage
    absent = attendance.silent if campaign.window.for_orders else []
    stage.absent, stage.unattended = {key: attendance.played[key] for key in absent}, True
    stage.save(update_fields=["absent", "unattended"])
    wake("resolve_unattended", drafts.request_draft(campaign.pk, stage.code).pk)


def follow_up(draft_id: int) -> None:
    """Spare a draft that the sweep asked for the wait until the next sweep."""
    stages = Stage.objects.filter(draft=draft_id, unattended=True, campaign__practice=False)
    for campaign_id in stages.values_list("campaign", flat=True):
        attend(campaign_id)


def _needs_of_gm(campaign: Campaign, draft: Draft | None) -> Iterator[str]:
    if draft and draft.status == Draft.Status.FAILED:
        yield f"It could not be resolved, and nothing was applied. {draft.failure}"
        return
    if not (draft and drafts.is_current(draft, campaign)):
        yield "Something has changed since the draft was made."
        return
    result = drafts.contents(draft)["result"]
    if asked := [one["text"] for one in result["questions"] if one["answer"] is None]:
        yield f"It has {counted(len(asked), 'question')} for you. The first: {asked[0]}"
    if result["ends_campaign"]:
        yield "Publishing it ends the campaign."
    if _just_declared(campaign):
        hours = counted(campaign.declaration_hours, "hour")
        yield f"Players had less than {hours} to answer a declaration."


def _needs_a_look(campaign: Campaign, draft: Draft) -> Iterator[str]:
    """What a GM who reviews every draft would see on the desk, and one who does not must."""
    stage = campaign.stage
    if stage.resumes_id or stage.attempt > 1:
        yield "It is being played again after a rewind."
    for feature in campaign.ruleset.features:
        yield from feature.owed_by_gm(campaign)
    if any(key.startswith(skips(stage.turn)) for key in in_force(campaign)):
        yield "You have skipped a phase, to do it by hand."
    own = drafts.contents(draft)["result"]["outcomes"].get(GM, ()) if draft.result else ()
    for refused in (one for one in own if one["status"] == Status.REFUSED):
        yield f"Your own line “{refused['text']}” was refused. {refused['reason']}"


def _too_quiet(attendance: Attendance) -> bool:
    silent = len(attendance.silent)
    return silent > attendance.campaign.most_silent or 0 < silent == len(attendance.played)


def _follow_up(campaign: Campaign) -> None:
    stage, attendance = campaign.stage, Attendance(campaign)
    draft = Draft.objects.filter(stage=stage).first()
    if draft and draft.working:
        return
    needs, silent = list(_needs_of_gm(campaign, draft)), attendance.names(attendance.silent)
    remarks = [f"Nothing came from {listed(silent)}."] if silent else []
    this = Stage.objects.filter(pk=stage.pk)
    this.update(unattended=False)
    if not campaign.publish_unseen:
        lead = f"The window for {campaign.date} has closed, and the desk is ready for you."
        _tell_gms(campaign, "waits for you", lead, *needs, *remarks)
        return
    if draft:
        needs += _needs_a_look(campaign, draft)
    if _too_quiet(attendance):
        needs.append(f"Too many sent nothing: {listed(silent)}.")
    if not attendance.played:
        needs.append("No nation has a player.")
    if draft and not needs:
        needs = _publish(campaign, draft)
    if needs:
        this.update(held=(held := " ".join(needs)))
        log(campaign, None, text := f"{campaign.date} was not published without review. {held}")
        _tell_gms(campaign, "waits for you", text)
    else:
        lead = f"{campaign.date} had no question for you, and was published without review."
        _tell_gms(campaign, "is published", lead, *remarks)


def _publish(campaign: Campaign, draft: Draft) -> list[str]:
    """Gives what went wrong. It is not tried again."""
    try:
        publish(campaign.pk, draft.pk)
    except Exception as error:
        logger.exception("Publishing %s failed", campaign.slug)
        return [f"Publishing failed, and nothing was applied. {type(error).__name__}: {error}"]
    return []


def _tell_gms(campaign: Campaign, state: str, *paragraphs: str) -> None:
    desk = full_url("admin:desk", campaign.slug)
    text = "\n\n".join([*paragraphs, desk])
    outbox.post_to_nation(campaign, GM, f"{campaign.date} {state}", f"{text}\n")
