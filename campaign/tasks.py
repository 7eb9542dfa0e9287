"""What workers do. Each task finds its work in the database, and is safe to run twice."""

from celery import shared_task

from campaign import drafts, outbox


@shared_task
def resolve(draft_id: int) -> None:
    drafts.run(draft_id)


@shared_task
def send_mail() -> None:
    outbox.send_due()


@shared_task
def sweep() -> None:
    """Take up whatever a lost wake-up, a dead worker or a mail outage left undone."""
    for draft_id in drafts.stalled():
        resolve.delay(draft_id)
    outbox.send_due()
