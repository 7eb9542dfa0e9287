"""Treaties and contracts: proposed by one party, and in force once all have signed."""

import hashlib
from collections.abc import Sequence

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import names_of
from campaign.models import Nation
from diplomacy.models import Standing, Treaty


def party_names(turn: Turn, treaty: Treaty) -> str:
    return names_of(turn, treaty.parties)


def propose(turn: Turn, nation: str, treaty: Treaty) -> None:
    # Others see this key, so it comes from the treaty itself. A line number or a count of
    # treaties would tell them how many orders or secret pacts there are.
    content = "\n".join([nation, treaty.name, *treaty.parties])
    treaty.key = f"{turn.now}-{hashlib.sha256(content.encode()).hexdigest()[:10]}"
    if turn.find(Treaty, treaty.key):
        raise Refusal(f"An earlier line already proposes “{treaty.name}” to the same parties.")
    treaty.made, treaty.standing, treaty.signed_by = turn.now, Standing.PROPOSED.value, [nation]
    turn.add(treaty)
    proposer = turn.name(Nation, nation)
    turn.tell(treaty.parties, f"{proposer} proposes “{treaty.name}”: {treaty.text}")


def sign(turn: Turn, nation: str, treaty: Treaty) -> None:
    treaty.signed_by = sorted({*treaty.signed_by, nation})
    if set(treaty.signed_by) >= set(treaty.parties):
        treaty.standing = Standing.IN_FORCE.value
        news = f"“{treaty.name}” is in force between {party_names(turn, treaty)}."
    else:
        news = f"{turn.name(Nation, nation)} signs “{treaty.name}”."
    turn.tell(treaty.audience(), news)


def withdraw(turn: Turn, nations: Sequence[str], treaty: Treaty) -> None:
    """End a proposal. It never bound anyone, so only its parties hear of it."""
    names = names_of(turn, nations)
    turn.tell(treaty.parties, f"The proposal of “{treaty.name}” is turned down by {names}.")
    turn.remove(treaty)


def mark_broken(turn: Turn, nation: str, treaty: Treaty) -> None:
    treaty.standing, treaty.broken_by = Standing.BROKEN.value, treaty.broken_by or nation
    turn.tell(treaty.audience(), f"{turn.name(Nation, nation)} has broken “{treaty.name}”.")
