"""Storing a player's report, and the GM's acceptance of a result."""

from typing import cast

from campaign import rulings, store
from campaign.access import Access
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import GM, Nation
from campaign.stages import TooLate, log
from military.models.battles import Battle, BattleReport
from military.models.forces import Unit
from military.results import BattleResult, Forces, Reconciliation, joined, reconcile
from military.round_trip.finding import fighting_of, forces_of, standing_of
from military.round_trip.telling import announce
from military.standings import Stance, Standing

LONGEST_NOTE = 2000
MOST_REPORTS = 30
"""From one nation on one battle."""


def reported(standing: Standing) -> BattleResult:
    """The version's verdict, with each nation's last word on itself."""
    result = joined(report.result for report in standing.latest.values())
    if standing.version and "verdict" in standing.version.result:
        result["verdict"] = standing.version.result["verdict"]
    return result


def in_hand(standing: Standing) -> BattleResult:
    """What the GM has accepted or, until then, what the players have reported."""
    return cast(BattleResult, standing.accepted.answer) if standing.accepted else reported(standing)


def _is_repeat(standing: Standing, report: BattleReport) -> bool:
    last = standing.latest.get(report.nation)
    return (
        last is not None
        and report.nation not in standing.waits_for
        and report.stance in (last.stance, Stance.CHANGES)
        and (report.result, report.note) == (last.result, last.note)
    )


def _check(standing: Standing, report: BattleReport, seen: int, access: Access) -> None:
    for later in standing.reports[seen:]:
        # Allies may confirm side by side: neither changes what the other agreed to.
        if {later.stance, report.stance} != {Stance.CONFIRMS} or later.nation == report.nation:
            name = access.world.name(Nation, later.nation)
            raise TooLate(f"{name} {later.get_stance_display()} after you opened this page.")
    if report.stance not in standing.stances(report.nation):
        offered = listed((f"“{one.value}”" for one in standing.stances(report.nation)), "or")
        raise Refusal(f"As the battle stands, your report can only be one that {offered}.")
    if report.stance == Stance.CONFIRMS and (kind := fighting_of(access.campaign).verdict):
        theirs, own = reported(standing).get("verdict", {}), report.result["verdict"]
        for name, declared in kind.inputs.items():
            if own[name] != theirs.get(name, declared.default):
                reason = f"“{declared.label}” is not as it was reported. Match it, or dispute it."
                raise Refusal(reason)
    if report.stance == Stance.DISPUTES and not report.note:
        raise Refusal("Say in the note what you dispute.")
    if sum(one.nation == report.nation for one in standing.reports) >= MOST_REPORTS:
        raise Refusal(f"A battle takes at most {MOST_REPORTS} reports of yours. Ask the GM.")


def file_report(
    access: Access, forces: Forces[Unit], stance: str, result: BattleResult, note: str, seen: int
) -> bool:
    """`seen` is the number of reports that the page showed. The same one again changes nothing."""
    battle, nation = forces.battle, forces.nation
    with store.locked(access.campaign.pk) as campaign:
        standing = standing_of(campaign, battle)
        if not standing.stances(nation):
            raise TooLate("The GM has settled this battle.")
        report = BattleReport(
            campaign=campaign,
            battle=battle.key,
            number=standing.number + 1,
            nation=nation,
            stance=stance,
            result=result,
            lost=reconcile(forces, result).lost_by(nation),
            note=note,
            author=access.user,
        )
        if _is_repeat(standing, report):
            return False
        _check(standing, report, seen, access)
        report.save()
        if not standing.reports:
            store.count_input(campaign)  # A draft made before it takes the battle for unplayed.
        name = access.world.name(Nation, nation)
        log(campaign, access.user, f"{battle.name}: {name} {report.get_stance_display()}.")
        announce(campaign, standing_of(campaign, battle))
    return True


def troubles(world: World, result: BattleResult, found: Reconciliation[Unit]) -> list[str]:
    """Why a result that was sound when it was given no longer is."""
    fighting, reasons = fighting_of(world), [text for _, text in found.problems]
    forms = [(fighting.aftermath, *said) for said in result.get("aftermath", {}).items()]
    for kind, nation, values in [(fighting.verdict, GM, result.get("verdict")), *forms]:
        try:
            if kind and values is not None:
                kind(world, nation, values)
        except Refusal as refusal:
            reasons.append(refusal.reason)
    return reasons


def accept(
    access: Access, battle: Battle, code: str, result: BattleResult | None, seen: int
) -> bool:
    """With no result, the one that the players agreed on. False if it was accepted already."""
    with store.locked(access.campaign.pk) as campaign:
        standing = standing_of(campaign, battle)
        if seen != standing.number:
            raise TooLate("The players' reports have changed since you opened that page.")
        if result is None:
            result = reported(standing)
            if not standing.agreed:
                raise TooLate("The players have not agreed on a result.")
            if standing.accepted and standing.accepted.answer != result:
                raise TooLate("Another result has been accepted since you opened that page.")
        forces = forces_of(campaign, battle)
        for trouble in troubles(forces.world, result, reconcile(forces, result)):
            raise TooLate(f"The forces have changed since that result was given. {trouble}")
        title = f"The result of {battle.name}."
        return rulings.hand_in(campaign.pk, code, battle.key, title, dict(result), access.user)
