"""Plays one turn of a Warledger campaign, with nothing but a token.

    python example_client.py http://127.0.0.1:8000 TOKEN

A player's token fills the sheets and marks them ready. A GM's resolves the turn and publishes it.
"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Seat:
    def __init__(self, site, token):
        self.root, self.token = f"{site.rstrip('/')}/api/v1/campaigns/", token
        [self.campaign] = self.ask("GET", "")
        self.root += f"{self.campaign['slug']}/"
        self.stage = self.campaign["stage"]

    def ask(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        data = json.dumps(body).encode() if body else None
        with urlopen(Request(self.root + path, data, headers, method=method), timeout=60) as reply:
            return json.load(reply)


def give_orders(seat, nation):
    """Start from the caretaker's suggestions, and drop those that the forecast refuses."""
    path = f"nations/{nation}/sheet/"
    sheet = seat.ask("GET", path)
    if sheet["blank"]:
        sheet = seat.ask("POST", f"{path}suggest/", stage=seat.stage)
    for line in sheet["lines"]:
        if line["forecast"]["status"] == "refused":
            seat.ask("DELETE", f"{path}orders/{line['number']}/?stage={seat.stage}")
    for line in seat.ask("PATCH", path, stage=seat.stage, ready=True)["lines"]:
        print(f"{nation}: {line['forecast']['text']} ({line['forecast']['status']})")


def judge(seat):
    """Resolve, take every suggested ruling, and publish."""
    draft = seat.ask("POST", "draft/", stage=seat.stage)
    while draft["status"] in ("queued", "running"):
        time.sleep(1)
        draft = seat.ask("GET", "draft/")
    if draft["status"] != "ready":
        asked = [question["text"] for question in draft["questions"] if question["open"]]
        sys.exit("\n".join(asked) or draft["failure"])
    seat.ask("POST", "draft/accept-suggestions/", draft=draft["number"])
    campaign = seat.ask("POST", "draft/publish/", draft=draft["number"])
    print(f"Published {seat.campaign['date']}. It is now {campaign['date']}.")


def play(site, token):
    seat = Seat(site, token)
    if seat.campaign["role"] == "gm":
        judge(seat)
    else:
        for nation in seat.campaign["nations"]:
            give_orders(seat, nation)


if __name__ == "__main__":
    try:
        play(*sys.argv[1:])
    except HTTPError as error:
        sys.exit(f"{error.code}: {error.read().decode()}")
