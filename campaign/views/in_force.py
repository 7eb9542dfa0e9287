"""The figures in force: every setting, what the GM has changed, and what is coming."""

from typing import Any, NamedTuple

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.engine.house_rules import Change, changes
from campaign.engine.recurring import terms
from campaign.engine.settings import Setting
from campaign.engine.world import World
from campaign.models import HouseResource, Recurring
from campaign.views.seated import Request, page, seated


class InForce(NamedTuple):
    name: str
    setting: Setting[Any]
    cells: dict[str, str]
    changed: bool
    changes: list[Change]


def in_force(world: World) -> dict[str, Any]:
    """What the players' page and the desk's both show."""
    settings, known = world.settings, changes(world)
    by_setting: dict[str, list[Change]] = {}
    for change in known:
        by_setting.setdefault(change.setting, []).append(change)
    return {
        "figures": [
            InForce(
                name,
                setting,
                settings.cells(name),
                getattr(settings, name) != setting.default,
                by_setting.get(name, []),
            )
            for name, setting in settings.declared().items()
        ],
        "planned": [change for change in known if change.is_planned(world)],
        "made": [change for change in reversed(known) if not change.is_planned(world)],
    }


@require_safe
@seated
def figures(request: Request, access: Access) -> HttpResponse:
    world = access.world
    return page(
        request,
        "house/figures.html",
        access,
        resources=world.all(HouseResource),
        recurring=[(item, terms(world, item)) for item in world.all(Recurring)],
        **in_force(world),
    )
