"""Giving and ending seats. Each change is made under the campaign's lock, logged and told."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.urls import reverse

from campaign import outbox, store
from campaign.clocks import local_time
from campaign.dice_log import on_joining
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import Campaign, Invitation, Nation, Seat, Token
from campaign.models.state import Commander
from campaign.sheets import Pen
from campaign.stages import log
from campaign.teams import Team, players

Role = Seat.Role
NOT_A_DEPUTYS = "Only a GM who is no deputy can do this."


@dataclass(frozen=True)
class Terms:
    """What someone is given. With an end, they are a deputy."""

    role: str
    nations: Sequence[str] = ()
    posts: dict[str, str] = field(default_factory=dict)
    until: datetime.datetime | None = None

    @classmethod
    def of(cls, held: Seat | Invitation) -> Terms:
        return cls(held.role, held.nations, held.posts, held.until)

    def in_words(self, campaign: Campaign) -> str:
        world = store.current_world(campaign)
        if self.role == Role.PLAYER:
            nations = listed(self._place(world, nation) for nation in self.nations)
            words = f"deputy for {nations}" if self.until else f"player of {nations}"
        else:
            words = (
                "observer" if self.role == Role.OBSERVER else "deputy GM" if self.until else "GM"
            )
        return f"{words} until {local_time(self.until, campaign)}" if self.until else words

    def _place(self, world: World, nation: str) -> str:
        post = world.mention(Commander, self.posts.get(nation))
        return world.name(Nation, nation) + (f" ({post})" if post else "")


@contextmanager
def managing(campaign_id: int, author: User) -> Iterator[Campaign]:
    """The author's seat is read again, since two GMs may be unseating each other."""
    with store.locked(campaign_id) as campaign:
        before = _managers(campaign)
        if author.pk not in before:
            raise ValidationError(NOT_A_DEPUTYS)
        yield campaign
        if not (after := _managers(campaign)):
            raise ValidationError("A campaign must keep a GM who is no deputy. Seat another first.")
        # A GM has seen every link, and could come back by one.
        if before - after and campaign.invitations.filter(spent=False).update(spent=True):
            log(campaign, author, "Withdrew all open invitations, since a GM has left.")


def _managers(campaign: Campaign) -> set[int]:
    return set(campaign.seats.managers().values_list("user", flat=True))


def first_page(campaign: Campaign, terms: Terms) -> str:
    if terms.role == Role.GM:
        return reverse("admin:desk", args=[campaign.slug])
    if len(terms.nations) == 1:
        return reverse("brief", args=[campaign.slug, terms.nations[0]])
    return reverse("own-nations" if terms.nations else "campaign", args=[campaign.slug])


def give(campaign: Campaign, user: User, terms: Terms, author: User) -> None:
    """Under the lock. A player's new nations come on top of those that they have."""
    seat = campaign.seats.filter(user=user).first() or Seat(campaign=campaign, user=user)
    held = bool(seat.pk) and seat.is_taken
    if held and seat.nations and terms.role != Role.PLAYER:
        raise ValidationError(
            f"{user} is {Terms.of(seat).in_words(campaign)}, and must first be removed from that."
        )
    if not (held and seat.nations):
        seat.nations, seat.posts, seat.lent = [], {}, {}
        Token.objects.filter(seat__campaign=campaign, seat__user=user).delete()
    stays = held and not seat.is_gm and terms.role == Role.PLAYER
    ends = [seat.until, terms.until] if stays else [terms.until]
    seat.until = max(filter(None, ends)) if all(ends) else None
    for nation in terms.nations:
        _add_nation(seat, nation, terms)
    seat.role, seat.active = terms.role, True
    seat.save()
    if not (held and seat.is_gm and seat.until is None):
        seat.webhooks.all().delete()

    words, link = terms.in_words(campaign), settings.SITE_URL + first_page(campaign, terms)
    log(campaign, author, f"Seated {user} as {words}.")
    text = f"You are now {words}.\n\n{link}\n\n{on_joining(campaign)}"
    outbox.post_to_seats(campaign, [seat], "Your seat", text)


def _add_nation(seat: Seat, nation: str, terms: Terms) -> None:
    if nation not in seat.nations:
        seat.nations.append(nation)
    elif nation not in seat.lent:
        name = store.current_world(seat.campaign).name(Nation, nation)
        raise ValidationError(f"{seat.user} already plays {name}.")
    if post := terms.posts.get(nation):
        seat.posts[nation] = post
    seat.lent.pop(nation, None)
    if terms.until:
        seat.lent[nation] = terms.until.isoformat()


def remove(
    campaign: Campaign,
    seat: Seat,
    nations: Sequence[str],
    author: User,
    *,
    sheet_stands: bool = True,
    note: str = "",
) -> Terms:
    """Under the lock: take these nations from a seat, and end it if it has no other.

    Gives what was taken, for a successor.
    """
    if not seat.is_taken or not set(nations) <= set(seat.nations):
        raise ValidationError(f"The seat of {seat.user} has changed. Look at it again.")
    taken = Terms(seat.role, nations, {n: seat.posts[n] for n in nations if n in seat.posts})
    seat.drop(nations)
    if seat.lent and set(seat.nations) == set(seat.lent):
        seat.until = max(map(seat.lent_until, seat.nations))
    seat.active = bool(seat.nations)
    seat.save()
    seat.tokens.all().delete()
    seat.webhooks.all().delete()

    for nation in nations:
        campaign.hand_overs.create(
            nation=nation,
            turn=campaign.stage.turn,
            leaver=seat.user,
            sheet_stands=sheet_stands,
            note=note,
        )
        if not (sheet_stands or campaign.stage.published):
            _strike_out(campaign, nation, seat.user, author)
    orders = f" Their orders {'stand' if sheet_stands else 'are struck out'}." if nations else ""
    log(campaign, author, f"Removed {seat.user} as {taken.in_words(campaign)}.{orders}")
    return taken


def _strike_out(campaign: Campaign, nation: str, leaver: User, author: User) -> None:
    """Team-mates' lines are not the leaver's to take along."""
    pen = Pen(store.fetch(campaign.pk), nation, campaign.stage.code, author, by_gm=True)
    mates = {seat.user.username for seat in Team.among(players(campaign), nation).seats}
    pen.clear(lambda line: line.get("by") == leaver.username or not mates)
    if pen.sheet.ready:
        pen.set_ready(False)


def require_leaders(campaign: Campaign, nations: Sequence[str]) -> None:
    seats = players(campaign)
    for nation in nations:
        if Team.among(seats, nation).leaderless:
            name = store.current_world(campaign).name(Nation, nation)
            raise ValidationError(f"{name} would have no leader. Give it one first.")
