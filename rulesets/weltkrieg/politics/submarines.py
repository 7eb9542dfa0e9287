"""Unrestricted submarine warfare, what it costs Britain, and the American answer."""

from collections.abc import Mapping

from campaign.engine.turn import Turn, rule
from rulesets.weltkrieg.models.economy import Demoralization
from rulesets.weltkrieg.models.politics import Facts, Power
from rulesets.weltkrieg.nations import BRITAIN, GERMANY, USA
from rulesets.weltkrieg.politics.chances import may_join
from rulesets.weltkrieg.politics.joining import doubt_entry, facts_of, join
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import ENTENTE, at_war, enemies


def _climb(turn: Turn, label: str, ladder: Mapping[int, int], month: int) -> tuple[bool, str]:
    """Whether it happens in this month of trying, and how. Past the last rung it must."""
    if month not in ladder:
        return True, "no roll is needed this month"
    if dice := turn.roll("month", label, 1, 6, secret=False):
        return dice[0] <= ladder[
            month
        ], f"the die shows {dice[0]}, and it takes 1 to {ladder[month]}"
    return False, ""


@rule("unrestricted-submarine-start")
def roll_for_submarines(turn: Turn) -> None:
    if Facts.of(turn).submarines is not None or not at_war(turn, GERMANY):
        return
    facts, figures = facts_of(turn), book(turn)
    if turn.forecast_for == BRITAIN:
        turn.doubt("", Demoralization.of(turn, BRITAIN))
    if facts.desperate is None:
        if Demoralization.of(turn, GERMANY).amount < figures.submarine_dm:
            return
        facts.desperate = turn.now
    month = turn.now - facts.desperate + 1
    begins, how = _climb(turn, "Submarine campaign", figures.submarine_rolls, month)
    if begins:
        facts.submarines = turn.now
        turn.tell(None, f"Germany begins unrestricted submarine warfare: {how}.")
    elif how:
        turn.tell(None, f"Germany holds back its submarines: {how}.")


@rule("us-entry")
def roll_for_america(turn: Turn) -> None:
    began, usa = Facts.of(turn).submarines, turn.find(Power, USA)
    if began is None or began >= turn.now or not (usa and may_join(usa)):
        return
    doubt_entry(turn, usa)
    joins, how = _climb(turn, "US entry", book(turn).us_rolls, turn.now - began)
    if joins:
        join(turn, usa, ENTENTE, how)
    elif how:
        turn.tell(None, f"{usa.name} stays neutral: {how}.")


@rule("submarine-toll-on-britain")
def take_the_toll(turn: Turn) -> None:
    began, figures = Facts.of(turn).submarines, book(turn)
    if began is None or BRITAIN not in enemies(turn, GERMANY):
        return
    if 1 <= (month := turn.now - began + 1) <= figures.toll_months:
        working = f"Submarines, month {month} of {figures.toll_months}"
        turn.post(Demoralization.of(turn, BRITAIN), figures.submarine_toll, working)
    elif month == figures.toll_months + 1:
        turn.tell(None, "Convoys have ended the submarines' toll on Britain.")
