"""Fetches and authorises battles, and what goes into them."""

from collections.abc import Sequence
from functools import cache

from django.http import Http404

from campaign import store
from campaign.access import Access, feature_of
from campaign.engine.world import World
from campaign.models import GM, Campaign, Revision
from campaign.sight import Sight
from military.fighting import Fighting
from military.models.battles import Battle
from military.models.forces import Unit
from military.packs import History, Page
from military.results import Forces
from military.standings import Standing, standings


def fighting_of(game: Campaign | World) -> Fighting:
    return feature_of(game, Fighting, "battles")


def battle_of(access: Access, key: str, nation: str = "") -> Battle:
    """Only for its sides and the GM, even if everyone knows of it."""
    fighting_of(access.campaign)
    sight = Sight.of_nation(access.own_nation(nation).key) if nation else access.sight
    if (battle := access.world.find(Battle, key)) and sight.sees(battle.owners()):
        return battle
    raise Http404("No such battle is open to you.")


def standing_of(campaign: Campaign, battle: Battle) -> Standing:
    awaited = fighting_of(campaign).awaited(store.current_world(campaign))
    return standings(campaign, [battle], awaited)[0]


def view_of(campaign: Campaign, nation: str) -> World:
    return Sight.of_nation(nation or GM).view(store.current_world(campaign))


def forces_of(campaign: Campaign, battle: Battle, nation: str = "") -> Forces[Unit]:
    """A nation's come from its own view, whoever asks, so no message can name an enemy's."""
    return fighting_of(campaign).forces(view_of(campaign, nation), battle, nation)


def history_of(campaign: Campaign, nation: str) -> History:
    @cache
    def history(turn: int) -> list[World]:
        sight, revisions = Sight.of_nation(nation or GM), Revision.objects
        openings = (
            revisions.get(campaign=campaign, number=stage.opened_after)
            for stage in campaign.stages.filter(turn=turn).order_by("part")
        )
        return [sight.view(store.world_at(campaign, revision, turn)) for revision in openings]

    return history


def pack_of(campaign: Campaign, forces: Forces[Unit]) -> Sequence[Page]:
    return fighting_of(campaign).pack(forces, history_of(campaign, forces.nation))
