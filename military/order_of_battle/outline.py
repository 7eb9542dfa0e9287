"""Reading a list of entries as a tree."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from campaign.engine.keeping import kept
from campaign.engine.world import World
from military.order_of_battle.feature import Entry, OrderOfBattle


@dataclass
class Branch:
    entry: Entry
    above: Sequence["Branch"]
    units: int = 0
    """All that are under it, however deep."""

    @property
    def path(self) -> list["Branch"]:
        return [*self.above, self]

    @property
    def anchor(self) -> str:
        return self.entry.key or "/".join(one.entry.name for one in self.path)

    def among(self, by_key: Mapping[str, list[str]]) -> list[str]:
        """What is said of it, or of any formation that it is in."""
        said = (text for one in self.path for text in by_key.get(one.entry.key, ()))
        return list(dict.fromkeys(said))


@kept
def outline(view: World, feature: OrderOfBattle, nation: str) -> Sequence[Branch]:
    branches: list[Branch] = []
    for entry in feature.entries(view, nation):
        above = branches[-1].path[: entry.depth] if branches else []
        branches.append(Branch(entry, above))
        for leader in above:
            leader.units += not entry.leads
    return branches


def chosen(branches: Sequence[Branch], ticked: Collection[str]) -> list[str]:
    """The nation's own among what was ticked, less what a ticked formation stands for."""
    own = (branch for branch in branches if branch.entry.key and branch.entry.key in ticked)
    covered = {key for key in ticked if key}
    return [one.entry.key for one in own if covered.isdisjoint(up.entry.key for up in one.above)]
