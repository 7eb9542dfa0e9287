"""What workers do. Each task finds its work in the database, and is safe to run twice."""

from celery import shared_task
from django.conf import settings

from campaign import drafts, timekeeper
from campaign.importing import uploads
from campaign.postman import POSTMAN
from campaign.webhooks import calling


@shared_task
def resolve(draft_id: int) -> None:
    drafts.run(draft_id)
    timekeeper.follow_up(draft_id)


@shared_task
def resolve_unattended(draft_id: int) -> None:
    """The same, from the back of the queue."""
    resolve(draft_id)


@shared_task
def send_letters() -> None:
    calling.start_due()
    POSTMAN.call()


@shared_task(expires=30 * settings.SWEEP_SECONDS)
def sweep() -> None:
    """Keep the deadlines, and take up what a lost wake-up, a dead worker or an outage left."""
    for draft_id in drafts.stalled():
        resolve_unattended.delay(draft_id)
    timekeeper.attend_all()
    uploads.discard_expired()
    send_letters()
