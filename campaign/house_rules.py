"""A GM's changes to the book. Each is a revision, is logged, and is told to those it concerns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.text import slugify

from campaign import outbox
from campaign.corrections import correcting
from campaign.engine import house_rules
from campaign.engine.recurring import terms
from campaign.engine.turn import Turn
from campaign.engine.world import names_of
from campaign.figures import figure
from campaign.models import GM, Campaign, HouseAccount, HouseResource, Nation, Recurring, Row
from campaign.spelling import first_free, folded
from campaign.stages import TooLate, log, require_stage


def _free_key(turn: Turn, model: type[Row], stem: str) -> str:
    return first_free(stem, lambda key: key == GM or turn.find(model, key))


@dataclass
class House:
    """A GM's right to change the rules, in the stage that they were shown."""

    campaign_id: int
    stage_code: str
    author: User

    @contextmanager
    def _revising(self, reason: str) -> Iterator[tuple[Campaign, Turn]]:
        with correcting(self.campaign_id, self.author, reason) as (campaign, turn):
            require_stage(campaign, self.stage_code)
            yield campaign, turn

    def _announce(self, campaign: Campaign, turn: Turn, subject: str, text: str) -> None:
        turn.tell(None, text)
        log(campaign, self.author, text)
        outbox.post_notice(campaign, subject, text)

    def _announce_rule(
        self, campaign: Campaign, turn: Turn, words: str, first: int, reason: str
    ) -> None:
        subject = f"A house rule from {turn.date(first)}"
        self._announce(campaign, turn, subject, f"{subject}. {words}. {reason}")

    def set_setting(self, name: str, cells: Mapping[str, str], first: int, reason: str) -> None:
        with self._revising(reason) as (campaign, turn):
            words = house_rules.set_setting(turn, name, cells, first, reason)
            self._announce_rule(campaign, turn, words, first, reason)

    def set_cells(
        self, model: type[Row], key: str, cells: Mapping[str, str], first: int, reason: str
    ) -> None:
        with self._revising(reason) as (campaign, turn):
            words = house_rules.set_cells(turn, model, key, cells, first, reason)
            self._announce_rule(campaign, turn, words, first, reason)

    def withdraw(self, code: str) -> None:
        with self._revising("A planned house rule is withdrawn") as (campaign, turn):
            change = house_rules.withdraw(turn, code)
            if change is None or change.first is None:
                raise TooLate("That change is no longer planned.")
            text = f"The house rule planned for {turn.date(change.first)} is withdrawn. {change}."
            self._announce(campaign, turn, "A house rule is withdrawn", text)

    def add_resource(self, name: str, meaning: str, opening: int) -> None:
        """Every nation gets an account of it, with `opening` in it."""
        with self._revising(f"A new resource: {name}") as (campaign, turn):
            figures = (
                one for key in turn.rows(Nation) for one in turn.ruleset.headlines(turn, key)
            )
            if folded(name) in {folded(one.label(turn)) for one in figures}:
                raise ValidationError({"name": f"Nations have “{name}” already."})
            key = _free_key(turn, HouseResource, slugify(name).replace("_", "-")[:50] or "resource")
            turn.add(HouseResource.make(key=key, name=name, meaning=meaning))
            for nation in turn.rows(Nation):
                turn.post(HouseAccount.of(turn, nation, key), opening, "Given at the outset")
            start = f" Each nation begins with {figure(opening)}." if opening else ""
            text = f"The GM has added a resource: {name}.{start} {meaning}".strip()
            self._announce(campaign, turn, "A new resource", text)

    def add_recurring(self, items: Sequence[Recurring]) -> None:
        """One item for each nation, which alone is told of it."""
        with self._revising(f"Recurring: {items[0].name}") as (campaign, turn):
            if items[0].first == turn.now and campaign.plan is not turn.ruleset.stages[0]:
                late = f"What fell due {campaign.during} is booked already. Begin later."
                raise ValidationError({"first": late})
            for item in items:
                item.check_in(turn)
                alike = (one for one in turn.of(Recurring, item.nation) if one.name == item.name)
                if any(terms(turn, one) == terms(turn, item) for one in alike):
                    whose = turn.name(Nation, item.nation)
                    raise ValidationError(f"{whose} has “{item.name}” on those terms already.")
                item.key = _free_key(turn, Recurring, item.nation)
                kind = "cost" if turn.add(item).amount < 0 else "income"
                self._tell(campaign, turn, item, f"A recurring {kind}, {item.name}")
            whom = names_of(turn, (item.nation for item in items))
            log(campaign, self.author, f"Set {item.name} for {whom}: {terms(turn, item)}.")

    def end_recurring(self, marks: Sequence[str]) -> None:
        """Whatever is still owed on them is written off."""
        with self._revising("A recurring item is ended") as (campaign, turn):
            items = [item for item in turn.all(Recurring) if mark_of(item) in marks]
            if not items:
                raise TooLate("That has ended already.")
            for item in items:
                turn.remove(item)
                self._tell(campaign, turn, item, f"The GM has ended {item.name}")
            whom = names_of(turn, (item.nation for item in items))
            log(campaign, self.author, f"Ended {item.name} for {whom}: {terms(turn, item)}.")

    def _tell(self, campaign: Campaign, turn: Turn, item: Recurring, lead: str) -> None:
        text = f"{lead}: {terms(turn, item)}."
        turn.tell([item.nation], text)
        outbox.post_to_nation(campaign, item.nation, lead, text)


def mark_of(item: Recurring) -> str:
    """Names an item on a page. Its key alone may have passed to a newer one."""
    return f"{item.key} {item.account} {item.amount} {item.first}"
