"""A GM and players who use the API, and send a request again until it is answered."""

import json
import time
import uuid
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection, HTTPException
from threading import Barrier, Event

from tests.processes.drill.sites import NATIONS, SLUG
from tests.processes.running import PATIENCE

PUBLISHERS = 20
LATE_ORDERS = 2
RUNS = "SELECT runs FROM campaign_draft"
STEPS = ("ordering", "closing", "resolving", "running", "publishing", "mailing")


class Table:
    def __init__(self, site, chance):
        self.site, self.chance = site, chance
        self.saved = {}
        """By turn and nation, the orders that were acknowledged."""
        self.tally = Counter()
        self._took = defaultdict(lambda: 0.2, running=0, mailing=0.05)

    def ask(self, seat, method, path, **body):
        """The status, the reply, and whether it had to be sent more than once."""
        headers = {
            "Authorization": f"Bearer {self.site.tokens[seat]}",
            "Content-Type": "application/json",
        }
        if path.endswith("/orders/"):
            headers["Idempotency-Key"] = str(uuid.uuid4())
        lost = []

        def answered():
            try:
                with closing(HTTPConnection("127.0.0.1", self.site.port, PATIENCE)) as line:
                    sent = json.dumps(body).encode() if body else None
                    line.request(method, f"/api/v1/campaigns/{SLUG}/{path}", sent, headers)
                    reply = line.getresponse()
                    if reply.status != 503:
                        return reply.status, json.loads(reply.read())
            except (ConnectionError, HTTPException, json.JSONDecodeError) as error:
                lost.append(error)
            else:
                lost.append(503)

        answered.__qualname__ = f"{method} {path}"
        status, reply = self.site.wait_for(answered)
        assert status < 500, f"{method} {path}: {reply}"
        self.tally["requests sent again"] += bool(lost)
        return status, reply, bool(lost)

    def gm(self, method, path, **body):
        status, reply, _ = self.ask("gm", method, path, **body)
        assert status < 300, f"{method} {path}: {reply}"
        return reply

    def play(self, turn, fault, step):
        """One turn, with the fault at a random point of the step."""
        point, head_start, by_clock = self.chance.random(), self.chance.random(), turn % 3 == 2
        print(f"{datetime.now(UTC):%T} Turn {turn}: {fault or 'no fault'} while {step}", flush=True)
        self._begun, over = {name: Event() for name in STEPS}, Event()

        def strike():
            self._begun[step].wait()
            time.sleep(point * min(self._took[step], 1))
            with self.site.faults[fault]() if fault else nullcontext():
                over.wait()

        with ThreadPoolExecutor(PUBLISHERS + 1) as self._pool:
            struck = self._pool.submit(strike)
            try:
                self._turn(turn, by_clock, head_start)
            finally:
                for event in (*self._begun.values(), over):
                    event.set()
            struck.result()
        self.tally[fault or "turns with no fault"] += 1

    @contextmanager
    def _step(self, name):
        self._begun[name].set()
        start = time.monotonic()
        yield
        self._took[name] = time.monotonic() - start

    def _turn(self, turn, by_clock, head_start):
        campaign = self.gm("GET", "")
        assert (campaign["turn"], campaign["status"]) == (turn, "open")
        stage = campaign["stage"]
        self.saved |= {(turn, nation): [] for nation in NATIONS}
        with self._step("ordering"):
            assert all(self._pool.map(lambda nation: self._order(turn, stage, nation), NATIONS))
        with self._step("closing"):
            closed = self._pool.submit(self._close, stage, by_clock, head_start)
            list(self._pool.map(lambda nation: self._order_late(turn, stage, nation), NATIONS))
            closed.result()
        with self._step("resolving"):
            draft = self._review(stage)
        self._begun["running"].set()  # If the runs were too quick to be seen.
        with self._step("publishing"):
            self._publish(draft)

    def _order(self, turn, stage, nation):
        """A request to the GM, since its words come back in the report."""
        text = f"order-{turn}-{nation}-{len(self.saved[turn, nation])}"
        order = {"stage": stage, "type": "request", "values": {"text": text}}
        status, reply, _ = self.ask(nation, "POST", f"nations/{nation}/sheet/orders/", **order)
        assert status in (201, 409), reply
        if status == 201:
            self.saved[turn, nation].append(text)
        self.tally["orders saved" if status == 201 else "orders too late"] += 1
        return status == 201

    def _order_late(self, turn, stage, nation):
        return all(self._order(turn, stage, nation) for _ in range(LATE_ORDERS))

    def _close(self, stage, by_clock, head_start):
        """By a deadline that is about to pass, or by the GM if it has passed on the way."""
        wait = head_start * LATE_ORDERS * min(self._took["ordering"], 1)
        deadline = (datetime.now(UTC) + timedelta(seconds=wait + 0.1)).isoformat()
        if (
            by_clock
            and self.ask("gm", "PUT", "deadline/", stage=stage, deadline=deadline)[0] == 200
        ):
            self.tally["windows closed by the clock"] += 1
        else:
            time.sleep(wait)
            self.gm("POST", "draft/", stage=stage)

    def _made(self):
        status, draft, _ = self.ask("gm", "GET", "draft/")
        if draft.get("status") == "running":
            self._begun["running"].set()
        if status == 200 and draft["status"] not in ("queued", "running"):
            self.tally["runs taken up again"] += self.site.query(RUNS)[0][0] - 1
            return draft
        return None

    def _review(self, stage):
        """The GM grants a point for each request, and never asks again for a run that is lost."""
        draft = self.site.wait_for(self._made)
        assert (draft["status"], draft["current"]) == ("asking", True), draft
        for question in draft["questions"]:
            grant = {f"production_points:{question['nation']}:weaponry": 1}
            answer = {"key": question["key"], "values": {"reply": "Granted.", "effects": grant}}
            self.gm("POST", "draft/answers/", draft=draft["number"], **answer)
        self.gm("POST", "draft/", stage=stage)
        draft = self.site.wait_for(self._made)
        assert (draft["status"], draft["current"]) == ("ready", True), draft
        return draft["number"]

    def _publish(self, draft):
        together = Barrier(PUBLISHERS)

        def publish(_):
            together.wait()
            status, _, again = self.ask("gm", "POST", "draft/publish/", draft=draft)
            self._begun["mailing"].set()
            return status, again

        statuses, again = zip(*self._pool.map(publish, range(PUBLISHERS)), strict=True)
        once = {200: 1, 409: PUBLISHERS - 1}
        reply_lost = any(again) and set(statuses) == {409}
        assert Counter(statuses) == once or reply_lost, statuses
