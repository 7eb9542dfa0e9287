"""Where a webhook may point. A GM must not reach, through the site, what only the site can."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from socket import SOCK_STREAM, getaddrinfo
from typing import Self
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError

PORTS = {"http": 80, "https": 443}
GLOBAL_UNICAST = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
OF_PROTOCOLS = ip_network("192.0.0.0/24")
"""Older releases of Python take most of it for global."""


def _meant(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one only carries."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _require_allowed(given: IPv4Address | IPv6Address) -> None:
    address = _meant(given)
    if isinstance(address, IPv6Address):
        usual = address in GLOBAL_UNICAST
    else:
        usual = not (address.is_multicast or address in OF_PROTOCOLS)
    allowed = any(address in network for network in settings.WEBHOOK_NETWORKS)
    if not (allowed or (usual and address.is_global)):
        raise ValidationError(
            "That is not an address on the public internet. "
            "The site's owner can allow it in WEBHOOK_NETWORKS."
        )


@dataclass(frozen=True)
class Target:
    secure: bool
    host: str
    port: int
    path: str

    @classmethod
    def of(cls, url: str) -> Self:
        """Raises ValidationError. It looks no name up."""
        try:
            parts = urlsplit(url)
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise ValidationError("That cannot be read as an address.") from None
        if parts.scheme not in PORTS or not re.fullmatch(r"[\w.:-]+", host) or port == 0:
            raise ValidationError("Give a whole address, like https://example.org/hook.")
        if "@" in parts.netloc:
            raise ValidationError("Leave the name and password out. Each call is signed instead.")
        path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        if not re.fullmatch("[!-~]+", path):
            raise ValidationError("Percent-encode its spaces and accents, as a browser does.")
        with suppress(ValueError):
            _require_allowed(ip_address(host))
        return cls(parts.scheme == "https", host, port or PORTS[parts.scheme], path)

    def addresses(self) -> list[str]:
        """Those of its host just now, each checked. Connect to these, and never to the name."""
        found = getaddrinfo(self.host, self.port, type=SOCK_STREAM)
        addresses = list(dict.fromkeys(str(one[4][0]) for one in found))
        for address in addresses:
            _require_allowed(ip_address(address))
        return addresses
