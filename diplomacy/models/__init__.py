from diplomacy.models.deals import Deal, Progress
from diplomacy.models.messages import Bookmark, Message, Party, Thread
from diplomacy.models.relations import Act, Declaration, Intelligence, Standing, Treaty, War

TABLES = (Treaty, Deal, Intelligence)
"""The tables of state that a ruleset with diplomacy lists."""

__all__ = [
    "Act",
    "Bookmark",
    "Deal",
    "Declaration",
    "Intelligence",
    "Message",
    "Party",
    "Progress",
    "Standing",
    "Thread",
    "Treaty",
    "War",
]
