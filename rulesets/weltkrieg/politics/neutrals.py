"""The Dutch and Swiss armies, which stand by the book until their countries are invaded."""

from campaign.engine.turn import Turn, rule
from economy.models import Supply
from rulesets.weltkrieg.calendar import today
from rulesets.weltkrieg.models.forces import Arm, Size, Unit
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import NETHERLANDS, SWITZERLAND
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import at_war

SET_UPS = {NETHERLANDS: "dutch-neutral-forces", SWITZERLAND: "swiss-neutral-forces"}
RPL_MOVEMENT = 3


def list_forces(turn: Turn, nation: str) -> None:
    """Tell everyone where to put a neutral's counters."""
    units = [unit for unit in turn.of(Unit, nation) if unit.on_map] if nation in SET_UPS else []
    stands = (
        f"{unit.label(turn)} at {unit.hex or turn.mention(Site, unit.place) or 'no set hex'}"
        for unit in sorted(units, key=lambda unit: (unit.hex, unit.key))
    )
    if units:
        text = f"The set-up of {turn.name(Power, nation)}: {'; '.join(stands)}."
        turn.tell(None, text, SET_UPS[nation])


def list_set_ups(turn: Turn) -> None:
    """They are long, so they come after the first month's news. One that has joined is listed."""
    for nation in SET_UPS if turn.now == 1 else ():
        if not at_war(turn, nation):
            list_forces(turn, nation)


@rule("swiss-neutral-forces")
def stock_the_swiss(turn: Turn) -> None:
    """The book leaves their HQs' supply blank. A position may give its own."""
    if turn.now == 1 and not turn.of(Supply, SWITZERLAND):
        for hq in turn.of(Unit, SWITZERLAND):
            if hq.arm == Arm.HQ and hq.place:
                store = Supply.of(turn, SWITZERLAND, hq.place)
                turn.post(store, book(turn).swiss_supply, f"Held by the {hq.name}")


@rule("dutch-neutral-forces")
def reinforce_the_dutch(turn: Turn) -> None:
    dutch, figures, month = turn.find(Power, NETHERLANDS), book(turn), today(turn)
    if dutch is None or dutch.at_war or dutch.violated_by:
        return
    stands = (unit.place for unit in turn.of(Unit, NETHERLANDS) if unit.arm == Arm.HQ)
    places = [*filter(None, stands), *(site.key for site in turn.of(Site, NETHERLANDS))]
    if not places:
        return
    place, where = places[0], turn.name(Site, places[0])
    if due := (figures.dutch_first_supply, figures.dutch_second_supply).count(month):
        points = due * figures.dutch_supply
        turn.post(Supply.of(turn, NETHERLANDS, place), points, "Reinforcement while neutral")
        turn.tell(None, f"The Dutch add {points} supply points at {where}.")
    for number in range((figures.dutch_first_rpl, figures.dutch_second_rpl).count(month)):
        unit = Unit.make(
            key=f"{turn.now}-dutch-rpl-{number}",
            nation=NETHERLANDS,
            name=f"RPL of {turn.date(turn.now)}",
            arm=Arm.RPL.value,
            size=Size.REGIMENT.value,
            full=figures.dutch_replacements,
            movement=RPL_MOVEMENT,
            place=place,
        )
        turn.tell(None, f"The Dutch add {turn.add(unit).label(turn)} at {where}.")
