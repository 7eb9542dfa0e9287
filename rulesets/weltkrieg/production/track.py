"""The production track, laid out month by month."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from campaign.engine.world import World
from rulesets.weltkrieg.economy.arrivals import destination
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.models.economy import Build, Goods
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power

LEAST_MONTHS = 12


@dataclass
class Entry:
    """Builds that are alike."""

    what: str
    where: str
    """Where they would appear as the map stands. With nowhere they would be destroyed."""
    placed: bool
    """Lift needs a factory too, but goes into a pool."""
    builder: str
    """The ally that builds them, if one does."""
    paid: bool
    keys: list[str] = field(default_factory=list, compare=False)


@dataclass
class Month:
    date: str
    entries: list[Entry] = field(default_factory=list)


def calendar(view: World, nation: str, ordered: Iterable[Build]) -> list[Month]:
    """A year from now, and any later month with something due. `ordered` is not yet paid for."""
    survey = Survey(view)
    months = {view.now + n: Month(view.date(view.now + n)) for n in range(LEAST_MONTHS)}
    for build in (*view.all(Build), *ordered):
        if nation in (build.nation, build.receiver):
            due = max(view.now, build.due)
            entries = months.setdefault(due, Month(view.date(due))).entries
            entry = Entry(
                what=build.label(view),
                where=view.mention(Site, destination(survey[build.nation], build)),
                placed=build.goods != Goods.LIFT,
                builder="" if build.nation == nation else view.name(Power, build.nation),
                paid=build.key in view.rows(Build),
            )
            if entry not in entries:
                entries.append(entry)
            entries[entries.index(entry)].keys.append(build.key)
    return [months[due] for due in sorted(months)]
