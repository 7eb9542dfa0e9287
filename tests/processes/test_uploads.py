"""The limits on a request's size, through a live `warledger serve`."""

from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from urllib.error import HTTPError

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from campaign.importing.limits import MEGABYTE
from campaign.request_sizes import ORDINARY, WITH_PERMIT
from tests.processes.running import PATIENCE, demo_site
from tests.processes.visitor import Forms, Visitor

RESTORE = "/admin/restore/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with demo_site(tmp_path_factory.mktemp("home")) as started:
        yield started


def signed_in(site, name):
    return Visitor(site.url, name, site.sign_ins[name][0])


def announced(site, path, headers, start=b""):
    """The reply to a request whose body never ends. A server that waits for it gives none."""
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE)) as connection:
        connection.request("POST", path, start, headers)
        reply = connection.getresponse()
        assert reply.will_close
        return reply.status, reply.read().decode()


def upload(visitor, page, name, megabytes):
    """Send a file of zeros with the page's form for files."""
    visitor.visit(page)
    forms = Forms(visitor.page).found
    [(action, values, field)] = (
        (action, values, field)
        for action, values in forms
        for field in {"file", "files"} & {*values}
    )
    file = BytesIO(bytes(int(megabytes * MEGABYTE)))
    file.name = name
    body = encode_multipart(BOUNDARY, values | {field: file})
    try:
        return visitor.visit(action, body, {"Content-Type": MULTIPART_CONTENT})
    except HTTPError as refusal:
        return refusal.read().decode()


@pytest.mark.parametrize(
    "path", ["/sign-in/", RESTORE, f"{RESTORE}?permit=backup", "/api/v1/campaigns/demo/rulings/"]
)
def test_a_large_body_is_refused_in_words_before_any_of_it_is_sent(site, path):
    status, text = announced(site, path, {"Content-Length": ORDINARY + 1})
    assert status == 413 and "No upload may be over 20 MB" in text


def test_a_body_in_chunks_is_cut_off_at_the_same_size(site):
    start = b"%x\r\n" % WITH_PERMIT
    start += bytes(ORDINARY + 1 - len(start))
    assert announced(site, "/sign-in/", {"Transfer-Encoding": "chunked"}, start)[0] == 413


@pytest.mark.parametrize("page", [RESTORE, "/admin/import/"])
def test_the_desks_forms_take_a_larger_backup_but_not_one_past_its_own_limit(site, page):
    gm = signed_in(site, "gm")
    assert "war.zip: It is damaged" in upload(gm, page, "war.zip", 22)
    [action] = (action for action, _ in Forms(gm.visit(page)).found if "permit" in action)
    path = page + action.removeprefix(page)
    assert announced(site, path, {"Content-Length": WITH_PERMIT + 1})[0] == 413


def test_a_file_past_its_own_forms_limit_is_told_that_limit(site):
    page = "/campaigns/demo/nations/france/orders/rows/"
    assert "It is over 2 MB" in upload(signed_in(site, "france"), page, "orders.csv", 19)
    assert "It is over 20 MB" in upload(signed_in(site, "gm"), "/admin/import/", "war.csv", 22)
