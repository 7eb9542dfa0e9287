"""A draft's questions and dice, and the GM's answers to them."""

from __future__ import annotations

from dataclasses import dataclass

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign import drafts, rulings
from campaign.access import Access
from campaign.admin.pages import desk_page, desk_part
from campaign.admin.scope import desk_of
from campaign.engine.discretion import AnswerRequest
from campaign.engine.forms import InputForm
from campaign.engine.questions import QUESTIONS
from campaign.engine.results import Asked
from campaign.figures import counted
from campaign.models import Draft
from campaign.stages import TooLate


@dataclass
class Card:
    index: int
    asked: Asked
    form: InputForm
    ruled: bool
    note: str = ""

    @property
    def open(self) -> bool:
        return not self.ruled and self.asked["suggestion"] is None

    @property
    def is_request(self) -> bool:
        return self.form.kind is AnswerRequest

    @property
    def answer(self) -> str:
        """The ruling, or else the suggestion."""
        return QUESTIONS[self.asked["type"]].in_words(self.form.world, self.form.initial)


def question_cards(access: Access, questions: list[Asked]) -> list[Card]:
    """Those that need an answer come first. A ruling made since the draft shows as made."""
    made = {ruling.key: ruling for ruling in access.campaign.stage.rulings.order_by("pk")}
    cards = []
    for index, asked in enumerate(questions):
        ruling = made.get(asked["key"])
        ruled = ruling is not None and ruling.facts == asked["facts"]
        initial = (
            ruling.answer
            if ruling and (ruled or asked["suggestion"] is None)
            else asked["suggestion"]
        )
        kind, nation = QUESTIONS[asked["type"]], asked["nation"]
        form = InputForm(kind, access.world, nation, initial=initial, prefix=f"q{index}")
        cards.append(Card(index, asked, form, ruled, ruling.note if ruling else ""))
    return sorted(cards, key=lambda card: not card.open)


def made_draft(access: Access, draft_id: int) -> Draft:
    draft = Draft.objects.filter(pk=draft_id, stage=access.campaign.stage).first()
    if draft is None or not draft.result:
        raise Http404("That draft has been published, or made again. Go back to the desk.")
    return draft


@require_POST
def answer(request: HttpRequest, slug: str, draft_id: int, index: int) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, draft = access.campaign, made_draft(access, draft_id)
    for asked in drafts.contents(draft)["result"]["questions"][index : index + 1]:
        kind = QUESTIONS[asked["type"]]
        note = request.POST.get("note", "").replace("\0", "")[: rulings.LONGEST_NOTE]
        form = InputForm(kind, access.world, asked["nation"], request.POST, prefix=f"q{index}")
        if form.is_valid():
            try:
                rulings.answer(campaign.pk, draft.stage.code, asked, form.values, access.user, note)
            except TooLate as error:
                form.add_error(None, str(error))
        card = Card(index, asked, form, form.is_valid(), note)
        if "HX-Request" in request.headers:
            return HttpResponse(desk_part(request, access, "answered", card=card, draft=draft))
        if form.errors:
            return desk_page(request, access, "question", "A question", card=card, draft=draft)
        return redirect("admin:desk", slug)
    raise Http404("The draft has no such question.")


@require_POST
def accept_suggestions(request: HttpRequest, slug: str, draft_id: int) -> HttpResponse:
    access = desk_of(request, slug)
    try:
        count = rulings.accept_suggestions(access.campaign.pk, draft_id, access.user)
        messages.success(request, f"{counted(count, 'suggestion')} accepted.")
    except TooLate as error:
        messages.error(request, str(error))
    return redirect("admin:desk", slug)


@require_POST
def type_roll(request: HttpRequest, slug: str, draft_id: int, index: int) -> HttpResponse:
    access = desk_of(request, slug)
    draft = made_draft(access, draft_id)
    for roll in drafts.contents(draft)["result"]["rolls"][index : index + 1]:
        faces = {str(face): face for face in range(1, roll["sides"] + 1)}
        words, count = request.POST.get("dice", "").replace(",", " ").split(), len(roll["dice"])
        try:
            if words and (len(words) != count or not faces.keys() >= set(words)):
                raise TooLate(f"Type {count} of the numbers 1 to {roll['sides']}, or nothing.")
            dice = [faces[word] for word in words]
            rulings.type_roll(access.campaign.pk, draft.stage.code, roll, dice, access.user)
        except TooLate as error:
            messages.error(request, str(error))
        return redirect("admin:desk", slug)
    raise Http404("The draft has no such roll.")
