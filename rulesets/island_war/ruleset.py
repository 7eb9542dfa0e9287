"""Island War, from the Campaign Rules, version 8.0. `month/` lists the steps of each phase."""

from pathlib import Path

from campaign.engine.decisions import awaited
from campaign.engine.discretion import GM_EVENTS
from campaign.engine.phases import StagePlan
from campaign.engine.registry import register
from campaign.engine.ruleset import Opening, Ruleset
from diplomacy.phases import DIPLOMACY
from military.fighting import Fighting
from rulesets.island_war import caretaker, set_up, summaries
from rulesets.island_war.assumptions import QUIET_FRONT
from rulesets.island_war.atlas import IslandAtlas
from rulesets.island_war.battles.briefings import AssignBattle
from rulesets.island_war.battles.calling_off import ReconDecision
from rulesets.island_war.battles.forms import Aftermath, Verdict
from rulesets.island_war.battles.made_up import make_up
from rulesets.island_war.battles.results import FATES
from rulesets.island_war.battles.sides import played, units_in
from rulesets.island_war.bounds import check_opening
from rulesets.island_war.calendar import START, AfterSetUp, in_play
from rulesets.island_war.dealings import DEALINGS
from rulesets.island_war.enlarging import enlarge
from rulesets.island_war.forces.order_of_battle import Forces
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.month import closing, operations, purchasing, support
from rulesets.island_war.purchases import summaries as money
from rulesets.island_war.purchases.listing import PriceList
from rulesets.island_war.settings import Book, book
from rulesets.island_war.support.summaries import SUPPORT_SUMMARIES
from rulesets.island_war.tables import TABLES
from rulesets.island_war.warnings import WARNINGS

OPENINGS = Path(__file__).parent / "openings"

MONTH = [
    StagePlan(
        "purchases",
        [
            GM_EVENTS,
            DIPLOMACY,
            purchasing.PURCHASES,
            purchasing.INTELLIGENCE,
            operations.PREPARATIONS,
        ],
        "purchases",
        caretaker=caretaker.purchase,
    ),
    StagePlan(
        "movement",
        [
            GM_EVENTS,
            operations.ORGANISING,
            support.PIONEERS,
            support.LANDINGS,
            operations.MOVES,
            support.FIRE_PLANS,
            operations.CLOCK,
            operations.RECON,
        ],
        "movement orders",
        in_play,
        for_orders=True,
        caretaker=caretaker.move,
    ),
    StagePlan(
        "recon",
        [operations.BATTLE_SET_UP, support.SUPPORT, operations.BRIEFINGS],
        "the decisions after recon",
        awaited(ReconDecision),
        hours=lambda world: book(world).recon_hours,
    ),
    StagePlan(
        "battles",
        [
            closing.RESULTS,
            support.LOSSES,
            closing.CONTROL,
            support.WORKS,
            closing.SUPPLY,
            purchasing.ARRIVALS,
            closing.ENDING,
        ],
        "the battles",
        lambda world: bool(played(world)),
    ),
]

ISLAND_WAR = register(
    Ruleset(
        name="island_war",
        title="Island War",
        calendar=AfterSetUp(START),
        stages=MONTH,
        settings=Book,
        tables=TABLES,
        openings=[
            Opening(OPENINGS / "ready-made", "June 1941, with ready-made forces"),
            Opening(OPENINGS / "set-up", "Set-up, in which the teams buy their forces"),
        ],
        set_up=set_up.fill_in_defaults,
        reconcile=set_up.reconcile,
        check_opening=check_opening,
        enlarge=enlarge,
        key_figures=lambda world, nation: [Treasury.of(world, nation)],
        umpire=caretaker.umpire,
        warnings=WARNINGS,
        assumptions=QUIET_FRONT,
        summaries=[
            money.this_turn,
            money.budgets,
            summaries.forces,
            summaries.sectors_at_risk,
            *SUPPORT_SUMMARIES,
            money.earnings,
        ],
        meters=[money.budgets_and_limits, money.personal_forces],
        features=[
            IslandAtlas(),
            Forces(),
            PriceList(),
            DEALINGS,
            Fighting(
                units_in,
                played,
                Verdict,
                Aftermath,
                check_aftermath=Aftermath.check_against,
                fates=FATES,
                not_awaited="It waits for a decision after recon, or is yours to decide.",
                assigning=AssignBattle,
                make_up=make_up,
            ),
        ],
    )
)
