"""The sweep among many campaigns, the caretaker's work, and the pages about deadlines."""

from collections.abc import Iterator

from django.urls import reverse

from benchmarks.desk import GOAL
from benchmarks.table import Table, ok
from benchmarks.work import Work
from campaign import timekeeper
from campaign.models import Campaign, Profile, Sheet, Stage
from campaign.models.people import new_code

CAMPAIGNS = 200


def _bystanders(like: Campaign) -> list[int]:
    """Campaigns with an open window and no world, which the sweep must never need to load."""
    made = []
    for number in range(CAMPAIGNS):
        campaign = Campaign.objects.create(slug=f"{like.slug}-{number}", first_date=like.first_date)
        campaign.latest_stage = Stage.objects.create(
            campaign=campaign, turn=1, deadline=like.stage.deadline, opened_after=0
        )
        campaign.save()
        made.append(campaign.pk)
    return made


def work(table: Table) -> Iterator[Work]:
    """It plays on, so it comes after whatever needs the position."""
    campaign = table.pen(table.nation).campaign
    page = reverse("admin:deadlines", args=[campaign.slug])
    yield Work("Admin: the deadlines", lambda: ok(table.gm.get(page)), GOAL, runs=20)

    gm, code = campaign.seats.get(role="gm").user, new_code()
    Profile.objects.update_or_create(user=gm, defaults={"calendar_code": code})
    yield Work("Page: the calendar", lambda: ok(table.gm.get(reverse("calendar", args=[code]))), 11)

    others = _bystanders(campaign)
    yield Work(f"Worker: the sweep's look at {CAMPAIGNS} campaigns", timekeeper.needing_attention)
    Campaign.objects.filter(pk__in=others).delete()

    def fall_silent() -> None:
        table.finish_the_turn()
        Sheet.objects.filter(stage=table.campaign.stage).update(lines=[], saved_at=None)
        Stage.objects.filter(pk=table.campaign.stage.pk).update(covered=True)

    name = "Admin and worker: resolve and publish, with the caretaker for every nation"
    yield Work(name, table.resolve_and_publish, None, fall_silent, 3)
