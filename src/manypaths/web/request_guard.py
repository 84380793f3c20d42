"""What every request must pass: its Host, its Origin and its size."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from manypaths.web import limits
from manypaths.web.errors import Problem

_POLICY = (
    "default-src 'self'; img-src 'self' {pictures} https://cards.scryfall.io;"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PROXIED = ("forwarded", "x-forwarded-for", "x-real-ip")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """A name in Host must be one of `hosts`, or another site could point its own name here.

    With `any_address`, so may any IP address: no site can have that as its name.
    """

    def __init__(
        self, app: ASGIApp, hosts: Iterable[str], any_address: bool, pictures: str
    ) -> None:
        self.app = app
        self.hosts = {"localhost", *(host.lower() for host in hosts)}
        self.any_address = any_address
        self.headers = _HEADERS | {"Content-Security-Policy": _POLICY.format(pictures=pictures)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self.headers)
            await send(message)

        try:
            self._check(Headers(scope=scope), scope["path"])
            unread = [await _whole_body(receive)]
        except Problem as problem:
            await JSONResponse(problem.body, problem.status)(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_with_headers)

    def _check(self, headers: Headers, path: str) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_ours(host):
            raise Problem(400, f"the Host {host!r} is not this server's; see --allow-host")
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            raise Problem(403, f"requests from the Origin {origin!r} are refused")
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if from_elsewhere and path.startswith("/api/"):
            raise Problem(403, "requests from other sites are refused")

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name in self.hosts:
                return True
            address = ipaddress.ip_address(name)
        except ValueError:
            return False
        return address.is_loopback or self.any_address


def require_this_machine(request: Request) -> None:
    """A proxy on this machine connects from loopback too, so the Host must be loopback as well."""
    names = (request.client.host if request.client else "", request.url.hostname or "")
    if not all(map(_is_loopback, names)) or any(header in request.headers for header in _PROXIED):
        raise Problem(403, "that is only for a browser on the server's own machine")


def _is_loopback(name: str) -> bool:
    try:
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


async def _whole_body(receive: Receive) -> Message:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return message
        body += message.get("body", b"")
        if len(body) > limits.REQUEST_BYTES:
            raise Problem(413, f"a request may have at most {limits.REQUEST_BYTES:,} bytes")
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
