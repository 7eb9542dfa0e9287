"""Both servers, sent what a TLS proxy passes on."""

from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest

from tests.processes.compose import command, on_loopback
from tests.processes.running import PATIENCE, free_port, healthy, run, started
from tests.processes.visitor import Forms

pytestmark = pytest.mark.long

HOST = "war.invalid"
PASSWORD = "a long walk to Dunkirk"
SERVERS = {"waitress": ["warledger", "serve"], "gunicorn": command("web")}


@pytest.fixture(params=SERVERS)
def port(request, tmp_path):
    first_account = "warledger createsuperuser --no-input --username gm --email gm@war.invalid"
    for step in (command("migrate"), first_account.split()):
        run(step, tmp_path, DJANGO_SUPERUSER_PASSWORD=PASSWORD).check_returncode()
    port = free_port()
    env = on_loopback(port) | {"WARLEDGER_URL": f"https://{HOST}/"}
    with started(SERVERS[request.param], tmp_path, **env) as server:
        server.wait_for(lambda: healthy(port))
        yield port


def forward(port, path, form=None, **headers):
    headers = {"Host": HOST, "X-Forwarded-Proto": "https"} | headers
    if form:
        headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
    response = connection.getresponse()
    body = response.read().decode()
    connection.close()
    cookies = SimpleCookie()
    for line in response.headers.get_all("Set-Cookie", []):
        cookies.load(line)
    return response.status, body, cookies


def test_signing_in_works_from_the_public_address_alone(port):
    _, page, cookies = forward(port, "/sign-in/")
    assert cookies["csrftoken"]["secure"]
    form = next(fields for _, fields in Forms(page).found if "password" in fields)
    form |= {"username": "gm", "password": PASSWORD}
    cookie = f"csrftoken={cookies['csrftoken'].value}"

    status, _, cookies = forward(port, "/sign-in/", form, Cookie=cookie, Origin=f"https://{HOST}")
    assert status == 302
    assert cookies["sessionid"]["secure"]

    # A server that took the request for plain HTTP would accept the first of these.
    for origin in (f"http://{HOST}", "https://other.invalid"):
        assert forward(port, "/sign-in/", form, Cookie=cookie, Origin=origin)[0] == 403
    assert forward(port, "/sign-in/", Host="other.invalid")[0] == 400
    assert forward(port, "/static/warledger.css")[0] == 200
