"""Der Weltkrieg, from the draft rules of its duration game. `month/` lists each step."""

from pathlib import Path

from campaign.engine.registry import register
from campaign.engine.ruleset import Opening, Ruleset
from rulesets.weltkrieg import set_up, summaries
from rulesets.weltkrieg.atlas import WarAtlas
from rulesets.weltkrieg.board.changes import BoardReport
from rulesets.weltkrieg.board.umpire import made_up_report
from rulesets.weltkrieg.bounds import check_opening
from rulesets.weltkrieg.calendar import CALENDAR
from rulesets.weltkrieg.dealings import DEALINGS
from rulesets.weltkrieg.economy import summaries as economy
from rulesets.weltkrieg.enlarging import enlarge
from rulesets.weltkrieg.month import MONTH
from rulesets.weltkrieg.order_of_battle import Counters
from rulesets.weltkrieg.politics.summaries import entry_chances, sides
from rulesets.weltkrieg.production.pictures import CostChart, Track
from rulesets.weltkrieg.settings import Book
from rulesets.weltkrieg.shipping.summaries import SHIPPING_OUTLOOKS, SHIPPING_SUMMARIES
from rulesets.weltkrieg.sides import books_open_to
from rulesets.weltkrieg.tables import SHARED, TABLES
from rulesets.weltkrieg.warnings import WARNINGS

WELTKRIEG = register(
    Ruleset(
        name="weltkrieg",
        title="Der Weltkrieg",
        calendar=CALENDAR,
        stages=MONTH,
        settings=Book,
        tables=TABLES,
        shared=SHARED,
        allies=books_open_to,
        openings=[Opening(Path(__file__).parent / "openings" / "1914", "August 1914")],
        set_up=set_up.fill_in_defaults,
        check_opening=check_opening,
        enlarge=enlarge,
        key_figures=summaries.headlines,
        umpire=made_up_report,
        warnings=WARNINGS,
        summaries=[
            summaries.pools,
            economy.resources,
            economy.factories,
            economy.stoppages,
            economy.morale,
            sides,
            entry_chances,
            *SHIPPING_SUMMARIES,
        ],
        outlooks=[
            *SHIPPING_OUTLOOKS,
        ],
        features=[
            BoardReport(),
            WarAtlas(),
            Counters(),
            CostChart(),
            Track(),
            DEALINGS,
        ],
    )
)
