"""Adding, changing or removing one row at the GM's word, in a correction or in a draft."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, listed
from campaign.importing.rows import Cells
from campaign.models import Account, HouseRule, Row
from campaign.models.columns import Column, Counts, Ref, SeenBy, Several
from campaign.models.house import HouseAccount, Recurring
from campaign.models.state import Audience
from campaign.spelling import Names

RULE = "gm-discretion"


def cells_of(row: Row, world: World) -> dict[str, str]:
    """A row as the text that would make it again."""
    values = ((column, getattr(row, column.name)) for column in row.table().columns)
    return {
        column.name: "" if value is None else column.write(value, world) for column, value in values
    }


def titled(row: Row, world: World) -> str:
    return ": ".join(dict.fromkeys((row.table().title, row.label(world))))


def amend(
    turn: Turn,
    model: type[Row],
    old: Row | None,
    cells: Mapping[str, str] | None,
    working: str,
    lead: str,
    reason: str,
) -> str:
    """With no `old` a row is added, and with no `cells` one is removed. Gives the deed in words.

    Those who can see the change are told of it, between `lead` and the reason.
    """
    new = None if cells is None else read_row(turn, model, cells, old)
    if old and (new is None or new.key != old.key):
        require_unused(turn, old)
    _replace(turn, old, new, working)
    subject = new or old
    assert subject
    what = titled(subject, turn)
    model.corrected(turn, old, new, working)
    turn.tell(told := _audience(old, new), f"{lead} {what}{_now(turn, old, new)}. {reason}")
    if old and new and (former := _left_out(old, new, told)):
        # They may not see where it went, nor the reason, which may say.
        turn.tell(former, f"{lead} {titled(old, turn.before)} is no longer yours.")
    return f"{'Changed' if old and new else 'Added' if new else 'Removed'} {what}"


def _now(world: World, old: Row | None, new: Row | None) -> str:
    """The new values alone, since those who are told may never have seen the old ones."""
    if isinstance(new, HouseRule):
        since = "now" if new.first is None else f"from {world.date(new.first)},"
        return f" ({since} {new.value})"
    if not (old and new):
        return ""
    changed = (c for c in new.table().columns if getattr(old, c.name) != getattr(new, c.name))
    cells = (f"{c.verbose_name} now {_new_value(world, c, old, new)}" for c in changed)
    return f" ({'; '.join(cells)})"


def _new_value(world: World, column: Column[Any], old: Row, new: Row) -> str:
    """Of a list of counts, only those that changed, which the rest would bury."""
    was, now = getattr(old, column.name), getattr(new, column.name)
    if isinstance(column, Counts) and now:
        changed = {key: now.get(key, 0) for key in was | now if was.get(key) != now.get(key)}
        return f"has {column.show(changed, world)}"
    return column.cell(new, world) or "empty"


def _audience(old: Row | None, new: Row | None) -> Audience:
    """Those who can see all that changed, since the reason may speak of any of it."""
    row = new or old
    assert row
    columns = row.table().columns
    if old and new:
        columns = tuple(c for c in columns if getattr(old, c.name) != getattr(new, c.name))
    seen_by = {column.seen_by for column in columns}
    if SeenBy.GM in seen_by or row.seen_by is SeenBy.GM:
        return ()
    return row.owners() if SeenBy.OWNER in seen_by else row.audience()


def _left_out(old: Row, new: Row, told: Audience) -> set[str]:
    """The nations that lose a row, and would not hear of it."""
    if told is None or old.seen_by is SeenBy.GM:
        return set()
    return set(old.owners()).difference(new.owners(), told)


def read_row(world: World, model: type[Row], cells: Mapping[str, str], old: Row | None) -> Row:
    def names(of: type[Row]) -> Names:
        noun = world.ruleset.table_for(of).table().noun
        rows = world.all(of)
        shown = {row.key: row.label(world) for row in rows}
        return Names(noun, {row.key: str(row) for row in rows}, shown)

    row = Cells(world.ruleset.calendar, names).row(
        model, {**cells, "key": old.key} if old else cells
    )
    row.complete(world)
    row.key = row.own_key() if model.identity else row.key
    if (old is None or old.key != row.key) and world.find(model, row.key):
        raise ValidationError(f"There is one already: {world.name(model, row.key)}. Change that.")
    return row


def _replace(turn: Turn, old: Row | None, new: Row | None, working: str) -> None:
    carried: Number = 0
    if isinstance(old, Account):
        if isinstance(new, Account) and (new.key, new.nation) == (old.key, old.nation):
            carried = old.amount
        else:
            turn.post(old, -old.amount, working)
    if old:
        turn.remove(old)
    if new:
        turn.add(new).check_in(turn)
    if isinstance(new, Account):
        amount, new.amount = new.amount, carried
        turn.post(new, amount - carried, working)


def require_unused(world: World, row: Row) -> None:
    users = []
    tables: list[type[Row]] = [*world.ruleset.tables, HouseAccount, Recurring]
    for model in tables:
        for column in model.table().columns:
            ref = column.each if isinstance(column, Several | Counts) else column
            if isinstance(ref, Ref) and isinstance(row, ref.to):
                values = (getattr(other, column.name) for other in world.all(model))
                if any(row.key in (v if isinstance(v, list | dict) else [v]) for v in values):
                    users.append(model.table().title.lower())
    if users:
        raise ValidationError(f"It cannot go while named in: {listed(dict.fromkeys(users))}.")
