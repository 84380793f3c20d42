"""Listening, and running the app."""

import contextlib
import ipaddress
import re
import socket

import uvicorn

from manypaths.errors import BadInput
from manypaths.web.app import SCRYFALL, create_app


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).split(" (while")[0]
        raise BadInput(
            f"can't listen on {host}, port {port}: {cause}; see --host and --port"
        ) from None


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "localhost"
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def picture_source(url: str | None) -> str:
    """It goes into a header, so it may be no more than an origin."""
    origin = (url or SCRYFALL).removesuffix("/")
    if not re.fullmatch(r"https?://[A-Za-z0-9.-]+(:[0-9]+)?", origin):
        raise BadInput(f"--pictures takes an address with no path, such as {SCRYFALL}, not {url!r}")
    return origin


def run(listener: socket.socket, hosts: list[str], pictures: str, ray: str | None) -> None:
    exposed = not is_loopback(listener)
    own_names = [socket.gethostname(), f"{socket.gethostname()}.local"] if exposed else []
    app = create_app([*hosts, *own_names], any_address=exposed, pictures=pictures, ray=ray)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, ws="none")
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
