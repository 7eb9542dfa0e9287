"""Sharing out what all nations' orders ask of a source or a sea channel, before any is filled."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import TypeVar

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.figures import Number, counted, figure, storable
from economy.paying import Used
from military.shares import apportion
from rulesets.weltkrieg.economy.channels import AMERICAS, Channel, Crossing
from rulesets.weltkrieg.economy.quays import ImportsThrough
from rulesets.weltkrieg.economy.survey import FOOD, noun, surveyed
from rulesets.weltkrieg.models.economy import ResourceShips, Stockpile
from rulesets.weltkrieg.models.map import Resource
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import CENTRAL, side_of

K = TypeVar("K", bound=Hashable)


@dataclass
class Lot:
    """The points of one order, as they are whittled down."""

    nation: str
    """Whose order it is."""
    source: str
    receiver: str
    resource: str
    points: Number
    crossing: Crossing | None = None
    above_quota: int = 0
    cuts: list[Refusal] = field(default_factory=list)

    def cut_to(self, points: Number, reason: str, rule: str) -> None:
        if points < self.points:
            self.points, self.above_quota = storable(points), min(self.above_quota, ceil(points))
            self.cuts.append(Refusal(reason, rule))


def smallest(resource: str) -> Number:
    return Fraction(1, 2) if resource == Resource.METALS else 1


def _grouped(lots: Iterable[Lot], by: Callable[[Lot], K]) -> dict[K, list[Lot]]:
    groups = defaultdict(list)
    for lot in lots:
        groups[by(lot)].append(lot)
    return groups


def _pro_rata(total: Number, wants: Mapping[str, Number], step: Number = 1) -> dict[str, Number]:
    if sum(wants.values()) <= total:
        return dict(wants)
    parts = apportion(int(total // step), list(wants.values()))
    return {key: part * step for key, part in zip(wants, parts, strict=True)}


def _in_sheet_order(lots: Sequence[Lot], total: Number) -> Iterable[tuple[Lot, Number]]:
    for lot in lots:
        share = min(lot.points, total // smallest(lot.resource) * smallest(lot.resource))
        total -= share
        yield lot, share


def from_stock(turn: Turn, lots: Iterable[Lot]) -> None:
    """A nation sends what it has, and of its food only what its cities can spare."""
    for (nation, resource), own in _grouped(lots, lambda lot: (lot.source, lot.resource)).items():
        held = Stockpile.of(turn, nation, resource).amount
        reason, rule = f"You have {figure(held)} {noun(resource)} in all.", "resource-stockpile"
        if resource == FOOD:
            need = surveyed(turn)[nation].needs[FOOD]
            reason = f"You have {figure(held)} food, and your own cities need {need}."
            held, rule = max(0, held - need), "food-home-first"
        for lot, share in _in_sheet_order(own, held):
            lot.cut_to(share, reason, rule)


def _from_neutrals(lots: Iterable[Lot]) -> dict[tuple[str, str], list[Lot]]:
    bought = (lot for lot in lots if lot.source != AMERICAS)
    return _grouped(bought, lambda lot: (lot.source, lot.resource))


def within_surplus(turn: Turn, lots: Iterable[Lot]) -> None:
    for (source, resource), wanted in _from_neutrals(lots).items():
        country = surveyed(turn)[source]
        reason = (
            f"{turn.name(Power, source)} produces {country.output[resource]} {noun(resource)} "
            f"and needs {figure(country.needs[resource])}."
        )
        for own in _grouped(wanted, lambda lot: lot.nation).values():
            for lot, share in _in_sheet_order(own, country.surplus(resource)):
                lot.cut_to(share, reason, "neutral-export-surplus")


def by_priority(turn: Turn, lots: Iterable[Lot]) -> None:
    """The Central Powers' needs come first, then the Entente's orders, then the rest."""
    survey = surveyed(turn)
    met: dict[tuple[str, str], Number] = defaultdict(int)
    for (source, resource), wanted in _from_neutrals(lots).items():
        by_nation = _grouped(wanted, lambda lot: lot.nation)
        asked = {key: sum(lot.points for lot in own) for key, own in by_nation.items()}
        central = [key for key in asked if side_of(turn, key) == CENTRAL]
        calls = (
            {key: survey[key].gap(resource) - met[key, resource] for key in central},
            {key: asked[key] for key in asked if key not in central},
            {key: asked[key] for key in central},
        )
        left = survey[source].surplus(resource)
        given: dict[str, Number] = dict.fromkeys(asked, 0)
        for call in calls:
            wants = {key: max(0, min(most, asked[key] - given[key])) for key, most in call.items()}
            for key, share in _pro_rata(left, wants, smallest(resource)).items():
                given[key] += share
                left -= share
        reason = (
            f"Other nations share the {figure(survey[source].surplus(resource))} that "
            f"{turn.name(Power, source)} can spare, and the Central Powers' needs come first."
        )
        for key, own in by_nation.items():
            met[key, resource] += given[key]
            for lot, share in _in_sheet_order(own, given[key]):
                lot.cut_to(share, reason, "neutral-import-priority")


def _unladen(turn: Turn, nation: str, hexes: frozenset[str]) -> dict[Hashable, Number]:
    """Its converted shipping at a source that carries nothing yet. Sources may share a hex."""
    used, there = turn.scratch(Used), turn.of(ResourceShips, nation)
    held = {(ResourceShips, one.key): one.amount for one in there if one.waters in hexes}
    return {key: points - used.get(key, 0) for key, points in held.items()}


def _spare_carriage(turn: Turn, nation: str, hexes: frozenset[str]) -> int:
    return int(sum(_unladen(turn, nation, hexes).values()) // book(turn).ships_per_import)


def _lade(turn: Turn, nation: str, hexes: frozenset[str], points: int) -> None:
    used = turn.scratch(Used)
    ships: Number = points * book(turn).ships_per_import
    for key, free in _unladen(turn, nation, hexes).items():
        used[key] = used.get(key, 0) + min(free, ships)
        ships -= min(free, ships)


def _carry_above_quota(turn: Turn, lots: Sequence[Lot], most: Number) -> int:
    """Put up to so many points of a nation's lots in its converted shipping, last lot first."""
    carried, used = 0, turn.scratch(Used)
    for lot in reversed(lots):
        if lot.crossing:
            hexes, port = lot.crossing.loaded_in, lot.crossing.port
            limits = [ceil(lot.points), ceil(most) - carried]
            limits.append(_spare_carriage(turn, lot.nation, hexes))
            if each := book(turn).import_capacity:
                landed = int(used.get(("imports", port.key), 0))
                limits.append(book(turn).port_capacity[port.level] // each - landed)
            lot.above_quota = min(limits)
            _lade(turn, lot.nation, hexes, lot.above_quota)
            used["imports", port.key] = used.get(("imports", port.key), 0) + lot.above_quota
            carried += lot.above_quota
    return carried


def _share_channel(turn: Turn, channel: Channel, lots: Sequence[Lot]) -> None:
    quota, used = book(turn).import_quotas[channel], turn.scratch(Used)
    free = quota - used.get(channel, 0)
    by_nation = _grouped(lots, lambda lot: lot.nation)
    asked = {key: sum(lot.points for lot in own) for key, own in by_nation.items()}
    can_carry: dict[str, Number] = {}
    for key, own in by_nation.items():
        sources = {lot.crossing.loaded_in for lot in own if lot.crossing}
        can_carry[key] = min(asked[key], sum(_spare_carriage(turn, key, one) for one in sources))
    excess = ceil(max(0, sum(asked.values()) - free))
    carried = {
        key: _carry_above_quota(turn, by_nation[key], share)
        for key, share in _pro_rata(excess, can_carry).items()
    }
    shares = _pro_rata(free, {key: max(0, asked[key] - carried[key]) for key in asked})
    reason = (
        f"{channel.label}: {counted(quota, 'free point')} a month, with "
        f"{figure(quota - free + sum(asked.values()))} ordered in all. More needs shipping "
        f"converted at the source, {book(turn).ships_per_import} points for each, and port room."
    )
    given: list[Number] = [0] * len(lots)
    # Shares are whole, so halves of special metals can leave some over for a second round.
    for sharing in (True, False):
        for index, lot in enumerate(lots):
            left = shares[lot.nation] if sharing else free - sum(given)
            step, wanted = smallest(lot.resource), lot.points - lot.above_quota - given[index]
            share = min(max(0, wanted), left // step * step)
            given[index] += share
            shares[lot.nation] -= share
    used[channel] = used.get(channel, 0) + sum(given)
    for lot, share in zip(lots, given, strict=True):
        lot.cut_to(share + lot.above_quota, reason, "sea-import-quotas")


def by_sea(turn: Turn, lots: Iterable[Lot]) -> None:
    channels = _grouped(lots, lambda lot: lot.crossing.channel if lot.crossing else None)
    for channel in Channel:
        if channel in channels:
            _share_channel(turn, channel, channels[channel])


def land(turn: Turn, lot: Lot) -> list[str]:
    """Gives what its nation should be told."""
    if lot.crossing and lot.above_quota:
        through, port = turn.scratch(ImportsThrough), lot.crossing.port
        through[port.key] = through.get(port.key, 0) + lot.above_quota
        return [
            f"{lot.above_quota} above the quota, in converted shipping. That takes "
            f"{lot.above_quota * book(turn).import_capacity} of the capacity of "
            f"{port.label(turn)} in every turn this month."
        ]
    return []
