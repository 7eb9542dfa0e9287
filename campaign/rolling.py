"""What a GM does with the dice: rolling, revealing a secret seed, and taking every seed."""

from django.contrib.auth.models import User

from campaign import outbox, store
from campaign.dice_log import Seeded, dice_of
from campaign.engine.dice import fingerprint, throw
from campaign.figures import listed
from campaign.models import GM, Campaign
from campaign.models.dice import OwnRoll, RevealedSeed, SeedHolder
from campaign.sight import Sight
from campaign.stages import TooLate, log, require_stage


def rolls_made(campaign: Campaign) -> list[bool]:
    """Whether each of the GM's rolls in this turn was secret, in whichever attempt at it."""
    own = OwnRoll.objects.filter(stage__campaign=campaign, stage__turn=campaign.stage.turn)
    return list(own.values_list("secret", flat=True))


def roll(
    campaign_id: int,
    code: str,
    seen: int,
    author: User,
    *,
    label: str,
    count: int,
    sides: int,
    secret: bool,
) -> OwnRoll:
    """`seen` is how many rolls the GM's page knew of, so that a form sent twice rolls once.

    The dice follow from the roll's number and not its label, so no wording can steer them.
    """
    with store.locked(campaign_id) as campaign:
        stage, made = require_stage(campaign, code), rolls_made(campaign)
        if len(made) != seen:
            raise TooLate("A roll has been made since you opened this page. It is listed below.")
        new = OwnRoll(stage=stage, label=label, sides=sides, secret=secret, author=author)
        new.number, seeds = made.count(secret) + 1, campaign.seeds_of(stage)
        seed = seeds.secret if secret else seeds.open
        new.dice = throw(seed, stage.turn, new.rule, new.subject, count, sides)
        new.save()
        how, dice = "in secret" if secret else "openly", listed(map(str, new.dice))
        log(campaign, author, f"Rolled {count}d{sides} {how} for “{label}”: {dice}.")
    return new


def hand_seeds_to(campaign: Campaign, gm: User) -> None:
    """Note for the players that a GM has a backup. The first already foretells every turn."""
    with store.locked(campaign.pk) as now:
        if not SeedHolder.objects.filter(stage__campaign=now, user=gm).exists():
            SeedHolder.objects.create(stage=now.stage, user=gm)


def why_kept(campaign: Campaign, seeded: Seeded) -> str:
    """Why a secret seed cannot be revealed, if it cannot."""
    now, last = campaign.stage, seeded.last
    if seeded.all_revealed:
        return "That seed is revealed already."
    if not now.published and last.turn >= now.turn and last.seeding >= now.seeding:
        return "That turn is still to be played, so its seed would foretell the dice."
    if fingerprint(campaign.seeds_of(last).secret) != last.secret_seed_hash:
        return "A practice copy does not have the secret seeds of the turns that it took over."
    return ""


def reveal(campaign_id: int, turn: int, secret_hash: str, author: User) -> None:
    with store.locked(campaign_id) as campaign:
        found = dice_of(campaign, Sight.of_nation(GM), [turn])
        if (seeded := next((one for one in found if one.secret.hash == secret_hash), None)) is None:
            raise TooLate("That turn has no such seed.")
        if problem := why_kept(campaign, seeded):
            raise TooLate(problem)
        seed, date = campaign.seeds_of(seeded.last).secret, campaign.ruleset.calendar.date(turn)
        RevealedSeed.objects.create(stage=seeded.last, seed=seed)
        log(campaign, author, f"Revealed the secret seed of {date}.")
        text = f"The secret seed of {date} is {seed}. Its rolls are now on the Dice page."
        outbox.post_notice(campaign, f"The secret dice of {date}", text)
