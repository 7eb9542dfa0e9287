"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.phases import Orders, Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.map import SeaLane, SeaZone
from rulesets.grand_strategy.models import sea
from rulesets.grand_strategy.sea import clock, survivors
from rulesets.grand_strategy.sea.air_missions import AirMission
from rulesets.grand_strategy.sea.air_results import AirAttackResult
from rulesets.grand_strategy.sea.bombardment import BombardCoast
from rulesets.grand_strategy.sea.moves import NavalMove, RedirectForce
from rulesets.grand_strategy.sea.stances import NavalRoundChoice, NavalStance
from rulesets.grand_strategy.sea.summaries import at_sea

TABLES: list[type[Row]] = [
    sea.TaskForce,
    sea.Leg,
    sea.Convoy,
    sea.Cargo,
    sea.AirMission,
    sea.AirAttack,
    sea.Bombardment,
    sea.Battery,
    sea.BatteryDamage,
    sea.Passage,
    sea.Beach,
    sea.SeaClock,
    SeaZone,
    SeaLane,
]
SUMMARIES: list[Callable[[World, str], Summary]] = [at_sea]
ORDERS: list[Step] = [Orders(NavalMove, RedirectForce, BombardCoast, AirMission)]
WARFARE: list[Step] = [
    Orders(AirAttackResult),
    Orders(NavalStance, NavalRoundChoice),
    clock.run_clock,
    survivors.recover_crews,
]
BOOK_KEEPING: list[Step] = [clock.tidy_up]
MONTH_END: list[Step] = [clock.keep_units_aboard]

waits = clock.waits
