"""The GM's last word on any record: a row is added, changed or removed, with a reason."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import store
from campaign.engine.amending import RULE, amend
from campaign.engine.turn import Turn
from campaign.models import Campaign, Revision, Row
from campaign.stages import TooLate, log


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
        old = turn.find(model, key)
        if key and (old is None or str(old.since) != version):
            raise TooLate("This has changed since you opened it. Open it again to see how.")
        working, lead = f"The GM's correction: {reason}", "The GM has corrected the record."
        log(campaign, author, f"{amend(turn, model, old, cells, working, lead, reason)}. {reason}")
