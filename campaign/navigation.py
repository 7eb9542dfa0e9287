"""A campaign's two rows of tabs: its sections, and the pages of the one that is open."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.urls import reverse

from campaign.engine.registry import RULESETS
from campaign.engine.tabs import Section, Tab
from campaign.models import Campaign, Nation

FIRST = [
    Tab(Section.NATION, "Overview", "nation"),
    Tab(Section.NATION, "Reports", "reports"),
    Tab(Section.NATION, "Team", "team"),
    Tab(Section.ORDERS, "Sheet", "sheet"),
    Tab(Section.ORDERS, "What if", "what-if"),
    Tab(Section.ORDERS, "Receipts", "receipts"),
    Tab(Section.BOOKS, "Ledger", "ledger"),
    Tab(Section.BOOKS, "Timeline", "timeline"),
    Tab(Section.BOOKS, "Charts", "charts"),
    Tab(Section.BOOKS, "Compare", "compare"),
    Tab(Section.WORLD, "News", "campaign"),
    Tab(Section.WORLD, "Gazette", "gazette"),
    Tab(Section.WORLD, "Errata", "errata"),
    Tab(Section.RULES, "The rules", "rules"),
    Tab(Section.RULES, "Figures in force", "figures"),
    Tab(Section.RULES, "Dice", "dice"),
]
"""The host's pages. A ruleset's own follow them in each section."""
LAST = [Tab(Section.WORLD, "API", "token")]


class Link(NamedTuple):
    title: str
    href: str
    current: bool


@lru_cache(maxsize=2000)
def addresses(ruleset: str, slug: str, nation: str) -> dict[str, Tab]:
    pages = [*FIRST, *RULESETS[ruleset].tabs, *LAST]
    return {
        reverse(page.url_name, args=[slug, nation] if page.of_nation else [slug]): page
        for section in Section
        for page in pages
        if page.section is section and (nation or not page.of_nation)
    }


@dataclass(frozen=True)
class Navigation:
    sections: list[Link]
    pages: list[Link]

    @classmethod
    def at(cls, path: str, campaign: Campaign, nation: Nation | None) -> Navigation:
        """With no nation, only the pages of the whole campaign are offered."""
        pages = addresses(campaign.ruleset_name, campaign.slug, nation.key if nation else "")
        here = max(filter(path.startswith, pages), key=len, default=next(iter(pages)))
        open_section = pages[here].section
        sections: dict[Section, Link] = {}
        for href, page in pages.items():
            if page.section not in sections:
                title = nation.name if nation and page.section is Section.NATION else page.section
                sections[page.section] = Link(title, href, page.section is open_section)
        return cls(
            list(sections.values()),
            [
                Link(p.title, href, href == here)
                for href, p in pages.items()
                if p.section is open_section
            ],
        )
