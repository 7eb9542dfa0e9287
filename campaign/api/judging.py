"""The GM's draft, from resolving to publishing."""

from typing import Any, TypedDict

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import caretaker, drafts, rulings
from campaign.access import Access
from campaign.admin.review import changes, drafted_report
from campaign.admin.rulings import Card, question_cards
from campaign.api import shapes
from campaign.api.access import endpoint
from campaign.api.asking import ForStage, Given, desk_of, read_body, values_for
from campaign.api.clock import CAMPAIGN, WHEN, read_deadline
from campaign.api.reading import campaign_of
from campaign.api.shapes import schema, shaped
from campaign.engine.questions import QUESTIONS
from campaign.engine.results import News, Outcome, Thrown
from campaign.models import Draft as StoredDraft
from campaign.publishing import publish as publish_draft
from campaign.reports.document import Document
from campaign.reports.layouts import as_text
from campaign.spelling import near
from campaign.stages import TooLate
from campaign.waking import wake


class Question(TypedDict):
    key: str
    nation: str
    text: str
    help: str
    rule: str
    facts: dict[str, str]
    fields: list[shapes.Field]
    suggestion: dict[str, Any] | None
    answer: dict[str, Any] | None
    note: str
    open: bool


class Draft(TypedDict):
    number: int
    stage: str
    status: StoredDraft.Status
    current: bool
    phases_done: int
    failure: str
    questions: list[Question]
    exceptions: dict[str, list[Outcome]]
    large_changes: dict[str, list[str]]
    rolls: list[Thrown]
    news: list[News]
    reports: list[str]


DRAFT = schema(Draft)


def _question(card: Card) -> Question:
    asked, form = card.asked, card.form
    return Question(
        key=asked["key"],
        nation=asked["nation"],
        text=asked["text"],
        help=form.explanation(),
        rule=asked["rule"],
        facts=asked["facts"],
        fields=shapes.fields_of(form.kind, form.command),
        suggestion=asked["suggestion"],
        answer=dict(form.initial) if card.ruled else None,
        note=card.note,
        open=card.open,
    )


def _stored(access: Access) -> StoredDraft:
    for draft in StoredDraft.objects.filter(stage=access.campaign.stage):
        return draft
    raise Http404("There is no draft. Resolve first.")


def _draft(access: Access, status: int = 200) -> Response:
    draft, campaign = _stored(access), access.campaign
    shown = Draft(
        number=draft.pk,
        stage=campaign.stage.code,
        status=StoredDraft.Status(draft.status),
        current=drafts.is_current(draft, campaign),
        phases_done=draft.phases_done,
        failure=draft.failure,
        questions=[],
        exceptions={},
        large_changes={},
        rolls=[],
        news=[],
        reports=[],
    )
    if draft.result:
        made = drafts.contents(draft)
        result = made["result"]
        shown["questions"] = [
            _question(card) for card in question_cards(access, result["questions"])
        ]
        for key, ended in result["outcomes"].items():
            if short := [outcome for outcome in ended if outcome["reason"]]:
                shown["exceptions"][key] = short
        shown["large_changes"], shown["reports"] = made["large"], list(made["reports"])
        shown["rolls"], shown["news"] = result["rolls"], result["news"]
    return Response(shown, status)


class Resolving(ForStage):
    caretaker = serializers.BooleanField(
        default=False, help_text="Let the caretaker play the nations that have sent nothing."
    )


@extend_schema(operation_id="get_draft", methods=["GET"], responses={200: DRAFT})
@extend_schema(operation_id="resolve", methods=["POST"], request=Resolving, responses={202: DRAFT})
@endpoint(["GET", "POST"], repeatable=True)
def draft(request: Request, slug: str) -> Response:
    """A POST closes the window and queues a run. Read the draft until its `status` moves on."""
    access = desk_of(request, slug)
    if request.method != "POST":
        return _draft(access)
    pk, body = access.campaign.pk, read_body(Resolving, request)
    if body["caretaker"]:
        caretaker.cover(pk, body["stage"], access.user)
    wake("resolve", drafts.request_draft(pk, body["stage"], access.user).pk)
    return _draft(access.afresh(), 202)


class Change(TypedDict):
    table: str
    key: str
    name: str
    was: str
    will_be: str


class DraftReport(TypedDict):
    title: str
    document: Document
    text: str
    changes: list[Change]


@extend_schema(operation_id="get_draft_report", responses={200: schema(DraftReport)})
@endpoint()
def report(request: Request, slug: str, key: str) -> Response:
    """A nation's report exactly as it will be sent, and all that changes for it, secrets too."""
    access = desk_of(request, slug)
    nation, current = access.nation(key), drafts.current(access.campaign)
    if current is None:
        raise TooLate("No draft is made, or something has changed since. Resolve first.")
    made = drafts.contents(current)
    found = drafted_report(access, made, nation)
    changed = [
        Change(table=row.table().name, key=row.key, name=name, was=was, will_be=will_be)
        for row, name, was, will_be in changes(access.world, made["result"], key)
    ]
    return Response(shaped(DraftReport, found, text=as_text(found), changes=changed))


class ForDraft(Given):
    draft = serializers.IntegerField(
        min_value=1, max_value=2**31 - 1, help_text="The `number` of the draft that was read."
    )


class Answer(ForDraft):
    key = serializers.CharField(help_text="The question's.")
    values = serializers.DictField()
    note = serializers.CharField(default="", allow_blank=True, max_length=rulings.LONGEST_NOTE)


@extend_schema(operation_id="answer_question", request=Answer, responses={200: DRAFT})
@endpoint(["POST"], repeatable=True)
def answer(request: Request, slug: str) -> Response:
    """Rule on one of the draft's questions. Resolve again once all are answered."""
    access, body = desk_of(request, slug), read_body(Answer, request)
    campaign, stored = access.campaign, _stored(access)
    if stored.pk != body["draft"] or not stored.result:
        raise TooLate("That draft has been published, or made again. Read the draft again.")
    questions = {one["key"]: one for one in drafts.contents(stored)["result"]["questions"]}
    if (asked := questions.get(body["key"])) is None:
        problem = f"The draft has no such question.{near(body['key'], questions)}"
        raise ValidationError({"key": [problem]})
    values = values_for(QUESTIONS[asked["type"]], access.world, asked["nation"], body["values"])
    rulings.answer(campaign.pk, campaign.stage.code, asked, values, access.user, body["note"])
    return _draft(access.afresh())


@extend_schema(operation_id="accept_suggestions", request=ForDraft, responses={200: DRAFT})
@endpoint(["POST"], repeatable=True)
def accept_suggestions(request: Request, slug: str) -> Response:
    """Make a ruling of every suggestion that the draft has followed. It stays current."""
    access, body = desk_of(request, slug), read_body(ForDraft, request)
    rulings.accept_suggestions(access.campaign.pk, body["draft"], access.user)
    return _draft(access.afresh())


class Publishing(ForDraft):
    deadline = serializers.CharField(
        default="", help_text=f"The next one, if not the schedule's. {WHEN}"
    )


@extend_schema(operation_id="publish", request=Publishing, responses={200: CAMPAIGN})
@endpoint(["POST"], repeatable=True)
def publish(request: Request, slug: str) -> Response:
    """Publish the draft, if nothing has changed since it was made, and open the next stage."""
    access, body = desk_of(request, slug), read_body(Publishing, request)
    following = read_deadline(access, body["deadline"]) if body["deadline"] else None
    publish_draft(access.campaign.pk, body["draft"], access.user, following)
    return Response(campaign_of(access.afresh()))
