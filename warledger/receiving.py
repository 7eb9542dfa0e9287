"""waitress stores a whole body before the site sees its request, so it is told which to skip."""

from copy import copy

from waitress.parser import HTTPRequestParser

from campaign.request_sizes import largest_body


class SizedRequest(HTTPRequestParser):
    query: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is None:
            return
        most = largest_body(self.query)
        if self.content_length > most:
            # It goes on with no body, and the site refuses it by its Content-Length, in words.
            self.body_rcv, self.content_length, self.connection_close = None, 0, True
        else:
            # For a body that comes in chunks, whose length no header gives.
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = most + 1
