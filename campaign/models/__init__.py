from campaign.models.campaigns import Campaign, Seat
from campaign.models.dice import OwnRoll, RevealedSeed, SeedHolder
from campaign.models.history import Act, Entry, Erratum, Notice, Report, Revision, Roll
from campaign.models.house import HouseAccount, HouseResource, Recurring, TableRule
from campaign.models.outbox import Letter
from campaign.models.people import HandOver, Invitation, Profile
from campaign.models.stages import Attachment, Draft, Line, Ruling, Sheet, Stage
from campaign.models.state import GM, Account, HouseRule, Nation, Place, Row
from campaign.models.tokens import Pull, Token, Write
from campaign.models.trials import Trial
from campaign.models.uploads import Upload, Vocabulary

__all__ = [
    "GM",
    "Account",
    "Act",
    "Attachment",
    "Campaign",
    "Draft",
    "Entry",
    "Erratum",
    "HandOver",
    "HouseAccount",
    "HouseResource",
    "HouseRule",
    "Invitation",
    "Letter",
    "Line",
    "Nation",
    "Notice",
    "OwnRoll",
    "Place",
    "Profile",
    "Pull",
    "Recurring",
    "Report",
    "RevealedSeed",
    "Revision",
    "Roll",
    "Row",
    "Ruling",
    "Seat",
    "SeedHolder",
    "Sheet",
    "Stage",
    "TableRule",
    "Token",
    "Trial",
    "Upload",
    "Vocabulary",
    "Write",
]
