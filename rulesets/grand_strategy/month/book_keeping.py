"""The month's last phase: the battles' results, what they change, and all that falls due."""

from campaign.engine.phases import Orders, Phase, each_nation
from campaign.engine.turn import rule
from diplomacy.wars import lapse_peace_offers
from economy.deliveries import hand_over
from rulesets.grand_strategy.conquest import (
    atomic_sites,
    bombing,
    capture,
    defeat,
    exile,
    guerrillas,
    morale_events,
    occupation,
)
from rulesets.grand_strategy.economics import shipbuilding, total_war
from rulesets.grand_strategy.forces import composition, courses, readiness, training
from rulesets.grand_strategy.research import atomic, designs, projects
from rulesets.grand_strategy.scenarios import results
from rulesets.grand_strategy.sea import clock
from rulesets.grand_strategy.transport import drops, trace
from rulesets.grand_strategy.transport.pestilence import spread_pestilence
from rulesets.grand_strategy.works import blockships, building, demolition, progress, scuttling

BOOK_KEEPING = Phase(
    "Book-keeping",
    [
        # Before the battles' results, which may destroy the ships and units that these name.
        Orders(blockships.SinkBlockships, scuttling.ScuttleHulls, building.WreckPort),
        Orders(drops.PlanDropInScenario),
        Orders(results.AirTransportLost),
        results.apply_results,
        training.credit_training,
        courses.advance_courses,
        Orders(progress.EnterHexSupply),
        progress.advance_works,
        drops.clear_drops,
        spread_pestilence,
        Orders(trace.CutRailway, trace.MendRailway),
        clock.tidy_up,
        guerrillas.end_risings,
        Orders(exile.NameCustodians),
        Orders(bombing.BombsUsed, bombing.ToolsBombed),
        Orders(capture.CityTaken, atomic_sites.AtomicSiteTaken, defeat.NegotiatedPeace),
        capture.end_limbo,
        Orders(occupation.OccupiedArea, occupation.ChangeCadre),
        defeat.judge_defeats,
        morale_events.judge_morale,
        Orders(morale_events.MoraleEvent, total_war.EndTotalWar),
        composition.report_crowding,
        progress.lose_works,
        scuttling.scuttle_hulls,
        demolition.book_demolitions,
        demolition.judge_wrecking,
        Orders(trace.RuleOnSeaRoute),
        trace.trace_funds,
        rule("production-delay")(hand_over),
        shipbuilding.launch_hulls,
        each_nation(projects.finish_research, atomic.test_atomic_projects),
        designs.grant_designs,
        each_nation(total_war.offer_total_war),
        rule("public-declarations")(lapse_peace_offers),
        readiness.end_the_month,
        clock.keep_units_aboard,
    ],
)
