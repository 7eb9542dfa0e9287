"""Gaining fuel, and paying for moves within the season's limits."""

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number
from economy.paying import FromAccount, FromAllowance, Need
from rulesets.eastern_front.geography import names, with_role
from rulesets.eastern_front.models.map import Fuel, Role, Side
from rulesets.eastern_front.seasons import move_limits, season
from rulesets.eastern_front.settings import book, book_in
from rulesets.eastern_front.sides import GERMANY, SOVIETS

RULED_ON = "It depends on the GM's ruling on a refit."


class Refits(list[str]):
    """The divisions whose refits have been put to the GM so far. Only a forecast needs them."""


def _all_german(world: World, role: Role) -> bool:
    return {place.nation for place in with_role(world, role)} == {GERMANY}


def oil_is_lost(world: World) -> bool:
    lasting = book(world).lasting_losses and world.get(Side, SOVIETS).has_lost_the_oil
    return lasting or _all_german(world, Role.OIL)


def moscow_is_lost(world: World) -> bool:
    lasting = book(world).lasting_losses and world.get(Side, SOVIETS).has_lost_moscow
    return lasting or _all_german(world, Role.CAPITAL)


def record_soviet_losses(turn: Turn) -> None:
    soviets = turn.get(Side, SOVIETS)
    soviets.has_lost_the_oil |= _all_german(turn, Role.OIL)
    soviets.has_lost_moscow |= _all_german(turn, Role.CAPITAL)


def weekly_gain(world: World, nation: str, turn: int) -> Number:
    figures = book_in(world, turn)
    if turn == 1 and not figures.first_week_gain:
        return 0
    return (figures.weekly_fuel_after_oil if oil_is_lost(world) else figures.weekly_fuel)[nation]


@rule("fuel-reserve")
def gain_fuel(turn: Turn, nation: str) -> None:
    fuel, gain = Fuel.of(turn, nation), weekly_gain(turn, nation, turn.now)
    if oil_is_lost(turn):
        fields = names(turn, [place.key for place in with_role(turn, Role.OIL)])
        turn.post(fuel, gain, f"The week's fuel, after the fall of {fields}", "oil-fields")
    else:
        turn.post(fuel, gain, "The week's fuel")


def cost_of(turn: Turn, nation: str, *, road_moves: int = 0, trains: int = 0) -> list[Need]:
    """What some moves use of the season's limits and of the reserve."""
    figures, weather = book(turn), season(turn, turn.now).name
    limits = move_limits(turn, nation, turn.now)
    needs: list[Need] = [
        FromAllowance(turn, n, "season-move-limits", (nation, way), f"{way} in {weather}", most)
        for way, n, most in zip(
            ("Road moves", "Train moves"), (road_moves, trains), limits, strict=True
        )
        if most is not None
    ]
    price = road_moves * figures.road_fuel + trains * figures.train_fuel
    needs.append(FromAccount(turn, price, "fuel-spending", Fuel.of(turn, nation)))
    swing = len(turn.scratch(Refits)) * max(1, figures.train_fuel)
    if any(need.each and -swing <= need.left - need.each < swing for need in needs):
        turn.doubt(RULED_ON, Fuel.of(turn, nation), spreads=False)
    return needs
