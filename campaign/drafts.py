"""Resolving a stage into a draft."""

from __future__ import annotations

import hashlib
import logging
from functools import cache
from pathlib import Path
from typing import TypedDict

import orjson
from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.db import DatabaseError
from django.db.models import F, Q
from django.utils import timezone

from campaign import caretaker, store
from campaign.deadlines import close_window
from campaign.draft_outlines import Outline
from campaign.engine.last_word import of_turn
from campaign.engine.results import Asked, News, Posting, Result, Ruled, world_after
from campaign.engine.standing import carried_over
from campaign.engine.turn import Turn, unaccepted_key
from campaign.engine.windows import Window
from campaign.engine.world import World
from campaign.figures import millionths
from campaign.highlights import large_changes
from campaign.models import Campaign, Draft, Entry, Line, Nation, Notice, Row, Ruling, Stage
from campaign.reports.document import Document, write_report
from campaign.stages import require_stage
from campaign.waking import SWEEP

logger = logging.getLogger(__name__)

PICK_UP = SWEEP / 2
LEASE = 6 * SWEEP
UNACCEPTED = {"Reported": "The players have reported a result. It counts once you accept it."}


class Contents(TypedDict):
    result: Result
    reports: dict[str, Document]
    standing: dict[str, list[Line]]
    large: dict[str, list[str]]


@cache
def code_version() -> str:
    """A hash of every app that has state, so that an upgrade makes older drafts stale."""
    folders = {m._meta.app_config.path for m in apps.get_models() if issubclass(m, Row)}
    sources = (path for folder in sorted(folders) for path in sorted(Path(folder).rglob("*.py")))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def is_current(draft: Draft, campaign: Campaign) -> bool:
    return draft.inputs == campaign.inputs and draft.code_version in ("", code_version())


def contents(draft: Draft) -> Contents:
    found: Contents = orjson.loads(draft.result)
    return found


def current(campaign: Campaign) -> Draft | None:
    """The open stage's draft, if it is made and nothing has changed since."""
    draft = Draft.objects.filter(stage=campaign.stage).first()
    return draft if draft and draft.result and is_current(draft, campaign) else None


def drafted_world(campaign: Campaign) -> World | None:
    """The world as the current draft would leave it."""
    draft = current(campaign)
    return world_after(store.current_world(campaign), contents(draft)["result"]) if draft else None


def following(campaign: Campaign, made: Contents | Outline) -> Window:
    """The window that publishing a draft opens."""
    return Window.after(campaign.ruleset, campaign.stage.turn, made["result"]["waits_in"])


def unanswered(result: Result) -> list[Asked]:
    return [q for q in result["questions"] if q["answer"] is None and q["suggestion"] is None]


def request_draft(campaign_id: int, code: str, author: User | None = None) -> Draft:
    """Close the window and queue a run, unless a current draft is made or being made."""
    with store.locked(campaign_id) as campaign:
        stage = require_stage(campaign, code)
        draft = Draft.objects.defer("result").filter(stage=stage).first()
        if draft and is_current(draft, campaign) and draft.status != Draft.Status.FAILED:
            return draft
        if draft:
            draft.delete()
        if stage.status == Stage.Status.OPEN:
            close_window(campaign, author)
        lease = timezone.now() + PICK_UP
        return Draft.objects.create(stage=stage, inputs=campaign.inputs, lease=lease)


def stalled() -> list[int]:
    """The drafts whose wake-up or worker may have been lost, for the caller to wake again.

    A queued one may only be waiting its turn, so it is not given again for a whole lease.
    """
    now, status = timezone.now(), Draft.Status
    late = Draft.objects.filter(status__in=[status.QUEUED, status.RUNNING], lease__lt=now)
    if found := list(late.order_by("pk").values_list("pk", flat=True)):
        late.filter(pk__in=found, status=status.QUEUED).update(lease=now + LEASE)
    return found


def run(draft_id: int) -> None:
    """Make a queued draft. Of several workers woken for it, one gets it."""
    now, status = timezone.now(), Draft.Status
    free = Q(status=status.QUEUED) | Q(status=status.RUNNING, lease__lt=now)
    if not Draft.objects.filter(free, pk=draft_id).update(
        status=status.RUNNING, lease=now + LEASE, runs=F("runs") + 1
    ):
        return
    draft = Draft.objects.select_related("stage").filter(pk=draft_id).first()
    if draft is None:
        return
    # A run that outlives its lease is slow, not dead, so the first run to end makes the draft.
    running = Draft.objects.filter(pk=draft_id, status=status.RUNNING)
    if draft.runs > (most := settings.MOST_RUNS):
        running.update(status=status.FAILED, failure=f"A worker stopped on it {most} times.")
        return

    def progress(phases_done: int) -> None:
        running.update(phases_done=phases_done, lease=timezone.now() + LEASE)

    # The count is read before the inputs, so one that is written meanwhile makes this stale.
    campaign = store.fetch(draft.stage.campaign_id)
    try:
        campaign = caretaker.stand_in(campaign)
        turn = campaign.ruleset.resolve(_inputs(campaign), draft.stage.name, progress)
        made = _write_up(campaign, turn)
    except DatabaseError:
        raise  # Not this position's fault: the sweep tries again.
    except Exception as error:
        logger.exception("Resolving %s failed", campaign.slug)
        running.update(status=status.FAILED, failure=f"{type(error).__name__}: {error}")
        return
    running.update(
        status=status.ASKING if unanswered(made["result"]) else status.READY,
        inputs=campaign.inputs,
        code_version=code_version(),
        result=orjson.dumps(made),
    )


def _inputs(campaign: Campaign) -> Turn:
    stage = campaign.stage
    sheets = dict(stage.sheets.values_list("nation", "lines"))
    world = store.current_world(campaign)
    dated = Q(stage__campaign=campaign, key__startswith=of_turn(stage.turn))
    made = Ruling.objects.filter(Q(stage=stage) | dated).order_by("pk")
    rulings = {
        key: Ruled(facts=facts, answer=answer)
        for key, facts, answer in made.values_list("key", "facts", "answer")
    }
    for feature in campaign.ruleset.features:
        for subject in feature.unaccepted(campaign, world):
            rulings[unaccepted_key(subject)] = Ruled(facts=UNACCEPTED, answer={})
    return Turn(world, sheets, rulings, campaign.seeds_of(stage))


def _write_up(campaign: Campaign, turn: Turn) -> Contents:
    caretaker.own_up(turn)
    since = {"campaign": campaign, "revision__gt": campaign.stage.opened_after}
    entries = [*map(_posting, Entry.objects.filter(**since).order_by("pk")), *turn.entries]
    notices = Notice.objects.filter(**since, turn=turn.now).order_by("pk")
    news = [*(News(audience=n.audience, rule=n.rule, text=n.text) for n in notices), *turn.news]
    standing = {nation: carried_over(turn, nation) for nation in turn.sheets}
    result = turn.result()
    store.check_ledger(turn.before, result)
    after = world_after(turn.before, result)
    reports = {
        key: write_report(turn, after, key, campaign.name, entries, news, campaign.stage.part)
        for key in turn.rows(Nation)
    }
    large = large_changes(campaign, turn.before, after, result)
    return Contents(result=result, reports=reports, standing=standing, large=large)


def _posting(entry: Entry) -> Posting:
    return Posting(
        nation=entry.nation,
        ledger=entry.ledger,
        account=entry.account,
        label=entry.label,
        amount=millionths(entry.amount),
        rule=entry.rule,
        working=entry.working,
        secret_working=entry.secret_working,
        order=entry.order,
    )
