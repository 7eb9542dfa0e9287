"""The Eastern Front, from the rulebook World War II Experiment. `week.py` lists each step."""

from datetime import date
from pathlib import Path

from campaign.engine.calendar import Weekly
from campaign.engine.registry import register
from campaign.engine.ruleset import Opening, Ruleset
from campaign.models import Row
from diplomacy import models as diplomacy
from military.fighting import Fighting
from military.models.battles import Battle, Briefing
from military.models.forces import Fielded
from rulesets.eastern_front import set_up, summaries
from rulesets.eastern_front.assumptions import QUIET_FRONT
from rulesets.eastern_front.atlas import FrontAtlas
from rulesets.eastern_front.battles.line_ups import units_in
from rulesets.eastern_front.battles.made_up import make_up
from rulesets.eastern_front.battles.results import Verdict
from rulesets.eastern_front.bounds import check_opening
from rulesets.eastern_front.catalogue import UnitList
from rulesets.eastern_front.dealings import DEALINGS
from rulesets.eastern_front.enlarging import enlarge
from rulesets.eastern_front.models import schedules
from rulesets.eastern_front.models.forces import Breakdown, Force, UnitType
from rulesets.eastern_front.models.map import Fuel, Location, Railway, Road, Side
from rulesets.eastern_front.models.week import WEEKLY
from rulesets.eastern_front.order_of_battle import Divisions
from rulesets.eastern_front.settings import Book
from rulesets.eastern_front.warnings import WARNINGS
from rulesets.eastern_front.week import WEEK

TABLES: list[type[Row]] = [
    Fuel,
    Force,
    Fielded,
    Breakdown,
    schedules.Expected,
    schedules.Factory,
    Side,
    Location,
    Road,
    Railway,
    UnitType,
    schedules.Production,
    schedules.GermanDelivery,
    schedules.LendLease,
    schedules.NewDivision,
    schedules.DivertedAid,
    *WEEKLY,
    Battle,
    Briefing,
    *diplomacy.TABLES,
]

EASTERN_FRONT = register(
    Ruleset(
        name="eastern_front",
        title="Eastern Front",
        calendar=Weekly(date(1941, 6, 22)),
        stages=WEEK,
        settings=Book,
        tables=TABLES,
        openings=[Opening(Path(__file__).parent / "openings" / "1941", "22 June 1941")],
        set_up=set_up.fill_in_defaults,
        reconcile=set_up.reconcile,
        check_opening=check_opening,
        enlarge=enlarge,
        key_figures=lambda world, nation: [Fuel.of(world, nation)],
        warnings=WARNINGS,
        assumptions=QUIET_FRONT,
        summaries=[summaries.weeks, summaries.divisions, summaries.front, summaries.holdings],
        features=[
            FrontAtlas(),
            Divisions(),
            UnitList(),
            Fighting(units_in, verdict=Verdict, open_losses=True, make_up=make_up),
            DEALINGS,
        ],
    )
)
