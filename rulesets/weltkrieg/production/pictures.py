"""The production track on the timeline, and the cost chart as a catalogue."""

from collections import Counter
from collections.abc import Iterator

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.models.state import Project
from campaign.pictures.catalogue import Catalogue, Cell, Ware
from campaign.pictures.parts import Heading, Shortcut
from campaign.pictures.timeline import Caption, Timeline
from rulesets.weltkrieg.economy.arrivals import PlaceArrival, destination
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.models.economy import Build, Goods
from rulesets.weltkrieg.models.forces import Unit, Whereabouts
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Lift
from rulesets.weltkrieg.month.economy import BUILDS
from rulesets.weltkrieg.production import builds, replacements
from rulesets.weltkrieg.production.costs import BY_THE_UNIT
from rulesets.weltkrieg.production.special_units import check_date
from rulesets.weltkrieg.settings import book

KINDS: dict[str, str] = {Goods.UNIT: "Units", Goods.SUPPLY: "Supply", Goods.LIFT: "Lift"}


class Track(Timeline):
    note = "A build appears in the special turn, at the place shown as the map now stands."
    orders = BUILDS

    def concerns(self, project: Project, nation: str) -> bool:
        return isinstance(project, Build) and nation in (project.nation, project.receiver)

    def captions(self, view: World, nation: str, projects: list[Project]) -> Iterator[Caption]:
        survey = Survey(view)
        for build in projects:
            assert isinstance(build, Build)
            where = view.mention(Site, destination(survey[build.nation], build))
            placed = bool(where) and build.goods != Goods.LIFT  # Lift goes into a pool.
            notes, shortcut = [f"At {where}."] if placed else [], None
            if build.nation != nation:
                notes.append(f"Built by {view.name(Power, build.nation)}.")
            elif placed:
                shortcut = Shortcut(PlaceArrival, {"build": build.key}, "Place")
            alert = "" if where else "Nowhere to arrive"
            yield Caption(KINDS[build.goods], " ".join(notes), alert, shortcut)


class CostChart(Catalogue):
    headings = (
        Heading("Weaponry", best="low"),
        Heading("Manpower", best="low"),
        Heading("Months", best="low"),
        Heading("Weaponry to rebuild", best="low"),
        Heading("Months to rebuild", best="low"),
    )

    def note(self, view: World, nation: str) -> str:
        return (
            "Prices and holdings are by the strength point, but by the unit for engineers and HQs. "
            "A unit's price is rounded up."
        )

    def wares(self, view: World, nation: str) -> Iterator[Ware]:
        held = Counter[str]()
        for unit in view.of(Unit, nation):
            if unit.status != Whereabouts.DEAD:
                held[unit.arm] += 1 if unit.arm in BY_THE_UNIT else unit.strength
        for arm, name in builds.UnitType().labels.items():
            try:
                check_date(view, nation, arm, 1, "", book(view).build_months[arm])
                obstacle = ""
            except Refusal as refusal:
                obstacle = refusal.reason
            shortcut = Shortcut(builds.BuildUnit, {"arm": arm})
            yield Ware(arm, str(name), "Unit", held[arm], obstacle, shortcut)
        yield Ware("rpl", "RPL", "Points", held["rpl"], "", Shortcut(replacements.BuildRpl))
        lift = Lift.of(view, nation).amount
        yield Ware("lift", "Amphibious lift", "Points", lift, "", Shortcut(builds.BuildLift))

    def cells(self, view: World, nation: str, key: str) -> dict[str, Cell]:
        figures = book(view)
        weaponry, months = figures.weaponry_costs[key], figures.rebuild_months.get(key)
        return {
            "Weaponry": weaponry,
            "Manpower": figures.manpower_costs[key],
            "Months": figures.build_months[key],
            "Weaponry to rebuild": weaponry * figures.rebuild_share if months else None,
            "Months to rebuild": months,
        }
