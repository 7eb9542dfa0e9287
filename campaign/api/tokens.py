"""A token stands for one seat."""

from typing import Any

from django.contrib.auth.models import User
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from campaign.access import Access
from campaign.models import Seat


class SeatToken(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Access]:
        seats = Seat.objects.taken().with_campaign().select_related("user")
        for seat in seats.filter(token_hash=Seat.hash_token(key)):
            return seat.user, Access(seat, seat.user)
        raise AuthenticationFailed("This token is not, or is no longer, that of a seat.")


class SeatTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = SeatToken
    name = "seatToken"

    def get_security_definition(self, auto_schema: object) -> dict[str, Any]:
        return {"type": "http", "scheme": "bearer"}
