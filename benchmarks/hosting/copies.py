"""Copies of one campaign, each with people of its own."""

from django.contrib.auth.models import User
from django.db import connection, transaction

from campaign import copying, store
from campaign.models import Campaign, Nation, Seat


class Original:
    """It is read once, however many copies are made."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.nations = list(store.current_world(campaign).rows(Nation))
        self.tables = {
            model: rows
            for model in copying.tables(campaign)
            if (rows := list(copying.records(campaign, model)))
        }

    @transaction.atomic
    def copy(self, slug: str) -> Campaign:
        """Its GM is `SLUG-gm`, and a nation's player `SLUG-NATION`."""
        copy = Campaign.objects.get(pk=self.campaign.pk)
        copy.pk, copy.latest_revision, copy.latest_stage, copy.slug = None, None, None, slug
        copy.save()
        filling = copying.Copy(copy, User.objects.get_by_natural_key)
        for model, rows in self.tables.items():
            filling.add(model, map(dict, rows))
        names = [f"{slug}-{key}" for key in ("gm", *self.nations)]
        gm, *players = User.objects.bulk_create(
            User(username=name, email=f"{name}@example.invalid") for name in names
        )
        copy.seats.create(user=gm, role=Seat.Role.GM)
        Seat.objects.bulk_create(
            Seat(campaign=copy, user=user, nations=[key])
            for key, user in zip(self.nations, players, strict=True)
        )
        return filling.finish()


def settle() -> None:
    """Leave the database as its own upkeep would have, had the rows come over months."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "VACUUM")
