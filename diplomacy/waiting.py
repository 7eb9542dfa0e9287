"""What waits for someone in diplomacy, for the top of a nation's page and the GM's desk."""

from dataclasses import dataclass

from campaign.models import GM, Nation
from diplomacy.affairs import TO_ANSWER, Affairs
from diplomacy.messages import Postbox
from diplomacy.models import Thread


@dataclass
class Waiting:
    box: Postbox

    def threads(self) -> list[Thread]:
        return list(self.box.unread())

    def proposals(self) -> list[tuple[Nation, int]]:
        """How many wait for an answer, by nation. The GM answers for those that nobody plays."""
        box, world = self.box, self.box.access.world
        keys = sorted(box.left_to_gm - {GM}) if box.nation == GM else [box.nation]
        counts = {key: len(Affairs(world, key).by_heading.get(TO_ANSWER, ())) for key in keys}
        return [(world.get(Nation, key), count) for key, count in counts.items() if count]
