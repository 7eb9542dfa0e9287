"""A correcting entry: the GM says what an entry should have been, and the difference is booked."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import store
from campaign.corrections import correcting
from campaign.engine.amending import amend, cells_of
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, plain, signed, storable
from campaign.models import Account, Campaign, Entry, Nation, Revision, Row
from campaign.stages import TooLate, log


@dataclass(frozen=True)
class Holder:
    """A row, such as a unit, that holds part of an account's amount, or could."""

    row: Row
    count: int
    moved: int
    """How far the wrong entry's revision changed that count."""


@dataclass
class Mistake:
    campaign: Campaign
    entry: Entry

    @cached_property
    def world(self) -> World:
        return store.current_world(self.campaign)

    @cached_property
    def stands_at(self) -> Number:
        """The entry's amount, with every correction of it so far."""
        return storable(self.entry.amount + sum(one.amount for one in self.entry.corrections.all()))

    @cached_property
    def account(self) -> Account:
        """As it is now. One that has run empty is made again from its last version."""
        model, key = self.campaign.ruleset.ledgers[self.entry.ledger], self.entry.account
        if found := self.world.find(model, key):
            return found
        versions = model._default_manager.filter(campaign=self.campaign, key=key)
        if last := versions.order_by("since").last():
            last.amount = 0
            return last
        if not model.identity:
            raise ValidationError("Its record came and went in one turn. Add it by a correction.")
        return model.of(self.world, *key.split(":", len(model.identity) - 1))

    @cached_property
    def holders(self) -> dict[str, Holder]:
        """By key, likeliest first. A plain account has none."""
        if not (held := self.account.held_in()):
            return {}
        model, column, item = held

        versions = self.campaign.ruleset.table_for(model)._default_manager

        own = {"campaign": self.campaign, "nation": self.entry.nation}

        def counts(**when: int) -> dict[str, int]:
            rows = versions.filter(**own, **when)
            return {key: cell.get(item, 0) for key, cell in rows.values_list("key", column)}

        before, after = counts(until=self.entry.revision), counts(since=self.entry.revision)
        found = [
            Holder(
                row,
                getattr(row, column).get(item, 0),
                after.get(row.key, 0) - before.get(row.key, 0),
            )
            for row in self.world.of(model, self.entry.nation)
        ]
        found.sort(key=lambda one: (one.moved != self.entry.amount, not one.moved, not one.count))
        return {one.row.key: one for one in found}

    @property
    def likely_holder(self) -> str:
        """The only one that changed by just the entry's amount, if there is one."""
        keys = [key for key, one in self.holders.items() if one.moved == self.entry.amount]
        return keys[0] if len(keys) == 1 else ""

    @property
    def when(self) -> str:
        return booked_in(self.entry, self.world)


def booked_in(entry: Entry, world: World) -> str:
    return "the opening position" if entry.revision == 1 else world.date(entry.turn)


def _amend(turn: Turn, row: Row, cells: Mapping[str, str], working: str) -> None:
    old = turn.find(type(row), row.key)
    amend(turn, type(row), old, {**cells_of(row, turn), "key": row.key, **cells}, working, "", "")


def _book(turn: Turn, mistake: Mistake, change: Number, working: str) -> None:
    account = mistake.account
    if account.amount + change < 0:
        least = signed(mistake.stands_at - account.amount)
        raise ValidationError(
            f"Only {figure(account.amount)} are left there, so it can go no lower than {least}. "
            "Correct the entries that used the rest first."
        )
    _amend(turn, account, {"amount": plain(account.amount + change)}, working)


def _share_out(
    turn: Turn, mistake: Mistake, change: Number, shares: Mapping[str, int | None], working: str
) -> None:
    held = mistake.account.held_in()
    assert held
    model, column, item = held
    noun, size = turn.ruleset.table_for(model).table().noun, abs(change)
    if not isinstance(size, int):
        raise ValidationError({"right": "These come in whole numbers."})
    if not shares or shares.keys() - mistake.holders.keys():
        raise ValidationError(f"Choose each {noun} that the difference of {figure(size)} falls on.")
    given, blank = sum(filter(None, shares.values())), list(shares.values()).count(None)
    if blank > 1 or given > size or (given < size and not blank):
        raise ValidationError(
            f"The shares come to {figure(given)}, and the difference is {figure(size)}. "
            f"One {noun} left without a number takes the rest."
        )
    for key, share in shares.items():
        holder, part = mistake.holders[key], size - given if share is None else share
        if (left := holder.count + (part if change > 0 else -part)) < 0:
            raise ValidationError(
                f"{holder.row.label(turn)} has only {figure(holder.count)} now. "
                f"Take the other {figure(-left)} from another {noun}."
            )
        counts = getattr(holder.row, column) | {item: left}
        text = next(c for c in holder.row.table().columns if c.name == column).write(counts, turn)
        _amend(turn, holder.row, {column: text}, f"{working} ({holder.row.label(turn)})")


def correct_entry(
    entry: Entry,
    right: Number,
    author: User,
    reason: str,
    shares: Mapping[str, int | None] | None = None,
    also_tell: Collection[str] = (),
) -> None:
    """`shares` says how much of the difference falls on each holder, where there are holders."""
    with correcting(entry.campaign_id, author, reason, entry.revision, entry) as (campaign, turn):
        if not Revision.objects.filter(campaign=campaign, number=entry.revision).exists():
            raise TooLate("A rewind has undone that entry.")
        mistake = Mistake(campaign, entry)
        if (holder := mistake.account.nation) != entry.nation:
            name = turn.name(Nation, holder)
            raise ValidationError(f"That belongs to {name} now. Correct its record instead.")
        if not (change := storable(right - mistake.stands_at)):
            raise ValidationError({"right": f"The entry already stands at {signed(right)}."})
        working = f"The GM's correction of {mistake.when}: {reason}"
        if mistake.account.held_in():
            _share_out(turn, mistake, change, shares or {}, working)
        else:
            _book(turn, mistake, change, working)
        text = (
            f"{turn.name(Nation, entry.nation)}, {entry.label}: an entry of "
            f"{signed(mistake.stands_at)} in {mistake.when} should have been {signed(right)}. "
            f"The difference, {signed(change)}, is booked {campaign.during}. {reason}"
        )
        turn.news.clear()  # The erratum says it all.
        turn.tell([entry.nation, *also_tell], f"Erratum. {text}")
        log(campaign, author, f"Corrected an entry. {text}")
