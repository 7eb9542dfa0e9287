"""Sums of equipment, each so many of some types."""

from collections import Counter
from collections.abc import Mapping


def total(*parts: Mapping[str, int]) -> dict[str, int]:
    """In the order of the types' keys, and without any that come to nothing."""
    counts = Counter[str]()
    for part in parts:
        counts.update(part)
    return {key: count for key, count in sorted(counts.items()) if count > 0}


def negated(counts: Mapping[str, int]) -> dict[str, int]:
    return {key: -count for key, count in counts.items()}


def less(counts: Mapping[str, int], taken: Mapping[str, int]) -> dict[str, int]:
    return total(counts, negated(taken))
