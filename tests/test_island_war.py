"""What the Island War's cases cannot show: its map, and the hours of a window."""

import datetime
from functools import cache
from random import Random

import pytest
from django.utils import timezone

from campaign.engine.forms import read_values
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.sight import Sight
from military.atlas import Atlas
from rulesets.island_war.models.forces import Force
from rulesets.island_war.models.map import Sector, Weather
from tests.cast import Game, opening

NATION = "empire"


@cache
def view_in(weather):
    turn = Turn(opening("island_war"))
    for sector in turn.all(Sector):
        sector.weather = weather
    return Sight.of_nation(NATION).view(World(turn.ruleset, turn.now, turn.rows))


@pytest.mark.parametrize("weather", [Weather.CLEAR, Weather.MUD, Weather.SNOW])
def test_a_move_that_is_offered_is_done_in_full_and_drawn_as_offered(weather):
    view, chance = view_in(weather.value), Random(weather.value)
    atlas = view.ruleset.feature(Atlas)
    pieces = [piece for piece in atlas.pieces(view) if piece.movable]
    offered = [list(atlas.moves(view, NATION, piece)) for piece in pieces]
    marches = [[move for move in moves if move.order.name == "move"] for moves in offered]
    ride = chance.choice([move for moves in offered for move in moves if move.title == "By rail"])
    chosen = [ride, *(chance.choice(moves) for moves in marches if moves)]
    chosen = list({move.values["force"]: move for move in reversed(chosen)}.values())
    lines = [
        {"number": n, "type": m.order.name, "values": read_values(m.order, view, NATION, m.values)}
        for n, m in enumerate(chosen)
    ]
    turn = view.ruleset.resolve(Turn(view, {NATION: lines}, forecast_for=NATION), "movement")

    assert len(chosen) > 30
    assert {outcome["status"] for outcome in turn.outcomes[NATION]} == {"done"}
    for line, move in zip(lines, chosen, strict=True):
        order = move.order(view, NATION, line["values"], line["number"])
        assert list(atlas.course(turn, order)) == list(move.stops)
        assert turn.get(Force, move.values["force"]).place == move.stops[-1]


def test_a_team_sees_only_its_own_pieces():
    world = opening("island_war")
    atlas = world.ruleset.feature(Atlas)
    assert {piece.nation for piece in atlas.pieces(view_in(Weather.CLEAR.value))} == {NATION}
    assert len({piece.nation for piece in atlas.pieces(world)}) == 3


def test_an_attacker_has_a_day_from_its_recon_briefing(db):
    game = Game(ruleset="island_war")
    game.play()
    game.order(NATION, "move", force="empire-1st-panzer-group", path=["s091", "s111"])
    path = ["s113", "s112", "s111"]
    game.order("republics", "move", force="republics-1st-tank-group", path=path, briefing=True)
    earliest = timezone.now()
    game.play()
    stage = game.campaign.stage
    assert stage.name == "recon"
    assert earliest <= stage.deadline - datetime.timedelta(hours=24) <= timezone.now()
