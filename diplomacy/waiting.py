"""What waits for someone in diplomacy, for the top of a nation's page and the GM's desk."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from campaign.models import GM, Nation
from diplomacy.affairs import TO_ANSWER, Affairs
from diplomacy.messages import Postbox
from diplomacy.models import Deal, Party, Thread, Treaty

THREADS_ON_THE_DESK = 10


@dataclass
class Waiting:
    box: Postbox

    def for_gm(self) -> list[Thread]:
        """The latest unread threads that the GM should answer."""
        own = Party.objects.filter(thread=OuterRef("pk"), nation__in=self.box.left_to_gm)
        return list(self.box.unread().filter(Exists(own))[:THREADS_ON_THE_DESK])

    def proposals(self) -> list[tuple[Nation, int]]:
        """How many wait for an answer, by nation. The GM answers for those that nobody plays."""
        box, world = self.box, self.box.access.world
        if not world.rows(Treaty) and not world.rows(Deal):
            return []
        keys = sorted(box.left_to_gm - {GM}) if box.nation == GM else [box.nation]
        counts = {key: len(Affairs(world, key).by_heading.get(TO_ANSWER, ())) for key in keys}
        return [(world.get(Nation, key), count) for key, count in counts.items() if count]
