"""Publishing a draft: one transaction, which succeeds only if the draft is still current."""

from __future__ import annotations

import datetime

from django.contrib.auth.models import User

from campaign import drafts, outbox, receipts, store
from campaign.engine.standing import by_caretaker
from campaign.models import GM, Campaign, Draft, Report, Revision, Stage
from campaign.open_sheets import OpenSheet
from campaign.reports.document import Document
from campaign.stages import TooLate, log, open_stage, require_stage, usual_deadline
from campaign.webhooks import events


def report_of(stage: Stage, nation: str, document: Document, deadline: datetime.datetime) -> Report:
    """The report as it will be stored and sent. The GM's preview is this too."""
    return Report(
        stage=stage,
        nation=nation,
        title=", ".join(filter(None, (document["nation"], document["date"], document["part"]))),
        occasion=document["part"],
        document=document,
        next_deadline=deadline if document["due"] else None,
    )


def _keep_missing_receipts(campaign: Campaign) -> None:
    if campaign.window.for_orders:
        for sheet in campaign.stage.sheets.filter(receipted="").exclude(nation=GM):
            if not all(map(by_caretaker, sheet.lines)):
                unready = OpenSheet(campaign, sheet.nation)
                unready.sheet = sheet
                receipts.keep(unready)


def publish(
    campaign_id: int,
    draft_id: int,
    author: User | None = None,
    deadline: datetime.datetime | None = None,
) -> Campaign:
    """Publish the draft that the GM reviewed, and open the next stage.

    `deadline` does not apply to a stage whose hours the rules give.
    """
    with store.locked(campaign_id) as campaign:
        draft = Draft.objects.filter(pk=draft_id, stage=campaign.stage).first()
        if draft is None:
            raise TooLate("That draft has already been published, or made again.")
        stage = require_stage(campaign, campaign.stage.code)
        if draft.status != Draft.Status.READY:
            raise TooLate("The draft is not ready: it is still running, or has open questions.")
        if not drafts.is_current(draft, campaign):
            raise TooLate("Something has changed since this draft was made. Resolve again.")

        made, date = drafts.contents(draft), campaign.date
        waits_in = made["result"]["waits_in"]
        following = drafts.following(campaign, made)
        if following.plan.hours or not deadline:
            deadline = usual_deadline(campaign, following.plan)
        _keep_missing_receipts(campaign)
        before = store.current_world(campaign)
        store.commit(campaign, before, made["result"], Revision.Kind.STAGE, author, date)
        reports = [report_of(stage, *report, deadline) for report in made["reports"].items()]
        for report in reports:
            report.save()  # In bulk, PostgreSQL's driver would escape every quotation mark.
        outbox.post_reports(campaign, reports)

        stage.status, stage.published_in = Stage.Status.PUBLISHED, campaign.head.number
        if not waits_in:
            stage.open_seed = campaign.seeds_of(stage).open
        stage.save(update_fields=["status", "published_in", "open_seed"])
        draft.delete()
        events.published(campaign, ends_campaign=made["result"]["ends_campaign"])
        if not made["result"]["ends_campaign"]:
            open_stage(campaign, following.turn, following.plan.name, deadline, made["standing"])
        log(campaign, author, f"Published {date}.")
    return campaign
