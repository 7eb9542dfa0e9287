"""What workers do. Each task finds its work in the database, and is safe to run twice."""

from celery import shared_task

from campaign import drafts, outbox, timekeeper
from campaign.importing import uploads
from campaign.webhooks import calling


@shared_task
def resolve(draft_id: int) -> None:
    drafts.run(draft_id)
    timekeeper.follow_up(draft_id)


@shared_task
def send_letters() -> None:
    calling.start_due()
    outbox.send_due()


@shared_task
def sweep() -> None:
    """Keep the deadlines, and take up what a lost wake-up, a dead worker or an outage left."""
    timekeeper.attend_all()
    uploads.discard_expired()
    for draft_id in drafts.stalled():
        resolve.delay(draft_id)
    send_letters()
