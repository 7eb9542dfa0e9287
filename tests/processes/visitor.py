"""Someone who uses a running site over HTTP, through its own forms and its API."""

import json
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.processes.running import PATIENCE, wait_for


class Forms(HTMLParser):
    """A page's forms, each as its action and the values that its inputs start with."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.found.append((attrs.get("action") or "", {}))
        elif tag == "input" and self.found and "name" in attrs:
            ticked = attrs.get("type") == "checkbox" and "checked" in attrs
            if ticked or attrs.get("type") not in ("checkbox", "submit"):
                self.found[-1][1][attrs["name"]] = attrs.get("value") or ("on" if ticked else "")


class Visitor:
    def __init__(self, site, username="", password=""):
        self.url, self.page = site, ""
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        if username:
            self.visit("/sign-in/")
            self.submit("password", username=username, password=password)

    def visit(self, path, data=None, headers=None):
        request = Request(urljoin(self.url, path), data, headers or {})
        with self._opener.open(request, timeout=PATIENCE) as response:
            self.url, self.page = response.url, response.read().decode()
        return self.page

    def submit(self, mark, /, **values):
        """Send the page's form that has an input of this name, or an action that ends so."""
        forms = [(to or self.url, fields) for to, fields in Forms(self.page).found]
        chosen = [(to, fields) for to, fields in forms if mark in fields or to.endswith(mark)]
        assert chosen, self.page
        action, fields = chosen[0]
        self.visit(action, urlencode(fields | values).encode())
        assert "errorlist" not in self.page, self.page
        return self.page

    def resolve(self, slug):
        self.visit(f"/admin/desk/{slug}/")
        return self.submit("/resolve/")

    def publish_when_ready(self, slug):
        wait_for(lambda: "A worker is resolving" not in self.visit(f"/admin/desk/{slug}/"))
        return self.submit("/publish/")


def api(site, token, path):
    request = Request(f"{site}/api/v1/{path}", headers={"Authorization": f"Bearer {token}"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        return json.load(response)
