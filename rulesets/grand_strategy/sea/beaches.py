"""How fast cargo crosses a coast that is not a listed port."""

from collections.abc import Collection
from typing import NamedTuple

from campaign.engine.inputs import Many, OneOf
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.sea import Beach, Terrain
from rulesets.grand_strategy.settings import book

FACTORS = {
    "firm": {Terrain.SANDY, Terrain.URBAN},
    "rough": {Terrain.ROUGH},
    "marsh": {Terrain.MARSH},
}
NO_BEACH = {Terrain.FLOODED, Terrain.SHALLOW, Terrain.MAJOR_PORT}


class BeachTerrain(Question):
    """Tick all that the map shows in this hex, or nothing for open ground. The answer is kept in
    the table of beaches, so you are asked only once."""

    rule = "beach-capacity"

    terrain = Many(OneOf("Terrain", Terrain), required=False)


class Shore(NamedTuple):
    """Weights in a turn."""

    beach: Number
    port: Number
    anchorage: bool

    def rate(self, assault: bool) -> Number:
        return self.port + (self.beach if assault else 0)


def shore_of(world: World, terrain: Collection[str]) -> Shore:
    figures = book(world)
    beach: Number = figures.beach_capacity if NO_BEACH.isdisjoint(terrain) else 0
    for row, kinds in FACTORS.items():
        if not kinds.isdisjoint(terrain):
            beach *= figures.beach_factors[row]
    anchorage = Terrain.ANCHORAGE in terrain and Terrain.MAJOR_PORT not in terrain
    is_port = anchorage and (Terrain.URBAN in terrain or not figures.minor_ports_are_urban)
    return Shore(beach, figures.minor_port_capacity if is_port else 0, anchorage)


class Guessed(set[str]):
    """The hexes for which a forecast has had to assume the best terrain."""


def doubt_after_guesses(turn: Turn) -> None:
    if turn.scratch(Guessed):
        turn.doubt("It may hang on an earlier line, and on a beach that the GM describes.")


def survey(turn: Turn, nation: str, coast: City, hex: str) -> Shore:
    hex = hex.replace(", ", ",")
    key = f"{coast.key}:{hex}"
    if turn.forecast_for:
        turn.scratch(Guessed).add(key)
        turn.doubt("It depends on the terrain of the hex, which the GM gives.")
        return shore_of(turn, [Terrain.URBAN, Terrain.ANCHORAGE])
    if (beach := turn.find(Beach, key)) is None:
        text = f"What is the terrain of hex {hex}, near {coast.name}?"
        facts = {"Hex": hex, "Wanted by": turn.name(Nation, nation)}
        ruled = turn.ask(BeachTerrain, nation, key, text, facts, {"terrain": []})
        assert ruled
        beach = turn.add(Beach(place=coast.key, hex=hex, terrain=ruled.terrain))
    shore = shore_of(turn, beach.terrain)
    if not shore.rate(assault=True):
        raise Refusal(f"Hex {hex} has neither a usable beach nor a minor port.", "beach-capacity")
    turn.note(
        f"Hex {hex} takes {figure(shore.rate(assault=True))} a turn: {figure(shore.beach)} over "
        f"the beach and {figure(shore.port)} through a minor port."
    )
    return shore
