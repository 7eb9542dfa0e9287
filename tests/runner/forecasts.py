"""Holds each nation's forecast to the result, wherever it does not own to a doubt."""

from campaign.figures import figure
from campaign.models import GM, Nation
from tests.runner.matching import expect_equal
from tests.runner.orders import pen_for
from tests.runner.shape import require_known, texts


def take_forecasts(campaign, nations):
    forecasts = {nation: pen_for(campaign, nation).forecast() for nation in nations}
    for nation, forecast in forecasts.items():
        for look in campaign.ruleset.warnings if nation != GM else ():
            assert all(one.text for one in look(forecast.earlier or forecast, nation))
    return forecasts


def check_forecasts(forecasts, turn, result, world, whole_turn):
    excused = texts(turn.get("came_between", []), "“came_between”")
    for nation in excused:
        require_known(nation, [GM, *world.rows(Nation)], "nation")
    for nation, forecast in forecasts.items():
        if nation in excused:
            continue
        for foreseen in forecast.outcomes.get(nation, ()):
            for outcome in result["outcomes"].get(nation, ()):
                if outcome["number"] == foreseen["number"] and not foreseen["uncertain"]:
                    expect_equal(f"The forecast of {nation}", foreseen, outcome)
        if nation != GM and whole_turn:
            _check_figures(nation, forecast, world)


def _check_figures(nation, forecast, world):
    doubted = {(type(one), one.key) for _, accounts in forecast.doubts for one in accounts}
    figures = (world.ruleset.headlines(of, nation) for of in (forecast, world))
    for foreseen, closing in zip(*figures, strict=True):
        if (type(closing), closing.key) not in doubted:
            what = f"The forecast of {nation}, {closing.label(world)}"
            expect_equal(what, figure(foreseen.amount), figure(closing.amount))
