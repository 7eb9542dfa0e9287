"""What is repaired, captured or gathered out of equipment that was lost."""

from collections.abc import Callable, Mapping
from math import floor

from campaign.engine.world import World
from campaign.figures import Number, listed
from economy.models import EquipmentType


def share_of(
    counts: Mapping[str, int], share: Number, rounded: Callable[[Number], int] = floor
) -> dict[str, int]:
    """A share of each type, rounded by itself. A type of which that is none is left out."""
    return {key: n for key, count in sorted(counts.items()) if (n := rounded(count * share))}


def in_words(world: World, counts: Mapping[str, int]) -> str:
    return listed(f"{n:,} × {world.name(EquipmentType, key)}" for key, n in sorted(counts.items()))
