"""What a reply holds: its text for comparing, its links and its forms."""

import html
import re
from io import BytesIO
from urllib.parse import urlencode, urljoin
from zipfile import ZipFile

FRESH_EACH_TIME = (re.compile(r"""nonce(="|-)[^"']*"""), re.compile(r'token" value="[^"]*'))
CONTROL = re.compile(r"<(input|textarea|button)\b([^>]*)>|<select\b([^>]*)>(.*?)</select>", re.S)


def unpacked(content):
    """A file as text. A workbook is without the time of its making."""
    if content.startswith(b"PK"):
        packed = ZipFile(BytesIO(content))
        content = b"".join(
            packed.read(name) for name in packed.namelist() if "docProps" not in name
        )
    return content.decode(errors="replace")


def whole(reply):
    """Its status, headers and body."""
    body, headers = reply.getvalue(), dict(reply.headers)
    headers.pop("Expires", None)
    if body.startswith(b"PK"):
        headers.pop("Content-Length", None)
    text = f"{reply.status_code} {headers}\n{unpacked(body)}"
    for pattern in FRESH_EACH_TIME:
        text = pattern.sub("", text)
    return text


def _attributes(text):
    return {name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', text)}


def _filled_in(form):
    """As by someone who takes the first of every choice. Also gives the named buttons."""
    fields, buttons = {}, []
    for tag, attributes, select, options in CONTROL.findall(form):
        given = _attributes(attributes or select)
        name, kind = given.get("name"), given.get("type")
        if not name or kind == "file" or name.startswith("csrf"):
            continue
        if tag == "button":
            buttons.append({name: given.get("value", "")})
        elif select:
            offered = re.findall(r'value="([^"]+)"', options)
            fields.setdefault(name, html.unescape(offered[0]) if offered else "")
        elif kind == "hidden":
            fields.setdefault(name, given.get("value", ""))
        else:
            fields.setdefault(name, given.get("value") or "1")
    return fields, buttons


def forms(url, page):
    """The method, address and data of each form, once for each of its buttons."""
    for attributes, inside in re.findall(r"<form\b([^>]*)>(.*?)</form>", page, re.S):
        given, (fields, buttons) = _attributes(attributes), _filled_in(inside)
        target = urljoin(url, given.get("action", "")).partition("#")[0]
        for button in buttons or [{}]:
            yield given.get("method", "get").lower(), target, fields | button


def links(url, page):
    """Those with a query, which no route tells of."""
    for link in re.findall(r'(?:href|hx-get|src)="([^"#]*\?[^"#]*)', page):
        yield urljoin(url, html.unescape(link))
    for method, target, data in forms(url, page):
        if method == "get":
            yield f"{target.partition('?')[0]}?{urlencode(data)}"
