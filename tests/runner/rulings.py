"""Plays the GM: resolves the turn, types in its dice, and answers its questions."""

from django.core.exceptions import ValidationError

from campaign import drafts, rulings, store
from campaign.engine.forms import read_values
from campaign.engine.questions import QUESTIONS
from campaign.models import Draft
from tests.runner.matching import expect_equal, expect_words, number, says
from tests.runner.orders import typed_values
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import require_known, texts


def _run(campaign):
    draft = drafts.request_draft(campaign.pk, campaign.stage.code)
    drafts.run(draft.pk)
    draft.refresh_from_db()
    if draft.status == Draft.Status.FAILED:
        raise CaseFailed(f"The turn could not be resolved: {draft.failure}")
    return draft, drafts.contents(draft)["result"]


def _paired(said, questions):
    """Each question of the case, with the first that fits it and that no earlier one took."""
    left = list(questions)
    for wanted in said:
        require_known(wanted["rule"], {kind.rule for kind in QUESTIONS.values()}, "question on")
        fits = (q for q in left if q["rule"] == wanted["rule"])
        asked = next((q for q in fits if says(q["text"], wanted.get("about", ""))), None)
        if asked:
            left.remove(asked)
        yield wanted, asked


def _values(campaign, asked, values):
    kind, world = QUESTIONS[asked["type"]], store.current_world(campaign)
    try:
        return read_values(kind, world, asked["nation"], typed_values(world, kind, values))
    except ValidationError as error:
        raise Malformed(f"“{asked['text']}” cannot take that: {error.message_dict}") from None


def _answer(campaign, turn, result):
    answered = False
    for wanted, asked in _paired(turn.get("questions", ()), result["questions"]):
        if asked and "answer" in wanted and asked["answer"] is None:
            values = _values(campaign, asked, wanted["answer"])
            rulings.answer(campaign.pk, campaign.stage.code, asked, values, None)
            answered = True
    return answered


def _type_dice(campaign, turn, result):
    typed = False
    for words, faces in turn.get("dice", {}).items():
        dice = [number(face) for face in texts(faces, f"the dice for “{words}”")]
        for roll in result["rolls"]:
            if says(roll["label"], words) and not roll["typed"]:
                expect_equal(f"Dice thrown for “{roll['label']}”", len(roll["dice"]), len(dice))
                if not set(dice) <= set(range(1, roll["sides"] + 1)):
                    raise Malformed(f"The dice for “{words}” run from 1 to {roll['sides']}.")
                rulings.type_roll(campaign.pk, campaign.stage.code, roll, dice, None)
                typed = True
    return typed


def _check_questions(campaign, said, questions):
    wording = [question["text"] for question in questions]
    if not said:
        expect_words("Questions to the GM", wording, [])
    for wanted, asked in _paired(said, questions):
        if asked is None:
            about = f"{wanted['rule']} {wanted.get('about', '')}".strip()
            raise CaseFailed(f"Expected a question on {about}, but the GM was asked {wording}.")
        for name, words in wanted.get("facts", {}).items():
            require_known(name, asked["facts"], f"fact in “{asked['text']}” called")
            expect_words(f"“{asked['text']}”, {name}", [asked["facts"][name]], [words])
        if "suggests" in wanted:
            values = _values(campaign, asked, wanted["suggests"]) if wanted["suggests"] else None
            expect_equal(f"“{asked['text']}”, suggestion", asked["suggestion"], values)


def resolve(campaign, turn):
    """A draft that is ready to publish, and its result."""
    draft, result = _run(campaign)
    while _type_dice(campaign, turn, result) | _answer(campaign, turn, result):
        draft, result = _run(campaign)
    if waiting := drafts.unanswered(result):
        raise CaseFailed(f"The case must answer the GM's question “{waiting[0]['text']}”")
    if turn.get("dice"):
        expect_words("Rolls", [roll["label"] for roll in result["rolls"]], turn["dice"])
    if "questions" in turn:
        _check_questions(campaign, turn["questions"], result["questions"])
    return draft, result
