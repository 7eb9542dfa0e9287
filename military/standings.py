"""How far a battle's result has come, from the players' reports to the GM's acceptance."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from campaign.engine.turn import result_key
from campaign.models import Campaign, Ruling
from military.models.battles import Battle, BattleReport

Stance = BattleReport.Stance


@dataclass(frozen=True)
class Standing:
    """Any report but a confirmation is a new version, which every other nation must confirm."""

    battle: Battle
    awaited: bool
    reports: Sequence[BattleReport]
    """Oldest first."""
    accepted: Ruling | None

    @property
    def number(self) -> int:
        return len(self.reports)

    @cached_property
    def version(self) -> BattleReport | None:
        """The report that is there to be confirmed."""
        return next((one for one in reversed(self.reports) if one.stance != Stance.CONFIRMS), None)

    @cached_property
    def latest(self) -> dict[str, BattleReport]:
        """What each nation last said."""
        return {one.nation: one for one in self.reports if one.nation in self.battle.owners()}

    @cached_property
    def waits_for(self) -> list[str]:
        """The nations that have not put their name to the version."""
        since = self.reports[self.version.number - 1 :] if self.version else ()
        agreeing = {report.nation for report in since}
        return [nation for nation in self.battle.owners() if nation not in agreeing]

    @property
    def agreed(self) -> bool:
        return bool(self.reports) and not self.waits_for

    @property
    def disputed(self) -> bool:
        """A dispute lasts until all have agreed on one version."""
        if not self.reports or self.agreed:
            return False
        earlier = Standing(self.battle, self.awaited, self.reports[:-1], None)
        return self.reports[-1].stance == Stance.DISPUTES or earlier.disputed

    @property
    def state(self) -> str:
        if self.accepted:
            return "accepted"
        if self.agreed:
            return "confirmed"
        if self.disputed:
            return "disputed"
        return "reported" if self.reports else "awaited"

    def stances(self, nation: str) -> list[Stance]:
        """What a nation can do now."""
        if self.accepted or not self.awaited:
            return []
        if not self.reports:
            return [Stance.REPORTS]
        first = Stance.CONFIRMS if nation in self.waits_for else Stance.CHANGES
        return [first, Stance.DISPUTES] if self.latest.keys() - {nation} else [first]


def standings(
    campaign: Campaign, battles: Sequence[Battle], awaited: Sequence[Battle]
) -> list[Standing]:
    keys, waiting = [battle.key for battle in battles], {battle.key for battle in awaited}
    reports = BattleReport.objects.filter(campaign=campaign, battle__in=keys).order_by("number")
    rulings = campaign.stage.rulings.filter(key__in=map(result_key, keys)).order_by("pk")
    accepted = {ruling.key: ruling for ruling in rulings}
    return [
        Standing(
            battle,
            battle.key in waiting,
            [report for report in reports if report.battle == battle.key],
            accepted.get(result_key(battle.key)),
        )
        for battle in battles
    ]
