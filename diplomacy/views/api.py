"""Messages over REST. The GM's box is that of the nation `gm`."""

import datetime
from functools import partial
from typing import Any, TypedDict

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api import tables
from campaign.api.access import access_of, endpoint
from campaign.api.asking import Given, read_body, values_for
from campaign.api.shapes import schema, shaped
from campaign.api.tables import Rows
from diplomacy.messages import NewThread, Postbox, Reply


class ThreadName(TypedDict):
    code: str
    subject: str
    audience: list[str]
    length: int
    unread: int
    last_at: datetime.datetime


class Message(TypedDict):
    number: int
    sender: str
    author: str
    turn: int
    sent_at: datetime.datetime
    text: str


class Thread(ThreadName):
    messages: list[Message]


THREAD = schema(Thread)


class ThreadFilter(Given):
    unread = serializers.BooleanField(default=False, help_text="Only those with unread messages.")


class NewMessage(Given):
    text = serializers.CharField()


class FirstMessage(NewMessage):
    to = serializers.ListField(child=serializers.CharField(), help_text="Keys of `addresses/`.")
    subject = serializers.CharField()


def _thread(box: Postbox, code: str, status: int = 200) -> Response:
    found = box.thread(code)
    said = [shaped(Message, one, author=box.author_of(one)) for one in box.messages(found)]
    return Response(shaped(Thread, found, messages=said), status)


@extend_schema(operation_id="list_addresses", responses={200: schema(dict[str, str])})
@endpoint()
def addresses(request: Request, slug: str, key: str) -> Response:
    """Whom this nation can write to: the GM, each nation, and sides."""
    box = Postbox(access_of(request, slug), key)
    return Response(NewThread.inputs["to"].options(box.access.world, key))


@extend_schema(operation_id="list_threads")
@tables.table(ThreadName, ThreadFilter)
def threads(request: Request, slug: str, key: str, query: dict[str, Any]) -> Rows:
    """This nation's threads, the liveliest first."""
    box = Postbox(access_of(request, slug), key)
    return Rows(box.unread() if query["unread"] else box.threads(), partial(shaped, ThreadName))


@extend_schema(operation_id="start_thread", request=FirstMessage, responses={201: THREAD})
@endpoint(["POST"])
def start(request: Request, slug: str, key: str) -> Response:
    """Begin a thread."""
    box = Postbox(access_of(request, slug), key)
    world = box.access.world
    values = values_for(NewThread, world, key, read_body(FirstMessage, request), under="")
    return _thread(box, box.start(NewThread(world, key, values)).code, 201)


@extend_schema(operation_id="get_thread", methods=["GET"], responses={200: THREAD})
@extend_schema(operation_id="reply", methods=["POST"], request=NewMessage, responses={201: THREAD})
@endpoint(["GET", "POST"])
def thread(request: Request, slug: str, key: str, code: str) -> Response:
    """A thread's messages. A POST adds one. Fetching them leaves them unread."""
    box = Postbox(access_of(request, slug), key)
    if request.method != "POST":
        return _thread(box, code)
    found, given = box.thread(code), read_body(NewMessage, request)
    box.send(found, values_for(Reply, box.access.world, key, given, under="")["text"])
    return _thread(box, code, 201)


@extend_schema(operation_id="mark_read", request=None, responses={200: THREAD})
@endpoint(["POST"], repeatable=True)
def read(request: Request, slug: str, key: str, code: str) -> Response:
    """Mark a thread as read by this person."""
    box = Postbox(access_of(request, slug), key)
    box.read(box.thread(code))
    return _thread(box, code)


urlpatterns = [
    path("nations/<slug:key>/addresses/", addresses),
    path("nations/<slug:key>/messages/", start),
    path("nations/<slug:key>/threads/", threads),
    path("nations/<slug:key>/threads/<slug:code>/", thread),
    path("nations/<slug:key>/threads/<slug:code>/read/", read),
]
