"""All that changes the open window's clock. Each is done under the lock, and told once."""

from __future__ import annotations

import datetime
from collections.abc import Collection

from django.contrib.auth.models import User
from django.utils import timezone

from campaign import outbox, store
from campaign.attendance import Attendance
from campaign.clocks import local_time
from campaign.engine.standing import by_caretaker
from campaign.figures import counted
from campaign.links import full_url
from campaign.models import Campaign, Draft, Nation, Stage
from campaign.stages import TooLate, log, require_stage
from campaign.webhooks import events

LEAST_AFTER_A_PAUSE = datetime.timedelta(hours=24)


def _reminder(campaign: Campaign) -> str:
    return f"Reminder for {campaign.date}"


def _moved(campaign: Campaign) -> str:
    return f"New deadline for {campaign.date}"


def _paused(campaign: Campaign) -> str:
    return f"The clock is paused for {campaign.date}"


def _more_time(campaign: Campaign) -> str:
    return f"More time for {campaign.date}"


def _due(campaign: Campaign, *nations: str) -> str:
    return f"{campaign.window.due} {local_time(campaign.stage.deadline_for(*nations), campaign)}."


def _sheet_link(campaign: Campaign, nation: str) -> str:
    return full_url("sheet", campaign.slug, nation)


def _save_clock(campaign: Campaign) -> None:
    campaign.stage.moves += 1
    campaign.stage.save()
    store.count_input(campaign)


def _for_everyone(campaign: Campaign) -> list[str]:
    return [_reminder(campaign), _moved(campaign), _paused(campaign)]


def _reset_clock(campaign: Campaign) -> None:
    """Save a change that holds for everyone, and take back unsent mail that it makes untrue."""
    _save_clock(campaign)
    outbox.withdraw(campaign, _for_everyone(campaign))


def withdraw_mail(campaign: Campaign) -> None:
    """As a window ends, take back every unsent letter about its clock."""
    outbox.withdraw(campaign, [*_for_everyone(campaign), _more_time(campaign)])


def _open_again(campaign: Campaign, nations: Collection[str]) -> None:
    """Drop the draft, and give these nations their sheets back as they left them."""
    stage = campaign.stage
    Draft.objects.filter(stage=stage).delete()
    stage.status, stage.unattended, stage.held = Stage.Status.OPEN, False, ""
    stage.absent = {key: names for key, names in stage.absent.items() if key not in nations}
    for sheet in stage.sheets.filter(nation__in=nations) if campaign.window.for_orders else ():
        if any(map(by_caretaker, sheet.lines)):
            sheet.lines = [line for line in sheet.lines if not by_caretaker(line)]
            sheet.save(update_fields=["lines"])


def _move(campaign: Campaign, deadline: datetime.datetime) -> None:
    stage = campaign.stage
    stage.in_full |= not stage.takes_orders
    _open_again(campaign, Attendance(campaign).played)
    stage.deadline, stage.paused_at, stage.covered = deadline, None, False
    stage.remind_at = campaign.reminder_for(deadline)
    _reset_clock(campaign)
    events.deadline_moved(campaign)


def set_deadline(campaign_id: int, code: str, deadline: datetime.datetime, author: User) -> None:
    """Move the deadline. It ends a pause and opens a closed window. A repeat changes nothing."""
    with store.locked(campaign_id) as campaign:
        stage = require_stage(campaign, code)
        if (stage.deadline, stage.status, stage.paused) == (deadline, Stage.Status.OPEN, False):
            return
        what = "The clock runs again." if stage.paused else "The deadline has moved."
        _move(campaign, deadline)
        log(campaign, author, text := f"{what} {_due(campaign)}")
        outbox.post_notice(campaign, _moved(campaign), text)


def after_pause(campaign: Campaign) -> datetime.datetime:
    """A deadline at the usual hour that gives back the time that was left, and at least a day."""
    stage, now = campaign.stage, timezone.now()
    left = max(stage.deadline - (stage.paused_at or now), LEAST_AFTER_A_PAUSE)
    earliest = (now + left).astimezone(campaign.zone)
    day = earliest.date() + datetime.timedelta(days=earliest.time() > campaign.hour)
    return datetime.datetime.combine(day, campaign.hour, campaign.zone)


