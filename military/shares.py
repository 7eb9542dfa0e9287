"""Sharing things out so that the parts add up to the whole."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor

from campaign.figures import Number, storable

HUNDREDTH = Fraction(1, 100)


def nearest(number: Number, step: Number) -> Number:
    """To the nearest step, with halves going up."""
    return storable(floor(Fraction(number, step) + Fraction(1, 2)) * step)


def apportion(total: int, weights: Sequence[Number]) -> list[int]:
    """Whole parts in proportion to the weights. The largest remainders get the odd ones."""
    if not (whole := sum(weights)):
        return [0] * len(weights)
    exact = [Fraction(total * weight, whole) for weight in weights]
    parts = [floor(share) for share in exact]
    by_remainder = sorted(range(len(parts)), key=lambda i: (parts[i] - exact[i], -weights[i]))
    for index in by_remainder[: total - sum(parts)]:
        parts[index] += 1
    return parts


def evenly(total: Number, held: Mapping[str, Number]) -> dict[str, Number]:
    """Equal shares, with what one holder cannot take passed on to the others."""
    shares: dict[str, Number] = {}
    for key in sorted(held, key=held.__getitem__):
        shares[key] = min(held[key], Fraction(total, len(held) - len(shares)))
        total -= shares[key]
    return shares
