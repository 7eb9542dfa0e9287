"""Who may see what. Pages, mail, the API, form choices and forecasts all ask `Sight.sees`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from campaign.engine.world import World
from campaign.models.columns import Column, SeenBy
from campaign.models.state import GM, Audience, Nation, Row

if TYPE_CHECKING:
    from campaign.models import Seat


class Version(dict[str, Row]):
    """A stored table, which never changes, so each sight's part of it is worked out once."""

    def __init__(self, rows: Iterable[Row]) -> None:
        super().__init__((row.key, row) for row in rows)
        self.parts: dict[Sight, Mapping[str, Row]] = {}


@dataclass(frozen=True)
class Sight:
    """It comes from a seat alone: being staff or a superuser adds nothing."""

    nations: frozenset[str]

    @classmethod
    def of(cls, seat: Seat) -> Sight:
        if seat.is_gm:
            return cls.of_nation(GM)
        return cls(frozenset(seat.nations if seat.role == seat.Role.PLAYER else ()))

    @classmethod
    def of_nation(cls, nation: str) -> Sight:
        return cls(frozenset([nation]))

    def sees(self, audience: Audience) -> bool:
        return audience is None or GM in self.nations or not self.nations.isdisjoint(audience)

    @property
    def sees_all(self) -> bool:
        return self.sees(())

    def books(self, world: World) -> list[str]:
        """The nations whose sheets, ledgers and reports are open to it."""
        return [nation for nation in world.rows(Nation) if self.sees([nation])]

    def columns(self, model: type[Row]) -> list[Column[Any]]:
        columns = model.table().columns
        return [column for column in columns if column.seen_by is not SeenBy.GM or self.sees_all]

    def view(self, world: World) -> World:
        """The world without the rows that it may not see, and with None in such cells."""
        if self.sees_all:
            return world

        def source(model: type[Row]) -> Mapping[str, Row]:
            rows = world.rows(model)
            if not isinstance(rows, Version):
                return self._part(model, rows)
            if self not in rows.parts:
                rows.parts[self] = self._part(model, rows)
            return rows.parts[self]

        return World(world.ruleset, world.now, source)

    def _part(self, model: type[Row], rows: Mapping[str, Row]) -> Mapping[str, Row]:
        columns = model.table().columns
        from_owner = dict.fromkeys(c.name for c in columns if c.seen_by is SeenBy.GM)
        from_others = dict.fromkeys(c.name for c in columns if c.seen_by is not SeenBy.ALL)
        seen = {}
        for key, row in rows.items():
            if not self.sees(row.audience()):
                continue
            if from_others and (blanks := from_owner if self.sees(row.owners()) else from_others):
                row = row.clone()
                row.__dict__.update(blanks)
            seen[key] = row
        return seen
