"""Which forces an order names, and whether a member of a team may give it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from campaign.engine.inputs import Input
from campaign.engine.refusals import NotYours, Refusal
from campaign.engine.world import World
from campaign.models.stages import Line
from campaign.models.state import Commanded, Commander

Inputs = Mapping[str, Input[Any]]


def _forces(loaded: object) -> Iterator[Commanded]:
    """Found in the loaded value, so that a ruleset's own kinds of input need not say."""
    if isinstance(loaded, Commanded):
        yield loaded
    elif isinstance(loaded, list | tuple):
        for part in loaded:
            yield from _forces(part)


@dataclass(frozen=True)
class Command:
    """What one post may order. With no post it is the leader's, who may order everything."""

    world: World
    nation: str
    post: str = ""

    @property
    def title(self) -> str:
        return self.world.mention(Commander, self.post)

    def _ordered(self, declared: Input[Any], stored: Any) -> Iterator[Commanded]:
        """An enemy's force is a target, and is not ordered."""
        if not declared.only_mentions:
            loaded = declared.load(self.world, self.nation, stored)
            yield from (force for force in _forces(loaded) if self.nation in force.owners())

    def check(self, declared: Input[Any], stored: Any) -> None:
        for force in self._ordered(declared, stored) if self.post else ():
            if (post := force.commanded_by(self.world)) != self.post:
                whose = self.world.mention(Commander, post) or "the leader"
                raise NotYours(
                    f"{force.label(self.world)} is under {whose}. You order only your own "
                    "forces: ask your leader to give this order, or to hand it over."
                )

    def check_all(self, inputs: Inputs, values: Mapping[str, Any]) -> None:
        for name, declared in inputs.items():
            self.check(declared, values.get(name, declared.default))

    def may_pick(self, declared: Input[Any], key: str) -> bool:
        stored = {"array": [key], "object": {key: 1}}.get(declared.json_type, key)
        try:
            self.check(declared, stored)
        except Refusal as refusal:
            return not isinstance(refusal, NotYours)  # One step of a path may mean nothing alone.
        return True

    def options(self, declared: Input[Any]) -> dict[str, str]:
        options = declared.options(self.world, self.nation)
        if not self.post:
            return options
        return {key: label for key, label in options.items() if self.may_pick(declared, key)}

    def owns(self, inputs: Inputs, line: Line) -> bool:
        """A member's line goes with its forces when they change hands. The leader's never does."""
        if not line.get("post"):
            return False
        posts: set[str] = set()
        for name, declared in inputs.items():
            with suppress(Refusal):
                forces = self._ordered(declared, line["values"].get(name, declared.default))
                posts.update(force.commanded_by(self.world) for force in forces)
        return (posts or {line["post"]}) == {self.post}
