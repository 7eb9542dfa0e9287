"""Ways across the sea zones."""

from collections import deque

from campaign.engine.world import World
from military.models.map import SeaLane


def lane_between(world: World, one: str, other: str) -> SeaLane | None:
    return world.find(SeaLane, f"{one}:{other}") or world.find(SeaLane, f"{other}:{one}")


def routes_from(world: World, start: str) -> dict[str, list[str]]:
    """The zones entered on the shortest way to each zone in reach, nearest first.

    Of two equally short ways it takes the one with fewer straits.
    """
    lanes: dict[str, list[tuple[str, bool]]] = {}
    for lane in world.all(SeaLane):
        lanes.setdefault(lane.start, []).append((lane.end, bool(lane.strait)))
        lanes.setdefault(lane.end, []).append((lane.start, bool(lane.strait)))
    routes: dict[str, list[str]] = {start: []}
    straits, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for zone, narrow in sorted(lanes.get(here, ())):
            route, passed = [*routes[here], zone], straits[here] + narrow
            if zone not in routes:
                queue.append(zone)
            elif (len(routes[zone]), straits[zone]) <= (len(route), passed):
                continue
            routes[zone], straits[zone] = route, passed
    return routes
