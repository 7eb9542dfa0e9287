"""The drill's campaign. `warledger shell` runs this on the drill's own site."""

import json

from django.contrib.auth.models import User

from campaign.importing.positions import read_position
from campaign.management.base import migrate
from campaign.models import Seat
from campaign.stages import start_campaign

TABLES = {
    "campaign": "ruleset,turn\nweltkrieg,August 1914",
    "nations": "key,name,colour,side\n"
    "germany,Germany,#4d5560,central\n"
    "france,France,#2456a6,entente",
}


def start(slug, nations):
    """Prints each seat's token."""
    migrate()
    users = {
        name: User.objects.create(username=name, email=f"{name}@players.invalid")
        for name in ("gm", *nations)
    }
    position = read_position(TABLES, house_rules={"last_month": "December 1999"})
    campaign = start_campaign(position, users["gm"], slug=slug, name="Drill", caretaking="nobody")
    for nation in nations:
        Seat.objects.create(campaign=campaign, user=users[nation], nations=[nation])
    print(json.dumps({seat.user.username: seat.issue_token() for seat in campaign.seats.all()}))
