"""What a ruleset says of its diplomacy, from which the pages and a part of each report follow."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.access import Access
from campaign.engine.ruleset import Feature, Paper
from campaign.engine.tabs import Section, Tab
from campaign.engine.world import World
from diplomacy.affairs import Affairs
from diplomacy.intelligence import Agents
from diplomacy.messages import Postbox
from diplomacy.sides import Sides
from diplomacy.waiting import Waiting
from diplomacy.wares import Market


@dataclass(frozen=True, kw_only=True)
class Diplomacy(Feature, Market, Agents, Sides):
    pages = (
        Tab(Section.DIPLOMACY, "Messages", "messages"),
        Tab(Section.DIPLOMACY, "Treaties and deals", "deals"),
        Tab(Section.DIPLOMACY, "Dossier", "dossier"),
    )
    desk_panels = ("diplomacy/desk_panel.html",)
    nation_panels = ("diplomacy/nation_panel.html",)

    def waiting(self, access: Access, nation: str) -> Waiting:
        return Waiting(Postbox(access, nation))

    def papers(self, before: World, view: World, nation: str) -> Iterator[Paper]:
        if parts := list(Affairs(view, nation).passages()):
            yield Paper(title="Diplomacy", parts=parts)
