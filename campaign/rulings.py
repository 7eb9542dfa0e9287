"""The GM's answers to a draft: on its questions, its dice and results from outside."""

from __future__ import annotations

import orjson
from django.contrib.auth.models import User

from campaign import store
from campaign.drafts import contents, current
from campaign.engine.forms import Values
from campaign.engine.questions import QUESTIONS
from campaign.engine.results import Asked, Thrown
from campaign.engine.turn import result_key, roll_key
from campaign.figures import listed
from campaign.models import Campaign, Ruling
from campaign.stages import TooLate, log, require_stage

LONGEST_NOTE = 500


def answer(
    campaign_id: int, code: str, asked: Asked, values: Values, author: User | None, note: str = ""
) -> None:
    """Rule on a question. The ruling holds on every later run that finds the same facts."""
    with store.locked(campaign_id) as campaign:
        require_stage(campaign, code)
        ruling = _ruling_on(asked, values)
        ruling.note = note
        text = f"Ruled on: {asked['text']} {_in_words(campaign, asked, values)} {note}"
        record(campaign, ruling, author, text.strip())


def type_roll(
    campaign_id: int, code: str, roll: Thrown, dice: list[int], author: User | None
) -> None:
    """Use dice that were rolled at the table. With none, the app's own roll stands again."""
    key = roll_key(roll["rule"], roll["subject"])
    ruling = Ruling(key=key, question=roll["label"], facts={}, answer={"dice": dice})
    note = f"Rolled at the table: {listed(map(str, dice))}" if dice else "The app's roll stands"
    _rule(campaign_id, code, ruling, author, note)


def hand_in(
    campaign_id: int, code: str, subject: str, title: str, result: Values, author: User | None
) -> bool:
    """Accept a result from outside, for `Turn.handed_in`. The same one again changes nothing."""
    with store.locked(campaign_id) as campaign:
        earlier = require_stage(campaign, code).rulings.filter(key=result_key(subject))
        if (last := earlier.order_by("pk").last()) and last.answer == result:
            return False
        ruling = Ruling(key=result_key(subject), question=title, facts={}, answer=result)
        _rule(campaign_id, code, ruling, author, "")
    return True


def accept_suggestions(campaign_id: int, draft_id: int, author: User | None) -> int:
    """Make a ruling of each. The draft has already followed them, so it stays current."""
    with store.locked(campaign_id) as campaign:
        draft = current(campaign)
        if draft is None or draft.pk != draft_id:
            raise TooLate("Something has changed since this draft was made. Resolve again.")
        made = contents(draft)
        suggested = [
            (asked, asked["suggestion"])
            for asked in made["result"]["questions"]
            if asked["answer"] is None and asked["suggestion"] is not None
        ]
        for asked, values in suggested:
            asked["answer"] = values
            text = f"Accepted the suggestion: {asked['text']} {_in_words(campaign, asked, values)}"
            record(campaign, _ruling_on(asked, values), author, text)
        draft.inputs, draft.result = campaign.inputs, orjson.dumps(made)
        draft.save(update_fields=["inputs", "result"])
    return len(suggested)


def _ruling_on(asked: Asked, values: Values) -> Ruling:
    return Ruling(key=asked["key"], question=asked["text"], facts=asked["facts"], answer=values)


def _in_words(campaign: Campaign, asked: Asked, values: Values) -> str:
    return QUESTIONS[asked["type"]].in_words(store.current_world(campaign), values)


def _rule(campaign_id: int, code: str, ruling: Ruling, author: User | None, note: str) -> None:
    with store.locked(campaign_id) as campaign:
        require_stage(campaign, code)
        ruling.note = note
        record(campaign, ruling, author, f"Ruled on: {ruling.question} {note}".strip())


def record(campaign: Campaign, ruling: Ruling, author: User | None, text: str) -> None:
    """Under the lock: store a ruling of the open stage, and log it in these words."""
    ruling.stage, ruling.author = campaign.stage, author
    ruling.save()
    store.count_input(campaign)
    log(campaign, author, text)
