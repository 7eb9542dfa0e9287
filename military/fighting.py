"""What a ruleset says of its battles, from which their pages and the way of a result follow."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from django.urls import reverse

from campaign.engine.forms import Filled
from campaign.engine.inputs import OneOf
from campaign.engine.orders import Order
from campaign.engine.ruleset import Call, Feature, Paper
from campaign.engine.tabs import Section, Tab
from campaign.engine.world import World, names_of
from campaign.models import Campaign, Sheet
from campaign.models.state import Commander
from military.battles import briefings, open_battles
from military.fates import DESTROYED, Fate
from military.models.battles import Battle, Briefing, SaveFile
from military.models.forces import Unit
from military.packs import History, Page, plain_pack
from military.results import BattleResult, Forces
from military.standings import Standing, standings


class Side(OneOf):
    """A choice in a verdict. Its first two values stand for the battle's two sides."""

    def named(self, world: World, battle: Battle) -> dict[str, str]:
        sides = zip(self.labels, (battle.first_side, battle.second_side), strict=False)
        return self.labels | {
            key: f"{names_of(world, side)}, {self.show(world, key)}" for key, side in sides
        }


@dataclass(frozen=True)
class Fighting(Feature):
    pages = (Tab(Section.FORCES, "Battles", "battles"),)
    desk_panels = ("battles/panel.html",)
    world_panels = ("battles/world.html",)

    units: Callable[[World, Battle], Sequence[Unit]]
    """The units that fight in a battle. On a nation's view it gives those of that nation."""
    awaited: Callable[[World], Sequence[Battle]] = open_battles
    """The battles that wait for a result from the outside game."""
    verdict: type[Filled] | None = None
    """What both sides can say of how it ended, such as who won."""
    aftermath: type[Filled] | None = None
    """What each nation says for itself beyond its losses. No other is shown it."""
    open_losses: bool = False
    """Each side may read the other's losses by type."""
    check_aftermath: Callable[[Any, Mapping[str, int]], None] = lambda aftermath, lost: None
    """Refuses an aftermath that does not fit its nation's losses by type."""
    fates: Sequence[Fate] = (DESTROYED,)
    pack: Callable[[Forces[Any], History], Sequence[Page]] = plain_pack
    """The tables from which the battle is set up, for the GM or for one nation."""
    not_awaited: str = "It takes no result yet."
    """What the GM is told of an open battle that is not among the awaited."""
    entering: Callable[[Battle], Mapping[str, str]] | None = None
    """Where its result is a line of the GM's sheet instead: the `type` and values that begin it."""
    assigning: type[Order] | None = None
    """The order by which a team names the `player` of a `battle`."""
    make_up: Callable[[World, Battle, Random], BattleResult] | None = None
    """For simulations, in which nobody plays the battles."""

    def assigned(self, campaign: Campaign, world: World, nation: str) -> dict[str, str]:
        """By battle, whom a team's sheet now names to play it. The last such line counts."""
        if self.assigning is None:
            return {}
        sheets = Sheet.objects.filter(stage=campaign.stage, nation=nation)
        lines = (line for sheet in sheets for line in sheet.lines)
        given = (line["values"] for line in lines if line["type"] == self.assigning.name)
        return {values["battle"]: world.mention(Commander, values["player"]) for values in given}

    def newest_saves(self, campaign: Campaign, world: World) -> dict[str, SaveFile]:
        """By open battle, without the bytes."""
        keys = [battle.key for battle in open_battles(world)]
        files = SaveFile.objects.filter(campaign=campaign, battle__in=keys).defer("content")
        return {save.battle: save for save in files.order_by("number")}

    def forces(self, world: World, battle: Battle, nation: str = "") -> Forces[Unit]:
        """All of them, or one nation's on its own view."""
        units = [unit for unit in self.units(world, battle) if nation in ("", unit.nation)]
        fates = [fate for fate in self.fates if not (nation and fate.by_gm)]
        return Forces(world, battle, units, nation, fates)

    def under_way(self, world: World) -> list[Battle]:
        return open_battles(world)

    def standings(self, campaign: Campaign, world: World) -> list[Standing]:
        return standings(campaign, open_battles(world), self.awaited(world))

    def unaccepted(self, campaign: Campaign, world: World) -> list[str]:
        found = self.standings(campaign, world)
        return [one.battle.key for one in found if one.reports and not one.accepted]

    def calls(self, campaign: Campaign, world: World, nation: str) -> Iterator[Call]:
        own = [battle for battle in self.awaited(world) if nation in battle.owners()]
        found = standings(campaign, own, own) if own else []
        due = [one for one in found if nation in one.waits_for and not one.accepted]
        for one in due:
            if one.version:
                said = f"{names_of(world, [one.version.nation])} {one.version.get_stance_display()}"
                address = reverse("battle-report", args=[campaign.slug, nation, one.battle.key])
                yield Call(f"{one.battle.name}: {said}.", "Confirm or dispute", address)
        if unplayed := [one.battle.name for one in due if not one.reports]:
            what = f"{len(unplayed)} battles wait" if unplayed[1:] else f"{unplayed[0]} waits"
            address = reverse("battles", args=[campaign.slug, nation])
            yield Call(f"{what} to be played and reported.", "Open your battles", address)

    def made_up_results(self, world: World, chance: Random) -> dict[str, dict[str, Any]]:
        if self.make_up is None:
            return {}
        return {one.key: dict(self.make_up(world, one, chance)) for one in self.awaited(world)}

    def papers(self, before: World, view: World, nation: str) -> Iterator[Paper]:
        """The whole briefing of each open battle about which there is something new."""
        for battle in open_battles(view):
            parts = briefings(view, battle, nation)
            earlier = (before.find(Briefing, part.key) for part in parts)
            if [old and old.text for old in earlier] != [part.text for part in parts]:
                yield Paper(
                    title=f"Briefing: {battle.name}",
                    parts=[{"heading": part.name, "text": part.text} for part in parts],
                )
