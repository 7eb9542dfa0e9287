"""Where a page stands in a campaign's navigation."""

from dataclasses import dataclass
from enum import StrEnum


class Section(StrEnum):
    NATION = "Nation"
    ORDERS = "Orders"
    BOOKS = "Books"
    FORCES = "Forces"
    DIPLOMACY = "Diplomacy"
    WORLD = "World"
    RULES = "Rules"


@dataclass(frozen=True)
class Tab:
    section: Section
    title: str
    url_name: str
    """It takes the slug and then, but for the World and the Rules, the nation."""

    @property
    def of_nation(self) -> bool:
        return self.section not in (Section.WORLD, Section.RULES)
