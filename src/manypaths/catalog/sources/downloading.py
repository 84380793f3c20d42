"""Fetching one address into a file, patiently."""

import hashlib
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from pathlib import Path

import httpx

from manypaths.errors import BadInput

ATTEMPTS = 4
MAX_DOWNLOAD = 5_000_000_000
RATE_LIMIT_WAIT = 30.0  # seconds; Scryfall asks for this after a 429
MAX_WAIT = 300
_GAP = 0.1  # between requests; Scryfall allows ten a second
_HEADERS = {"User-Agent": "manypaths/1 (data update)", "Accept": "application/json;q=0.9,*/*;q=0.8"}

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


class TransientError(Exception):
    """A failure that may not happen again. `wait` is how long the server asked to be left."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


@dataclass(frozen=True)
class Download:
    """`url` is where redirects led. `validators` are the headers that ask "has it changed?"."""

    path: Path
    url: str
    digest: str
    validators: dict[str, str]


class Downloader:
    def __init__(self, folder: Path, progress: Progress, tell: Callable[[str], None]) -> None:
        self._folder, self._progress, self._tell = folder, progress, tell
        self._client = httpx.Client(headers=_HEADERS, follow_redirects=True, timeout=30)
        self._count = 0

    def close(self) -> None:
        self._client.close()

    def get(
        self,
        url: str,
        label: str,
        validators: Mapping[str, str],
        check: Callable[[Download], None] = lambda _: None,
    ) -> Download | None:
        """None if it has not changed. `check` may raise `TransientError` for another try."""
        attempt = 0
        while True:
            attempt += 1
            try:
                found = self._once(url, label, validators)
                if found is not None:
                    check(found)
                return found
            except TransientError as error:
                wait = 2.0 ** (attempt - 2) if error.wait is None else error.wait
                if wait > MAX_WAIT:
                    raise BadInput(
                        f"{url}: {error}; try again in {wait / 60:.0f} minutes"
                    ) from None
                if attempt == ATTEMPTS:
                    raise BadInput(f"{url}: {error} (tried {ATTEMPTS} times)") from None
                self._tell(f"{url}: {error}; trying again in {wait:g} s")
                time.sleep(wait)

    def _once(self, url: str, label: str, validators: Mapping[str, str]) -> Download | None:
        time.sleep(_GAP if self._count else 0)
        self._count += 1
        try:
            with self._client.stream("GET", url, headers=validators) as response:
                if response.status_code == 304 and validators:
                    return None
                _check_status(url, response)
                return self._saved(response, label)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
            raise BadInput(f"{url}: this is not an http or https address") from None
        except httpx.TooManyRedirects:
            raise BadInput(f"{url}: it redirects without end") from None
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.DecodingError) as error:
            raise TransientError(f"the download was cut short ({error})") from None
        except httpx.HTTPError as error:
            raise TransientError(f"it can't be reached ({error or type(error).__name__})") from None

    def _saved(self, response: httpx.Response, label: str) -> Download:
        path, digest = self._folder / str(self._count), hashlib.sha256()
        length = response.headers.get("Content-Length", "")
        size, told = int(length[:18]) if length.isdecimal() else 0, 0
        with path.open("wb") as file, self._progress(label, size) as advance:
            for chunk in response.iter_bytes(1 << 18):
                if max(size, file.tell()) > MAX_DOWNLOAD:
                    raise BadInput(f"{response.url}: it is over {MAX_DOWNLOAD // 1_000_000:,} MB")
                file.write(chunk)
                digest.update(chunk)
                advance(response.num_bytes_downloaded - told)
                told = response.num_bytes_downloaded
        asks = {"If-None-Match": "ETag", "If-Modified-Since": "Last-Modified"}
        given = {ask: response.headers.get(header, "") for ask, header in asks.items()}
        validators = {
            ask: validator for ask, validator in given.items() if validator and validator.isascii()
        }
        return Download(path, str(response.url), digest.hexdigest(), validators)


def _check_status(url: str, response: httpx.Response) -> None:
    status = response.status_code
    said = f"the server answered {status} {response.reason_phrase}".strip()
    if status in (408, 429) or status >= 500:
        wait = _retry_after(response.headers.get("Retry-After", ""))
        raise TransientError(said, RATE_LIMIT_WAIT if wait is None and status == 429 else wait)
    if status != 200:
        raise BadInput(f"{url}: {said}")


def _retry_after(value: str) -> float | None:
    if value.isdecimal():
        return float(value[:9])
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
