"""Who the names in a backup are on this site. A name alone never gives anyone's account."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Iterator, Sequence

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import models

from campaign import copying
from campaign.backups.layout import MOST_PEOPLE, Held
from campaign.models import Campaign, Seat

MARK = " (restored)"
"""Nobody can choose a name with a space in it, so a stand-in takes no name from anyone."""


class People:
    def __init__(self, held: Sequence[Held], gm: User | None, *, seats: bool) -> None:
        self.held, self.gm, self.seats = held, gm, seats
        self.remarks: list[str] = []
        self.stand_ins = 0
        found = {one.username: self._account_of(one) for one in held}
        self.accounts = {name: user for name, user in found.items() if user}

    def _account_of(self, held: Held) -> User | None:
        def is_theirs(user: User) -> bool:
            same_address = user.email.casefold() == held.address.casefold()
            return user.username == held.username and same_address

        if not self.seats:
            return self.gm if self.gm and is_theirs(self.gm) else None
        user = User.objects.filter(username__iexact=held.username).first()
        if user is None:
            user = User(username=held.username, email=held.address)
            user.set_password(secrets.token_hex())  # An account with none cannot ask for a new one.
            user.full_clean()
            user.save()
            self.remarks.append(f"Made the account {user}, whose holder must choose a password.")
        elif not is_theirs(user):
            self.remarks.append(f"{user} has another address on this site, and was not seated.")
            return None
        return user

    def account(self, name: str) -> User:
        """Their own, or one that nobody can sign in to and that only keeps the name."""
        if name in self.accounts:
            return self.accounts[name]
        self.stand_ins += 1
        if self.stand_ins > MOST_PEOPLE:
            raise ValidationError(f"It names over {MOST_PEOPLE:,} people.")
        stand_in = " ".join(name.removesuffix(MARK).split())[: 150 - len(MARK)] + MARK
        shut = {"is_active": False, "password": "!"}
        return User.objects.get_or_create(username=stand_in, defaults=shut)[0]

    def kept(
        self, model: copying.Table, rows: Iterator[copying.Record]
    ) -> Iterator[copying.Record]:
        """Without what would go with someone's account, such as how far they have read."""
        own = [
            name
            for name, field in copying.columns(model).items()
            if field.related_model is User and field.remote_field.on_delete is models.CASCADE
        ]
        return (row for row in rows if all(row[n] in self.accounts for n in own)) if own else rows

    def seat(self, campaign: Campaign, nations: Collection[str]) -> None:
        for held in self.held if self.seats else ():
            user = self.accounts.get(held.username)
            if user is None or user == self.gm:
                continue
            if held.role not in Seat.Role.values or not {*held.nations, *held.lent} <= {*nations}:
                raise ValidationError(f"The seat of {user} does not fit the campaign.")
            campaign.seats.create(
                user=user,
                role=held.role,
                nations=held.nations,
                posts=held.posts,
                lent={nation: end.isoformat() for nation, end in held.lent.items()},
                until=held.until,
            )
        if self.gm:
            campaign.seats.create(user=self.gm, role=Seat.Role.GM)
