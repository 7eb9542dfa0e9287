"""Changing what a unit holds. Every change goes through here, so the ledger follows it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from campaign.engine.turn import Turn
from military.counts import negated
from military.models.forces import Fielded, Unit


def equip(turn: Turn, changes: Iterable[tuple[Unit, Mapping[str, int]]], working: str) -> None:
    """Add equipment to units, or take it where a count is below 0. One entry for each type."""
    totals: Counter[tuple[str, str]] = Counter()
    for unit, change in changes:
        held = dict(unit.equipment)
        for equipment, count in change.items():
            held[equipment] = held.get(equipment, 0) + count
            totals[unit.nation, equipment] += count
        unit.equipment = {key: count for key, count in sorted(held.items()) if count}
    for (nation, equipment), count in sorted(totals.items()):
        turn.post(Fielded.of(turn, nation, equipment), count, working)


def dissolve(turn: Turn, units: Iterable[Unit], working: str) -> Counter[str]:
    """Take units off the books, and give all that they held."""
    units, held = list(units), Counter[str]()
    for unit in units:
        held.update(unit.equipment)
    equip(turn, ((u, negated(u.equipment)) for u in units), working)
    for unit in units:
        turn.remove(unit)
    return held


def count_fielded(turn: Turn) -> None:
    """Bring the ledger up to what the units of an opening position hold."""
    held = Counter({(account.nation, account.equipment): 0 for account in turn.all(Fielded)})
    for unit in turn.all(Unit):
        held.update({(unit.nation, key): count for key, count in unit.equipment.items()})
    for (nation, equipment), count in held.items():
        account = Fielded.of(turn, nation, equipment)
        turn.post(account, count - account.amount, "Opening position")
