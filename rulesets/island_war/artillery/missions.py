"""A battery's orders: the sectors that it is on call for, or the enemy guns that it seeks."""

from campaign.engine.inputs import Pick, Ranked, Shortlist, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure, listed
from rulesets.island_war.choices import any_sector, around
from rulesets.island_war.forces.roster import require_free
from rulesets.island_war.forces.strength import Strength, is_battery
from rulesets.island_war.models.forces import Activity, Force, Traction, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item, Sort
from rulesets.island_war.models.support import FireMission
from rulesets.island_war.movement.plans import bound_for
from rulesets.island_war.purchases.artillery import range_of
from rulesets.island_war.settings import book
from rulesets.island_war.support.cuts import leave_out
from rulesets.island_war.territory import distances

ON_THE_MOVE = (Activity.MARCHING, Activity.RIDING, Activity.LANDING)


def pieces_of(world: World, unit: Unit) -> Item | None:
    """A battery's entry in the price list."""
    found = Strength(world, [unit]).items(Sort.BATTERY) if is_battery(unit) else ()
    return next((item for item, _ in found), None)


def reach(world: World, battery: Unit) -> int:
    """In links."""
    item = pieces_of(world, battery)
    return range_of(world, item) * book(world).range_links if item else 0


def fires_on_the_move(world: World, battery: Unit) -> bool:
    item = pieces_of(world, battery)
    light = item is not None and item.mortar and item.calibre <= book(world).mobile_mortar
    return light or battery.traction == Traction.SELF_PROPELLED


def kill_spotters(world: World, battery: Unit, killed: int) -> str:
    killed = min(killed, battery.spotters)
    battery.spotters -= killed
    battery.radios = min(battery.radios, battery.spotters)
    return f"{battery.label(world)} lost {counted(killed, 'spotter')}, and has {battery.spotters}."


def not_a_battery(world: World, nation: str, unit: Unit) -> Refusal | None:
    return None if pieces_of(world, unit) else Refusal(f"{unit.label(world)} is not a battery.")


def _about(world: World, nation: str, unit: Unit) -> str:
    where, links = world.name(Sector, unit.place), counted(reach(world, unit), "link")
    return f"{where}, reaches {links}, {counted(unit.spotters, 'spotter')}"


def own_battery() -> Pick[Unit]:
    return Pick("Battery", Unit, not_a_battery, detail=_about)


def _in_reach(world: World, nation: str) -> dict[str, dict[str, str]]:
    batteries = filter(is_battery, world.of(Unit, nation))
    return {one.key: around(world, one.place, reach(world, one)) for one in batteries}


IN_REACH = Shortlist("battery", "In reach of where it stands", _in_reach)


class BatteryOrder(Order):
    battery: Pick[Unit]

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(map(is_battery, world.of(Unit, nation)))

    def too_far(self, world: World, start: str, targets: list[Sector]) -> str:
        """Why it cannot reach some of them, if it cannot."""
        links = reach(world, self.battery)
        near = distances(world, start, links)
        if not (beyond := [target.label(world) for target in targets if target.key not in near]):
            return ""
        limit = f"reaches {counted(links, 'link')} from" if links else "fires only within"
        return f"Out of reach: {listed(beyond)}. The battery {limit} {world.name(Sector, start)}."


class FireOrder(BatteryOrder):
    def position(self, turn: Turn) -> str:
        """Where it will fire from. The order is refused if it cannot fire at all."""
        battery, name = self.battery, self.battery.label(turn)
        if earlier := turn.find(FireMission, battery.key):
            if earlier.counter:
                reason = f"{name} fires counter-battery this turn, and so no other mission."
                raise Refusal(reason, "counter-battery")
            raise Refusal(f"An earlier line gives {name} its targets. Change that one instead.")
        end = bound_for(turn, turn.get(Force, battery.force))
        if battery.job or battery.activity == Activity.SCOUTING:
            require_free(turn, [battery], moving=False)
        moves = end != battery.place or battery.activity in ON_THE_MOVE
        if moves and not fires_on_the_move(turn, battery):
            raise Refusal(
                f"{name} moves this turn, so it cannot fire. Only self-propelled artillery and "
                f"mortars up to {figure(book(turn).mobile_mortar)} mm do both.",
                "artillery-move-or-fire",
            )
        return end

    def lay(self, turn: Turn, targets: list[str], **flags: bool) -> None:
        battery = self.battery
        battery.activity = battery.activity or Activity.FIRING.value
        turn.add(
            FireMission.make(nation=self.nation, battery=battery.key, targets=targets, **flags)
        )


class FireSupport(FireOrder):
    """Put a battery on call for this turn, to one sector for each of its spotters. It joins the
    first of them in which your side fights. Reach is counted from where it ends its move."""

    title = "Artillery support"
    rule = "artillery-targets"
    wording = ("Put {battery} on call", " for {targets}", " ({direct})")

    battery = own_battery()
    targets = Ranked(
        any_sector("Sectors, the most wanted first", shortlist=IN_REACH), required=False
    )
    direct = Tick(
        "Direct fire",
        reads="direct fire",
        help="In a battle in its own sector. It takes the place of one target.",
    )

    def check(self, world: World) -> None:
        if not (self.targets or self.direct):
            raise Refusal("Name a sector, or order direct fire.", field="targets")

    def carry_out(self, turn: Turn) -> None:
        battery, start = self.battery, self.position(turn)
        direct, faults = self.direct and battery.direct_fire, []
        if self.direct and not direct:
            reason = "Its pieces were not paid for in full, so it cannot be used for direct fire."
            faults.append(Refusal(reason, "artillery-on-map"))
        if reason := self.too_far(turn, start, self.targets):
            faults.append(Refusal(reason))
        near = distances(turn, start, reach(turn, battery))
        wanted = [target for target in self.targets if target.key in near]
        slots = max(0, battery.spotters - direct)
        if dropped := [target.label(turn) for target in wanted[slots:]]:
            has = counted(battery.spotters, "spotter") + (", one for direct fire" * direct)
            faults.append(Refusal(f"No spotter is left for {listed(dropped)}: it has {has}."))
        kept = [target.key for target in wanted[:slots]]
        leave_out(turn, faults, anything_left=bool(kept or direct))
        if direct:
            turn.note(f"Direct fire takes one slot, which leaves {slots} for targets.")
        self.lay(turn, kept, direct=direct)


class CounterBattery(FireOrder):
    """Have a battery seek out the enemy's artillery in a sector, and fire on nothing else this
    turn. The GM rules what it does, and much depends on what you know of that sector."""

    title = "Counter-battery fire"
    rule = "counter-battery"
    wording = ("Fire {battery} on enemy artillery in {target}",)

    battery = own_battery()
    target = any_sector(shortlist=IN_REACH)

    def carry_out(self, turn: Turn) -> None:
        if reason := self.too_far(turn, self.position(turn), [self.target]):
            raise Refusal(reason)
        self.lay(turn, [self.target.key], counter=True)


def cease_fire(turn: Turn) -> None:
    for mission in turn.all(FireMission):
        turn.remove(mission)
