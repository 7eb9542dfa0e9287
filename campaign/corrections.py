"""The GM's last word on any record: a row is added, changed or removed, with a reason."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import store
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, listed
from campaign.importing.rows import Cells
from campaign.models import Account, Campaign, HouseRule, Revision, Row
from campaign.models.columns import Counts, Ref, SeenBy, Several
from campaign.models.state import Audience
from campaign.spelling import Names
from campaign.stages import TooLate, log

RULE = "gm-discretion"


def cells_of(row: Row, world: World) -> dict[str, str]:
    """A row as the text that would make it again."""
    values = ((column, getattr(row, column.name)) for column in row.table().columns)
    return {
        column.name: "" if value is None else column.write(value, world) for column, value in values
    }


@contextmanager
def correcting(campaign_id: int, author: User, reason: str) -> Iterator[tuple[Campaign, Turn]]:
    """All that the block changes in the turn is published as one revision."""
    with store.locked(campaign_id) as campaign:
        turn = Turn(store.current_world(campaign))
        turn.rule = RULE
        yield campaign, turn
        result = turn.result()
        if not result["changes"]:
            raise ValidationError("Nothing was changed.")
        store.commit(campaign, turn.before, result, Revision.Kind.CORRECTION, author, reason)


def correct(
    campaign_id: int,
    model: type[Row],
    key: str,
    version: str,
    cells: Mapping[str, str] | None,
    author: User,
    reason: str,
) -> None:
    """With no `key` a row is added, and with no `cells` one is removed.

    `version` is the revision that wrote the row as the GM saw it.
    """
    with correcting(campaign_id, author, reason) as (campaign, turn):
        before, working = turn.before, f"The GM's correction: {reason}"
        old = turn.find(model, key)
        if key and (old is None or str(old.since) != version):
            raise TooLate("This has changed since you opened it. Open it again to see how.")
        new = None if cells is None else _read(before, model, cells, old)
        if old and (new is None or new.key != old.key):
            require_unused(turn, old)
        _replace(turn, old, new, working)
        model.corrected(turn, old, new, working)

        subject = new or old
        assert subject
        deed = "Changed" if old and new else "Added" if new else "Removed"
        what = f"{model.table().title}: {subject.label(turn if new else before)}"
        told = f"The GM has corrected the record. {what}{_now(turn, old, new)}. {reason}"
        turn.tell(_audience(old, new), told)
        log(campaign, author, f"{deed} {what}. {reason}")


def _now(world: World, old: Row | None, new: Row | None) -> str:
    """The new values alone, since those who are told may never have seen the old ones."""
    if isinstance(new, HouseRule):
        return f" (now {new.value})"
    if not (old and new):
        return ""
    changed = (c for c in new.table().columns if getattr(old, c.name) != getattr(new, c.name))
    cells = (f"{c.verbose_name} now {c.cell(new, world) or 'empty'}" for c in changed)
    return f" ({'; '.join(cells)})"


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


def _read(world: World, model: type[Row], cells: Mapping[str, str], old: Row | None) -> Row:
    def names(of: type[Row]) -> Names:
        noun = world.ruleset.table_for(of).table().noun
        return Names(noun, {row.key: str(row) for row in world.all(of)})

    row = Cells(world.ruleset.calendar, names).row(
        model, {**cells, "key": old.key} if old else cells
    )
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
    for model in world.ruleset.tables:
        for column in model.table().columns:
            ref = column.each if isinstance(column, Several | Counts) else column
            if isinstance(ref, Ref) and isinstance(row, ref.to):
                values = (getattr(other, column.name) for other in world.all(model))
                if any(row.key in (v if isinstance(v, list | dict) else [v]) for v in values):
                    users.append(model.table().title.lower())
    if users:
        raise ValidationError(f"It cannot go while named in: {listed(dict.fromkeys(users))}.")
