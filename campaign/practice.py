"""A copy of a campaign to try things in. It has one GM, dice of its own, and mails nobody."""

from __future__ import annotations

from django.contrib.auth.models import User

from campaign import copying, seating
from campaign.engine.dice import fingerprint
from campaign.models import Campaign, OwnRoll, RevealedSeed, Roll, Seat, SeedHolder, Trial
from campaign.models.campaigns import new_secret
from campaign.stages import log
from campaign.starting import free_slug

LEFT_BEHIND = (Trial, OwnRoll, RevealedSeed, SeedHolder)


def _fresh_dice(copy: Campaign) -> None:
    seeds = copy.seeds_of(copy.stage)
    unrevealed = copy.stages.filter(turn=copy.stage.turn, open_seed="")
    unrevealed.update(
        open_seed_hash=fingerprint(seeds.open), secret_seed_hash=fingerprint(seeds.secret)
    )
    if not copy.stage.published:
        # What this turn has rolled so far came from seeds that the copy must never hold.
        Roll.ever.filter(campaign=copy, turn__gte=copy.stage.turn).delete()


def make_copy(campaign_id: int, gm: User) -> Campaign:
    with seating.managing(campaign_id, gm) as source:
        copy = Campaign.objects.get(pk=source.pk)
        copy.pk, copy.latest_revision, copy.latest_stage = None, None, None
        copy.name = f"{source.name[:85]} (practice)"
        copy.slug = free_slug(f"{source.slug[:35]}-practice")
        copy.secret, copy.practice = new_secret(), True
        copy.save()
        filling = copying.Copy(copy, User.objects.get_by_natural_key)
        for model in copying.tables(source, LEFT_BEHIND):
            filling.add(model, copying.records(source, model))
        copy = filling.finish()
        _fresh_dice(copy)
        copy.seats.create(user=gm, role=Seat.Role.GM)
        log(source, gm, "Made a practice copy.")
        log(copy, gm, f"Copied from {source.name}, with fresh dice.")
    return copy


def discard(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk, practice=True).delete()
