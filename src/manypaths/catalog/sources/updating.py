"""Bringing the store up to date from Scryfall's bulk files and Wizards' rules page."""

import html
import json
import re
import tempfile
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from manypaths import text
from manypaths.catalog.records import Rulebook
from manypaths.catalog.sources import importing
from manypaths.catalog.sources.card_file import CardFile, day_of
from manypaths.catalog.sources.downloading import Download, Downloader, Progress, TransientError
from manypaths.catalog.store import Store, merging
from manypaths.errors import BadInput

CARDS_URL = "https://api.scryfall.com/bulk-data"
RULES_URL = "https://magic.wizards.com/en/rules"
_BULK_TYPES = {"oracle_cards": "cards", "rulings": "rulings", "default_cards": "printings"}
_MAX_PAGE = 20_000_000


@dataclass
class Updated:
    """What was imported, which parts had not changed, and why any could not be had."""

    imported: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def update(
    store: Store,
    cards_url: str | None = CARDS_URL,
    rules_url: str | None = RULES_URL,
    force: bool = False,
    progress: Progress = lambda label, total: nullcontext(lambda _: None),
    tell: Callable[[str], None] = lambda _: None,
) -> Updated:
    """Cards with their rulings are one import, and the rulebook another: either may fail alone."""
    done = Updated()
    for url, fetch in ((cards_url, _Update.cards), (rules_url, _Update.rules)):
        if url is None:
            continue
        try:
            with (
                tempfile.TemporaryDirectory(prefix="manypaths-") as folder,
                closing(Downloader(Path(folder), progress, tell)) as downloader,
            ):
                work = _Update(downloader, {} if force else store.meta(), progress)
                fetch(work, url)
            if work.files or work.stamps:
                done.imported += merging.merge(store, work.files, force, work.stamps)
            done.unchanged += work.unchanged
            done.warnings += work.warnings
        except BadInput as error:
            done.errors.append(str(error))
        except OSError as error:
            done.errors.append(f"{url}: the download can't be saved ({error.strerror or error})")
    return done


class _Update:
    """Each part's stamp, kept in the store, says what was last downloaded for it and from where."""

    def __init__(self, downloader: Downloader, meta: dict[str, str], progress: Progress) -> None:
        self.downloader, self.meta, self.progress = downloader, meta, progress
        self.files: list[tuple[str, CardFile | Rulebook]] = []
        self.stamps: dict[str, str] = {}
        self.unchanged: list[str] = []
        self.warnings: list[str] = []

    def cards(self, url: str) -> None:
        listed = self._fetch("cards", url, links=_bulk_files)
        if listed is not None and "cards" not in listed and "rulings" not in listed:
            raise BadInput(f"{url}: it lists no bulk file of the type oracle_cards")
        for part, (address, updated) in (listed or {}).items():
            try:
                self._fetch(part, address, updated or address, day_of(updated))
            except BadInput as error:
                if part != "printings":
                    raise
                self.warnings.append(
                    f"printed and flavor names and rarities are not updated: {error}"
                )

    def rules(self, url: str) -> None:
        for address, edition in (self._fetch("rules", url, links=_rulebook_link) or {}).values():
            self._fetch("rules", address, edition)

    def _fetch(
        self,
        part: str,
        url: str,
        version: str = "",
        day: str = "",
        links: Callable[[Download], dict[str, tuple[str, str]] | None] = lambda _: None,
    ) -> dict[str, tuple[str, str]] | None:
        """Read what is at an address; but if it is a page of `links`, return those instead."""
        stamp: dict[str, Any] = json.loads(self.meta.get(f"source {part}", "{}"))
        validators = stamp["validators"] if stamp.get("url") == url else {}
        if version and stamp.get("version") == version and (day or not validators):
            self.unchanged.append(part)
            return None
        listed = None

        def read(found: Download) -> None:
            nonlocal listed
            listed = links(found)
            if listed is None and found.digest != stamp.get("digest"):
                self._read(part, url, found, day)

        found = self.downloader.get(url, f"Downloading {part}", {} if day else validators, read)
        if listed is None and (found is None or found.digest == stamp.get("digest")):
            self.unchanged.append(part)
        if listed is None and found is not None:
            new = {
                "url": url,
                "version": version,
                "digest": found.digest,
                "validators": found.validators,
            }
            if new != stamp:
                self.stamps[f"source {part}"] = json.dumps(new)
        return listed

    def _read(self, part: str, url: str, found: Download, day: str) -> None:
        try:
            with self.progress(f"Reading {part}", found.path.stat().st_size) as advance:
                file = importing.read_file(found.path, url, advance)
        except BadInput as error:
            if re.search("cut short|is empty", str(error)):  # a server need not say the length
                raise TransientError(str(error).removeprefix(url).lstrip(":0123456789 ")) from None
            raise
        if isinstance(file, Rulebook) != (part == "rules"):
            raise BadInput(f"{url}: this is not a file of {part}")
        if isinstance(file, CardFile):
            file.date = day or file.date
        self.files.append((url, file))


def _page(found: Download) -> str:
    return text.decode(found.path.read_bytes()) if found.path.stat().st_size < _MAX_PAGE else ""


def _bulk_files(found: Download) -> dict[str, tuple[str, str]] | None:
    """Each part's address and time, if this is a list of bulk files or one entry of it."""
    page = _page(found)
    if not re.search(r'"object"\s*:\s*"bulk_data"', page[:2000]):
        return None
    try:
        document = json.loads(page)
        entries = {bulk_file["type"]: bulk_file for bulk_file in document.get("data", [document])}
        return {
            part: (
                urljoin(found.url, entry.get("jsonl_download_uri") or entry["download_uri"]),
                str(entry.get("updated_at", "")),
            )
            for kind, part in _BULK_TYPES.items()
            if (entry := entries.get(kind))
        }
    except json.JSONDecodeError:
        raise TransientError("the list of bulk files is malformed or cut short") from None
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError):
        raise BadInput(f"{found.url}: the list of bulk files gives no address for one") from None


def _rulebook_link(found: Download) -> dict[str, tuple[str, str]] | None:
    """The address of the text file, if this is a web page. One with a date names an edition."""
    page = _page(found)
    if not page.lstrip().startswith("<"):
        return None
    page = re.sub(r"\\u002F|\\/", "/", page)  # the link may be within a script's data
    quoted = re.findall(
        r"""["'=]([^"'<>=\n]{1,500}\.txt(?:\?[^"'<>\s\\]*)?)["'>\\\s]""", page, re.I
    )
    addresses = [html.unescape(link).strip() for link in quoted if "robots.txt" not in link]
    if not addresses:
        raise BadInput(
            f"{found.url}: the page has no link to a .txt file. Save the Comprehensive Rules as"
            " text, and run: manypaths data import FILE"
        )
    best = max(
        addresses,
        key=lambda link: ("comprules" in link.lower(), re.findall(r"\d{8}(?=\D*$)", link)),
    )
    try:
        address = urljoin(found.url, best)
    except ValueError:
        raise BadInput(f"{found.url}: the page's link {best!r} is malformed") from None
    return {"rules": (address, address if re.search(r"\d{8}", best) else "")}
