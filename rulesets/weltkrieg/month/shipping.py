"""The phases of the board turns, with every step in its order."""

from campaign.engine.phases import Orders, Phase, unless_forecast
from rulesets.weltkrieg.engineering import harbours, lanes, ports, railways, works
from rulesets.weltkrieg.landings import assaults, beachheads, gunfire, staging
from rulesets.weltkrieg.shipping import (
    markers,
    pipelines,
    sailings,
    sustainment,
    tidying,
    transport,
    voyages,
)

BEFORE_THE_REPORT = Phase(
    "Last month's landings",
    [voyages.come_into_view, beachheads.come_ashore, beachheads.show_withdrawals],
)
AFTER_THE_REPORT = Phase(
    "Coasts and ports",
    [
        Orders(
            lanes.LaneShut, lanes.LaneOpened, lanes.CoastHeld, lanes.CoastOccupied, lanes.StraitHeld
        ),
        works.review_last_month,
        ports.wreck_captured_ports,
        lanes.judge_lanes,
        sustainment.waste,
        beachheads.review_beachheads,
        unless_forecast(markers.mark_staging_areas, markers.mark_pipelines),
    ],
)
ENGINEERING = Phase(
    "Engineering",
    [
        Orders(works.CancelWork, railways.RailWork, harbours.PortWork),
        railways.work_on_railways,
        harbours.work_on_ports,
    ],
)
TRANSPORT = Phase(
    "Sea transport",
    [
        sailings.bring_in,
        Orders(transport.DivertCargo),
        transport.jump_the_queue,
        voyages.carry_on,
        Orders(transport.SeaTransport, sailings.MoveShipping),
    ],
)
LANDINGS = Phase(
    "Landings and gunfire",
    [
        Orders(
            staging.DeclareStagingArea,
            staging.GiveUpStagingArea,
            assaults.LaunchLanding,
            beachheads.RefillLandedUnit,
            beachheads.LeaveBeachhead,
            gunfire.NavalGunfire,
        ),
        beachheads.brief_landings,
    ],
)
SUSTAINMENT = Phase(
    "Sustainment",
    [
        Orders(pipelines.OpenPipeline, pipelines.ChangePipeline, pipelines.SustainmentPriority),
        sustainment.warn_of_want,
        tidying.forget_gone_units,
    ],
)
