"""Several islands in place of one, for simulations."""

from fractions import Fraction
from math import isqrt

from campaign.engine.turn import Turn, rule
from campaign.enlarging import add_twin, multiply_settings
from campaign.figures import Number, plain, storable
from campaign.models import Row
from campaign.models.columns import Ref
from military.units import count_fielded
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.intelligence import Spy
from rulesets.island_war.models.map import Link, Road, Sector, Terrain
from rulesets.island_war.models.support import Boat, Gliders, Pilot, Plane
from rulesets.island_war.models.works import Fortification

REPEATED = (
    Link,
    Force,
    Unit,
    Plane,
    Pilot,
    Gliders,
    Boat,
    Spy,
    Fortification,
)
BUDGETS = ("major_budgets", "minor_budgets")
WIDTH, HEIGHT = 125, 85
"""A frame that the shipped island fits, with some sea around it."""


def _references(turn: Turn, model: type[Row]) -> list[str]:
    refs = (column for column in model.table().columns if isinstance(column, Ref))
    copied = (ref.name for ref in refs if turn.ruleset.table_for(ref.to) in (Sector, *REPEATED))
    return [*copied, "code"] if model is Unit else list(copied)


def _redraw(sector: Sector, tile: int, across: int) -> None:
    """Shrink it into one tile of a square grid that fills the frame."""
    down, along = divmod(tile, across)

    def moved(east: Number, north: Number) -> tuple[Number, Number]:
        east, north = east + along * WIDTH, north + (across - 1 - down) * HEIGHT
        return storable(round(Fraction(east, across), 3)), storable(
            round(Fraction(north, across), 3)
        )

    corners = (moved(*map(Fraction, text.split())) for text in sector.outline.split(","))
    sector.outline = ", ".join(f"{plain(east)} {plain(north)}" for east, north in corners)
    sector.longitude, sector.latitude = moved(sector.longitude, sector.latitude)


@rule("campaign-setup")
def enlarge(turn: Turn, times: int) -> None:
    """Repeat the island with all that is on it, and multiply the starting budgets.

    A highway and a railway join each capital to its copies.
    """
    if times == 1:
        return
    sectors, across = turn.all(Sector), isqrt(times - 1) + 1
    tables = [(turn.all(model), _references(turn, model)) for model in REPEATED]
    for copy in range(2, times + 1):
        for sector in sectors:
            twin = add_twin(turn, sector, copy)
            twin.number += len(sectors) * (copy - 1)
            _redraw(twin, copy - 1, across)
            if sector.terrain == Terrain.CAPITAL:
                turn.add(Link(start=sector.key, end=twin.key, road=Road.HIGHWAY.value, rail=True))
        for rows, references in tables:
            for row in rows:
                add_twin(turn, row, copy, *references)
    for sector in sectors:
        _redraw(sector, 0, across)
    count_fielded(turn)
    multiply_settings(turn, BUDGETS, times)
