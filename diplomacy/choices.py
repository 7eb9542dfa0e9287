"""The choices that diplomacy's orders share."""

from typing import Any

from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.models import Nation


def not_other(world: World, nation: str, other: Nation) -> Refusal | None:
    return Refusal("Choose a nation other than your own.") if other.key == nation else None


def other_nation(label: str, **more: Any) -> Pick[Nation]:
    return Pick(label, Nation, not_other, **more)
