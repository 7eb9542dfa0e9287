"""Who may see what. Pages, mail, the API, form choices and forecasts all ask `Sight.sees`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from campaign.engine.versions import Version
from campaign.engine.world import World
from campaign.models.columns import Column, SeenBy
from campaign.models.state import GM, Audience, Nation, Row

if TYPE_CHECKING:
    from campaign.models import Seat


def _by_audience(rows: Iterable[Row]) -> Mapping[tuple[str, ...] | None, list[Row]]:
    groups: dict[tuple[str, ...] | None, list[Row]] = {}
    for row in rows:
        audience = row.audience()
        groups.setdefault(None if audience is None else tuple(audience), []).append(row)
    return groups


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

    def over(self, world: World, model: type[Row]) -> Sight:
        """As it is for one table, which allies may share."""
        ruleset = world.ruleset
        if model not in ruleset.shared or self.sees_all:
            return self
        return Sight(self.nations.union(*(ruleset.allies(world, key) for key in self.nations)))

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
            if not (rows := world.rows(model)):
                return {}
            version = Version.of(rows)
            sight = self.over(world, model)
            if (part := version.parts.get(sight.nations)) is None:
                part = version.parts[sight.nations] = Version(sight._part(model, version))
            return part

        return World(world.ruleset, world.now, source)

    def _part(self, model: type[Row], version: Version) -> Iterator[Row]:
        columns = model.table().columns
        from_owner = dict.fromkeys(c.name for c in columns if c.seen_by is SeenBy.GM)
        from_others = dict.fromkeys(c.name for c in columns if c.seen_by is not SeenBy.ALL)
        for audience, rows in version.derive(_by_audience).items():
            for row in rows if self.sees(audience) else ():
                cells = from_others and (from_owner if self.sees(row.owners()) else from_others)
                if (disguise := row.disguise()) and not self.sees(disguise[0]):
                    cells = disguise[1] | cells
                if cells:
                    row = row.clone()
                    row.__dict__.update(cells)
                yield row
