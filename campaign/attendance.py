"""Who owes the open window something, who has sent nothing, and who has missed which turns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from campaign import store
from campaign.engine.standing import by_caretaker
from campaign.models import Campaign, Line, Nation, Seat, Sheet
from campaign.models.state import Decision
from campaign.teams import players


def fresh(campaign: Campaign, lines: Iterable[Line]) -> list[Line]:
    """Those that were written for this window, and do not merely repeat."""
    due = campaign.plan.orders
    given = (line for line in lines if line["type"] in due)
    return [line for line in given if not due[line["type"]].repeats(line["values"])]


@dataclass(frozen=True)
class Missed:
    turns: int
    running: int
    """How many of them are the latest turns, with none between."""


@dataclass
class Attendance:
    campaign: Campaign

    @cached_property
    def seats(self) -> list[Seat]:
        return players(self.campaign)

    @cached_property
    def sheets(self) -> Mapping[str, Sheet]:
        return {sheet.nation: sheet for sheet in self.campaign.stage.sheets.all()}

    @cached_property
    def played(self) -> Mapping[str, list[str]]:
        """The names of each nation's players, if it has any."""
        names = {
            key: [seat.user.username for seat in self.seats if key in seat.nations]
            for key in store.current_world(self.campaign).rows(Nation)
        }
        return {key: found for key, found in names.items() if found}

    @cached_property
    def owing(self) -> list[str]:
        """In a wait, only those that have a question to answer."""
        if self.campaign.window.for_orders:
            return list(self.played)
        asked = {one.nation for one in store.current_world(self.campaign).all(Decision)}
        return [key for key in self.played if key in asked]

    @property
    def unready(self) -> list[str]:
        return [key for key in self.owing if not self.is_ready(key)]

    @property
    def silent(self) -> list[str]:
        return [key for key in self.unready if not self.has_sent(key)]

    def is_ready(self, nation: str) -> bool:
        return nation in self.sheets and self.sheets[nation].ready

    def has_sent(self, nation: str) -> bool:
        """Any touch of the sheet counts, and so do lines that were drafted ahead of the window."""
        if (sheet := self.sheets.get(nation)) is None:
            return False
        drafted = fresh(self.campaign, sheet.lines)
        return bool(sheet.saved_at) or not all(map(by_caretaker, drafted))

    def names(self, nations: Iterable[str]) -> list[str]:
        world = store.current_world(self.campaign)
        return sorted(world.name(Nation, key) for key in nations)

    @cached_property
    def missed(self) -> Mapping[str, Missed]:
        """By nation. A turn that only its earlier players missed is not held against it."""
        stage, turns = self.campaign.stage, defaultdict(set)
        for turn, absent in self.campaign.stages.exclude(absent={}).values_list("turn", "absent"):
            for key, names in absent.items():
                if set(names).intersection(self.played.get(key, ())):
                    turns[key].add(turn)
        counts = {}
        for key, own in turns.items():
            turn = last = stage.turn if stage.turn in own or self.has_sent(key) else stage.turn - 1
            while turn in own:
                turn -= 1
            counts[key] = Missed(len(own), last - turn)
        return counts
