"""How nationalities may be spread over the hexes of a landing."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models import Nation
from campaign.spelling import folded
from rulesets.weltkrieg.hexes import Hex, is_chain
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.nations import BRITAIN, FRANCE
from rulesets.weltkrieg.roster import equivalents

ZONES = "landing-national-zones"
ANZAC = "ANZAC"


class Placed(NamedTuple):
    unit: Unit
    hex: Hex
    strength: int
    """As landed."""

    @property
    def nationality(self) -> str:
        anzac = folded(self.unit.special) in ("anzac", "australian", "newzealand")
        return ANZAC if anzac else self.unit.nation


def check_chain(world: World, wave: Sequence[Placed]) -> None:
    hexes = sorted({one.hex for one in wave})
    if not is_chain(hexes):
        raise Refusal("The hexes in which units land must adjoin.", "landing-sites")
    for target in hexes if len(hexes) > 1 else ():
        if (size := sum(equivalents(world, one.unit) for one in wave if one.hex == target)) < 1:
            reason = (
                f"Each hex of a chain needs a full division, and {target} has {figure(size)} DE."
            )
            raise Refusal(reason, "landing-sites")


def check_zones(
    world: World, ashore: Sequence[Placed], wave: Sequence[Placed], *, first: bool
) -> None:
    everyone = [*ashore, *wave]
    for nationality in sorted({one.nationality for one in wave}):
        hexes = {one.hex for one in everyone if one.nationality == nationality}
        name = world.name(Nation, nationality)
        if first and len(hexes) > 1:
            raise Refusal(f"In a first landing all units of {name} must share one hex.", ZONES)
        if nationality != BRITAIN and not is_chain(hexes):
            raise Refusal(f"The units of {name} must keep to adjoining hexes.", ZONES)
    for target in sorted({one.hex for one in wave}):
        points: Counter[str] = Counter()
        for one in everyone:
            if one.hex == target:
                points[one.nationality] += one.strength
        if FRANCE in points and len(points) > 1:
            raise Refusal(f"The French keep their own zone, and cannot share {target}.", ZONES)
        if ANZAC in points and points[BRITAIN] >= points[ANZAC]:
            odds = f"{points[ANZAC]} ANZAC SP and {points[BRITAIN]} British"
            raise Refusal(f"{target} would hold {odds}. The ANZACs must be stronger.", ZONES)
