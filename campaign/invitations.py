"""Invitations: each seats one person, until it expires or a GM withdraws it."""

from __future__ import annotations

import datetime

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from campaign import outbox, seating, store
from campaign.clocks import local_time
from campaign.dice_log import on_joining
from campaign.models import Campaign, Invitation, Letter
from campaign.seating import Terms
from campaign.stages import log

LIFE = datetime.timedelta(days=14)
CLOSED = "This invitation has been used or withdrawn, or has expired. Ask the GM for another."


def invite(campaign: Campaign, terms: Terms, address: str, author: User) -> Invitation:
    """Under the lock. With no address, the GM passes the link on."""
    invitation = campaign.invitations.create(
        role=terms.role,
        nations=list(terms.nations),
        posts=terms.posts,
        until=terms.until,
        address=address,
        author=author,
        expires=min(filter(None, (timezone.now() + LIFE, terms.until))),
    )
    words = terms.in_words(campaign)
    log(campaign, author, f"Invited {address or 'someone, by a link,'} to be {words}.")
    if address:
        text = (
            f"{author} invites you to {campaign.name}, a campaign of {campaign.ruleset.title}, "
            f"as {words}.\n\n{invitation.link}\n\n"
            f"The link works once, until {local_time(invitation.expires, campaign)}.\n\n"
            f"{on_joining(campaign)}"
        )
        letter = Letter(invitation=invitation, address=address, subject="An invitation", text=text)
        outbox.post(campaign, [letter])
    return invitation


def withdraw(campaign_id: int, code: str, author: User) -> None:
    with seating.managing(campaign_id, author) as campaign:
        invitation = _spend(campaign, code)
        words = Terms.of(invitation).in_words(campaign)
        log(campaign, author, f"Withdrew an invitation to be {words}.")


def accept(invitation: Invitation, user: User) -> None:
    with store.locked(invitation.campaign_id) as campaign:
        if campaign.seats.managers().filter(user=user).exists():
            raise ValidationError("You are a GM of this campaign. Pass the link on instead.")
        terms = Terms.of(_spend(campaign, invitation.code))
        seating.give(campaign, user, terms, invitation.author)


def _spend(campaign: Campaign, code: str) -> Invitation:
    invitation = campaign.invitations.filter(code=code).first()
    if not (invitation and invitation.is_open):
        raise ValidationError(CLOSED)
    invitation.spent = True
    invitation.save(update_fields=["spent"])
    return invitation
