"""What a projection cannot settle on the island."""

from collections.abc import Iterator

from campaign.engine.assuming import Assumptions, LooseEnd
from campaign.engine.turn import Turn
from campaign.figures import listed
from rulesets.island_war.air.missions import AirMission
from rulesets.island_war.artillery.missions import CounterBattery, FireSupport
from rulesets.island_war.battles.recon import Recon
from rulesets.island_war.battles.recovery import field_prizes
from rulesets.island_war.calendar import in_play
from rulesets.island_war.front import control, isolation
from rulesets.island_war.intelligence.missions import SpyMission
from rulesets.island_war.intelligence.partisans import RaisePartisans
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.movement.commandos import CommandoMission
from rulesets.island_war.territory import friends

RULED_ON = {
    kind.name
    for kind in (
        *(AirMission, CounterBattery, FireSupport, Recon),
        *(SpyMission, RaisePartisans, CommandoMission),
    )
}
NAMED = 3
BEFORE_CONTACT = ("", "purchases", "movement")


def _in_dispute(turn: Turn) -> list[Sector]:
    """The side's sectors, lost ones too, that might change hands. Unseen garrisons are left out."""
    ours, trial = friends(turn, turn.forecast_for), Turn(turn, forecast_for=turn.forecast_for)
    control.settle_control(trial)
    control.watch_conquests(trial)
    return [
        now
        for now, then in ((one, trial.get(Sector, one.key)) for one in turn.all(Sector))
        if not {now.nation, then.nation, *now.earners}.isdisjoint(ours)
        and (now.contested or then.contested or then.empty is not None or now.nation != then.nation)
    ]


def _forces_change(turn: Turn) -> bool:
    trial = Turn(turn, forecast_for=turn.forecast_for)
    field_prizes(trial)
    isolation.check_supply(trial)
    return bool(trial.result()["changes"] or trial.questions)


def _loose_ends(turn: Turn, stage: str) -> Iterator[LooseEnd]:
    if not in_play(turn):
        return
    if stage not in BEFORE_CONTACT:
        yield LooseEnd("The enemy has made this month's moves, and they are secret.", True)
    if sectors := _in_dispute(turn):
        names = [one.label(turn) for one in sectors[:NAMED]] + ["others"] * (len(sectors) > NAMED)
        yield LooseEnd(f"{listed(names)} may change hands.", moves_figures=True)
    if any(one["type"] in RULED_ON for one in turn.outcomes.get(turn.forecast_for, ())):
        yield LooseEnd("The GM rules on your missions. Their results are not counted.")
    if _forces_change(turn):
        yield LooseEnd("Changes in your forces' supply, and captured equipment, are not counted.")


def _doubt_the_quiet(turn: Turn, stage: str) -> None:
    """Until the moves are made, any troops may be attacked, even by a nation that is at peace."""
    treasury = Treasury.of(turn, nation := turn.forecast_for)
    exposed = in_play(turn) and stage in BEFORE_CONTACT and turn.of(Unit, nation)
    if exposed and not turn.unsure(treasury):
        turn.doubt("If you are attacked, the battle may bring in points.", treasury)


QUIET_FRONT = Assumptions(
    "No battle is fought, and no sector changes hands.", _loose_ends, _doubt_the_quiet
)
