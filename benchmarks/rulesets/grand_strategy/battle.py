"""Reconciling a battle's result, in a campaign of its own so that no other work is disturbed."""

from collections.abc import Iterator
from itertools import cycle, islice

from django.urls import reverse

from benchmarks.table import Table, signed_in
from benchmarks.work import Work
from campaign import simulating, store
from campaign.engine.turn import Turn
from campaign.importing.positions import read_opening
from campaign.models import Campaign
from campaign.stages import start_campaign
from diplomacy.models import War
from military.units import equip
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.forces import Icon, Unit
from rulesets.grand_strategy.scenarios.opening import scenarios, units_in

UNITS, LINES_EACH = 500, 13
ENEMIES = ("germany", "poland")


def _front(position: Turn) -> None:
    """Two armies in a theatre far from both, so that the battle holds these units and no others."""
    theatre = position.get(City, "chicago").theatre
    types = cycle(item.key for item in position.all(Equipment) if item.category not in LIFT)
    position.add(War(attacker=ENEMIES[0], defender=ENEMIES[1], began=position.now))
    changes = []
    for number, nation in enumerate(islice(cycle(ENEMIES), UNITS)):
        unit = Unit(
            key=f"timed-{number}",
            nation=nation,
            name=f"Division {number // 2}",
            code=f"Z{number}",
            icon=Icon.INFANTRY.value,
            place=position.of(City, nation)[0].key,
            theatre=theatre,
            committed=True,
        )
        changes.append((position.add(unit), dict.fromkeys(islice(types, LINES_EACH), 40)))
    equip(position, changes, "Opening position")


def _waiting(table: Table) -> Campaign:
    position = read_opening(table.campaign.ruleset)
    _front(position)
    slug = f"{table.campaign.slug}-battle"
    gm = signed_in("gm")[0]
    campaign = start_campaign(
        position, gm, slug=slug, name="A battle", secret=slug, caretaking="nobody"
    )
    return simulating.resolve_and_publish(campaign)[0]


def work(table: Table) -> Iterator[Work]:
    campaign = _waiting(table)
    world = store.current_world(campaign)
    (battle,) = scenarios(world)
    lines = [
        f"{unit.code}\t{world.name(Equipment, key)}\t{count - number % 9}"
        for number, unit in enumerate(units_in(world, battle))
        for key, count in unit.equipment.items()
    ]
    assert len(lines) == UNITS * LINES_EACH, len(lines)
    data = {"table": "\n".join(["Code\tEquipment\tLeft", *lines])}
    url = reverse("check-result", args=[campaign.slug, battle.key])

    def check() -> None:
        assert b"The result adds up" in table.gm.post(url, data).content

    yield Work("Admin: reconcile a result of 6,500 lines", check, 700, runs=10)
