"""A token stands for one seat."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, PermissionDenied
from rest_framework.request import Request

from campaign.access import Access
from campaign.models import Token

WITH_SEAT = ("seat__user", "seat__campaign__latest_revision", "seat__campaign__latest_stage")


@dataclass
class Bearer:
    token: Token
    access: Access


def bearer(request: Request) -> Bearer:
    found: object = request.auth
    if not isinstance(found, Bearer):
        raise NotAuthenticated("Send a seat's token, as “Authorization: Bearer TOKEN”.")
    return found


class SeatToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[User, Bearer] | None:
        if found := super().authenticate(request):
            return found
        if not (secret := request.query_params.get("token")):
            return None
        user, holder = self.authenticate_credentials(secret)
        if not holder.token.read_only:
            raise PermissionDenied(
                "Only a read-only token may be given in the address. Others may have seen this"
                " one there, so revoke it under World → API."
            )
        return user, holder

    def authenticate_credentials(self, key: str) -> tuple[User, Bearer]:
        for token in Token.objects.select_related(*WITH_SEAT).filter(digest=Token.hash(key)):
            if (seat := token.seat).is_taken:
                return seat.user, Bearer(token, Access(seat, seat.user))
        raise AuthenticationFailed("This token is not, or is no longer, that of a seat.")


class SeatTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = SeatToken
    name = "seatToken"

    def get_security_definition(self, auto_schema: object) -> dict[str, Any]:
        about = "Made under World → API. A read-only one may instead be given as `?token=`."
        return {"type": "http", "scheme": "bearer", "description": about}