def stop_clock(campaign: Campaign, author: User | None, why: str) -> None:
    """Under the lock."""
    campaign.stage.paused_at, campaign.stage.remind_at = timezone.now(), None
    _reset_clock(campaign)
    text = f"{why} Sheets stay open, and you will be told the new deadline."
    log(campaign, author, text)
    outbox.post_notice(campaign, _paused(campaign), text)
    events.deadline_moved(campaign)


def pause(campaign_id: int, code: str, author: User) -> None:
    with store.locked(campaign_id) as campaign:
        stage = require_stage(campaign, code)
        if not stage.takes_orders:
            raise TooLate("The window has closed, so no clock is running. Reopen it first.")
        if not stage.paused:
            stop_clock(campaign, author, "The GM has paused the clock.")


def reopen_for(
    campaign_id: int, code: str, nation: str, until: datetime.datetime, author: User
) -> None:
    """Give one nation a later deadline of its own. The draft waits for it, and only it is told."""
    with store.locked(campaign_id) as campaign:
        stage = require_stage(campaign, code)
        if stage.paused:
            raise TooLate("The clock is paused, so every sheet is open already.")
        if stage.status == Stage.Status.CLOSED:
            stage.deadline = min(stage.deadline, timezone.now())
        if until <= stage.deadline:
            raise TooLate(f"Choose a time after everyone's. {_due(campaign)}")
        if stage.open_to(nation) and stage.deadline_for(nation) == until:
            return
        _open_again(campaign, [nation])
        stage.reopened[nation] = until.isoformat()
        stage.sheets.filter(nation=nation).update(ready=False)
        _save_clock(campaign)
        name = store.current_world(campaign).name(Nation, nation)
        text = f"The window is reopened for {name}. {_due(campaign, nation)}"
        log(campaign, author, text)
        text += f"\nMark the sheet ready when you are done: {_sheet_link(campaign, nation)}\n"
        outbox.post_to_nation(campaign, nation, _more_time(campaign), text)


def close_window(campaign: Campaign, author: User | None) -> None:
    """Under the lock. Every window ends here, at its deadline or before."""
    stage = campaign.stage
    stage.status, stage.paused_at, stage.remind_at = Stage.Status.CLOSED, None, None
    stage.reopened, stage.held = {}, ""
    _save_clock(campaign)
    withdraw_mail(campaign)
    log(campaign, author, f"Closed the {campaign.window.orders}.")
    events.window_closed(campaign)


def announce_declaration(campaign: Campaign, subject: str, text: str) -> None:
    """Under the lock. The first that comes too late to be answered adds time for everyone."""
    stage, now = campaign.stage, timezone.now()
    stage.declared_at = now
    events.declared(campaign, text or subject)
    running = stage.status == Stage.Status.OPEN and not stage.paused
    late = campaign.declaration_hours and stage.deadline < now + campaign.time_to_react
    if running and late and not stage.extended:
        stage.extended = True
        _move(campaign, max(stage.deadline, now) + campaign.time_to_react)
        hours = counted(campaign.declaration_hours, "hour")
        log(campaign, None, added := f"A declaration has added {hours}. {_due(campaign)}")
        text = f"{text}\n\n{added}"
    else:
        stage.save(update_fields=["declared_at"])
    outbox.post_notice(campaign, subject, text)


def remind(campaign: Campaign) -> None:
    """Under the lock. Someone with several nations gets one letter."""
    campaign.stage.remind_at = None
    campaign.stage.save(update_fields=["remind_at"])
    attendance, world = Attendance(campaign), store.current_world(campaign)
    for key in attendance.unready:
        state = (
            "is not marked ready. What is saved will be carried out"
            if attendance.has_sent(key)
            else "has sent nothing yet"
        )
        own = f"{world.name(Nation, key)} {state}: {_sheet_link(campaign, key)}"
        text = f"{_due(campaign, key)}\n\n{own}\n"
        outbox.post_to_nation(campaign, key, _reminder(campaign), text)
