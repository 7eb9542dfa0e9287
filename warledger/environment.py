"""Reads and checks the environment variables."""

import os
import sys
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ

T = TypeVar("T")
LOOPBACK = ["127.0.0.1", "localhost"]
MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def read(name: str, parse: Callable[[str], T], must_be: str) -> T | None:
    """A blank variable counts as unset. A bad one is never echoed, since it may hold a password."""
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else None
    except ValueError:
        sys.exit(f"{name} must be {must_be}.")


def port_number(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise ValueError
    return int(text)


def count(text: str) -> int:
    if not 0 < int(text) <= 10**9:
        raise ValueError
    return int(text)


def origin(text: str) -> str:
    """As a browser writes it in its Origin header."""
    url = urlsplit(text.lower().rstrip("/"))
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    if not (usual_port and url.hostname) or url.username or url.path or url.query or url.fragment:
        raise ValueError
    return url.geturl().removesuffix(f":{usual_port}") if url.port else url.geturl()


def networks(text: str) -> list[IPv4Network | IPv6Network]:
    return [ip_network(one) for one in text.replace(",", " ").split()]


def database(text: str) -> dict[str, Any]:
    if urlsplit(text).scheme not in ("postgres", "postgresql", "sqlite"):
        raise ValueError
    config: dict[str, Any] = environ.Env.db_url_config(text)
    if config["NAME"] in ("", ":memory:"):
        raise ValueError
    return config


def redis(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("redis", "rediss", "redis+socket") or url.port == 0:
        raise ValueError
    return text


def mail_server(text: str) -> dict[str, Any]:
    url = urlsplit(text.rstrip("/"))
    if url.scheme not in MAIL_PORTS or not url.hostname or url.path or url.query or url.fragment:
        raise ValueError
    if url.password and url.scheme == "smtp" and url.hostname not in LOOPBACK:
        sys.exit("EMAIL_URL would send its password unencrypted. Use smtp+tls:// or smtp+ssl://.")
    server: dict[str, Any] = environ.Env.email_url_config(text)
    return server | {"EMAIL_PORT": url.port or MAIL_PORTS[url.scheme]}
