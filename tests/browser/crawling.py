"""Finds one example of each page, from the URL configuration and by following links."""

import html
import re
from collections import deque
from urllib.parse import urldefrag, urljoin, urlsplit

from django.urls import Resolver404, get_resolver, resolve

LINK = re.compile(r'<a [^>]*?href="([^"]+)"')


def _routes(patterns, prefix="/"):
    for one in patterns:
        route = prefix + str(one.pattern)
        yield from _routes(one.url_patterns, route) if hasattr(one, "url_patterns") else [route]


def addresses(slug, nation):
    """Every route that needs no more than a campaign and a nation, but for the admin's tables."""
    for route in _routes(get_resolver().url_patterns):
        path = route.replace("<slug:slug>", slug).replace("<slug:key>", nation)
        if not re.search("[<^]|^/api/|^/admin/(?!desk/)", path):
            yield path


def kind_of(url):
    """Pages of one kind share a route. The admin's tables, which are all alike, share a view."""
    match = resolve(urlsplit(url).path)
    if re.match("admin/(?!desk/)", match.route):
        return f"admin {match.func.__name__}"
    return match.route


def crawl(page, starts, wanted, seen):
    """Opens each page whose kind is not yet `seen`, and gives its address while it is open."""
    queue, tried = deque(starts), set()
    while queue:
        url = queue.popleft()
        try:
            if url in tried or not wanted(url) or kind_of(url) in seen:
                continue
        except Resolver404:
            assert page.request.get(url).ok, f"A link leads nowhere: {url}"
            continue
        tried.add(url)
        reply = page.request.get(url, max_redirects=0)
        assert reply.status < (500 if url in starts else 400), f"{reply.status} at {url}"
        if reply.status == 200 and reply.body()[:200].lstrip().lower().startswith(
            b"<!doctype html"
        ):
            seen.add(kind_of(url))
            links = (
                urldefrag(urljoin(url, html.unescape(x))).url for x in LINK.findall(reply.text())
            )
            queue += (link for link in links if link.startswith("/"))
            page.goto(url)
            yield url
