"""What rows are called in a workbook, where one names another."""

from collections.abc import Callable, Iterable
from functools import cache

from campaign.engine.world import World
from campaign.models import Row
from campaign.models.columns import Kind, Ref
from campaign.spelling import Names

NamesOf = Callable[[type[Row]], Names]


def own_name(model: type[Row], key: str, name: str | None, number: object) -> str:
    """One with no name goes by its number if it has one, as “Sector 12”."""
    return name or (f"{model.table().noun.capitalize()} {number}" if number else key)


def by_identity(model: type[Row], rows: Iterable[Row], names: NamesOf) -> Names:
    """Rows go by what makes up their keys: a port by its site, a job by whose, what and where."""
    columns = {column.name: column for column in model.table().columns}

    def part(name: str, value: str) -> str:
        if isinstance(column := columns[name], Ref):
            return names(column.to).name(value)
        return column.labels.get(value, value) if isinstance(column, Kind) else str(value)

    def whole(row: Row) -> str:
        values = ((name, getattr(row, name)) for name in model.identity)
        return " / ".join(part(name, value) for name, value in values if value not in ("", None))

    return Names(model.table().noun, {row.own_key(): whole(row) for row in rows})


def names_in(world: World) -> NamesOf:
    """What pages call a row finds it too."""

    @cache
    def names(model: type[Row]) -> Names:
        model = world.ruleset.table_for(model)
        rows = world.all(model)
        if model.identity:
            return by_identity(model, rows, names)
        own = {
            row.key: own_name(model, row.key, getattr(row, "name", ""), getattr(row, "number", 0))
            for row in rows
        }
        return Names(model.table().noun, own, {row.key: row.label(world) for row in rows})

    return names
