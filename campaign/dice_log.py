"""The seeds and rolls of each turn as a seat may see them, with what checking them shows."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from campaign.engine.dice import fingerprint, throw
from campaign.links import full_url
from campaign.models import Campaign, Roll, Stage
from campaign.models.dice import OwnRoll, RevealedSeed, SeedHolder
from campaign.sight import Sight


class Seed(NamedTuple):
    title: str
    hash: str
    value: str
    """Empty until it is revealed."""

    @property
    def matches(self) -> bool:
        return fingerprint(self.value) == self.hash


@dataclass
class Seeded:
    """All that one pair of seeds served. A turn has several after a change of seed."""

    stages: list[Stage] = field(default_factory=list)
    rolls: list[Roll | OwnRoll] = field(default_factory=list)
    revealed: RevealedSeed | None = None
    holders: list[SeedHolder] = field(default_factory=list)
    """Those who had a backup before it was over."""

    @property
    def last(self) -> Stage:
        return self.stages[-1]

    @property
    def turn(self) -> int:
        return self.last.turn

    @property
    def open(self) -> Seed:
        value = max(stage.open_seed for stage in self.stages)
        return Seed("Open seed", self.last.open_seed_hash, value)

    @property
    def secret(self) -> Seed:
        value = self.revealed.seed if self.revealed else ""
        return Seed("Secret seed", self.last.secret_seed_hash, value)

    @property
    def all_revealed(self) -> bool:
        return self.revealed is not None and self.revealed.stage_id == self.last.pk

    def is_public(self, roll: Roll | OwnRoll, stage: Stage) -> bool:
        if roll.secret:
            return self.revealed is not None and stage.pk <= self.revealed.stage_id
        return isinstance(roll, OwnRoll) or bool(self.open.value)

    def derived(self, roll: Roll | OwnRoll) -> list[int] | None:
        """What the seed gives for this roll, once it is revealed."""
        seed = (self.secret if roll.secret else self.open).value
        about = self.turn, roll.rule, roll.subject, len(roll.dice), roll.sides
        return throw(seed, *about) if seed else None

    def faults(self) -> Iterator[str]:
        for seed in (self.open, self.secret):
            if seed.value and not seed.matches:
                yield f"the revealed {seed.title.lower()} does not match its hash."
        for roll in self.rolls:
            if not roll.typed and self.derived(roll) not in (None, roll.dice):
                yield f"the seed does not give the roll on record for “{roll.label}”."


def dice_of(campaign: Campaign, sight: Sight, turns: Collection[int]) -> list[Seeded]:
    """Newest first. What a rewind has undone is kept, so that no roll quietly disappears."""
    by_hash: dict[str, Seeded] = {}
    stages = Stage.ever.filter(campaign=campaign, turn__in=turns).order_by("pk").in_bulk()
    for stage in stages.values():
        by_hash.setdefault(stage.open_seed_hash, Seeded()).stages.append(stage)
    for seed in RevealedSeed.objects.filter(stage__in=stages).order_by("stage"):
        by_hash[stages[seed.stage_id].open_seed_hash].revealed = seed
    holders = SeedHolder.objects.filter(stage__campaign=campaign).select_related("stage", "user")
    for holder, seeded in product(holders.order_by("pk"), by_hash.values()):
        if holder.stage_id <= seeded.last.pk:
            seeded.holders.append(holder)
    published = {stage.published_in: stage for stage in stages.values()}
    own = OwnRoll.objects.filter(stage__in=stages).order_by("pk")
    of_rules = Roll.ever.filter(campaign=campaign, turn__in=turns).order_by("pk")
    made: list[tuple[Roll | OwnRoll, Stage]] = [(roll, stages[roll.stage_id]) for roll in own]
    latest = {stage.turn: stage for stage in stages.values()}
    made += [(roll, published.get(roll.revision, latest[roll.turn])) for roll in of_rules]
    for roll, stage in made:
        seeded = by_hash[stage.open_seed_hash]
        if sight.sees(None if seeded.is_public(roll, stage) else ()):
            seeded.rolls.append(roll)
    return sorted(by_hash.values(), key=lambda one: (one.turn, one.last.pk), reverse=True)


def hashes(stage: Stage) -> list[str]:
    """For mail, where players have a copy that the server cannot change."""
    date = stage.campaign.ruleset.calendar.date(stage.turn)
    return [
        f"Hash of the open seed of {date}: {stage.open_seed_hash}",
        f"Hash of the secret seed of {date}: {stage.secret_seed_hash}",
    ]


def _how_to_check(campaign: Campaign) -> str:
    link = full_url("dice", campaign.slug)
    return f"Keep this letter, and you can check that no seed was changed: {link}"


def on_joining(campaign: Campaign) -> str:
    """The end of a newcomer's first letters, since no report brings them the open turn's hashes."""
    return "\n".join([*hashes(campaign.stage), _how_to_check(campaign), ""])


def on_publishing(stage: Stage) -> Iterator[str]:
    """The seed that a stage revealed, and the hashes of the one that it opened."""
    if stage.published_in is None:
        yield "Seeds and hashes are added here as this is published."
        return
    campaign = stage.campaign
    if stage.open_seed:
        yield f"The open seed of {campaign.ruleset.calendar.date(stage.turn)} was {stage.open_seed}"
    opened = Stage.ever.filter(campaign=campaign, opened_after=stage.published_in).order_by("pk")
    if following := opened.first():
        following.campaign = campaign
        yield from hashes(following)
    yield _how_to_check(campaign)


def turns_of(campaign: Campaign) -> list[int]:
    stages = Stage.ever.filter(campaign=campaign)
    return list(stages.order_by("-turn").values_list("turn", flat=True).distinct())
