"""Answers that are kept for as long as they hold. They are neither copied nor saved."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import ONLY_PASS


class Cache:
    """Something that has been worked out, good for one version of a position."""

    def __init__(self, version: int) -> None:
        self.version = version


@mypyc_attr(acyclic=True)
class Menu:
    """What a player could do with or without sorcery timing, kept while only the step changes."""

    def __init__(self) -> None:
        self.version = -1
        self.size = 0  # of the lists that grow without a change of version
        self.options = ONLY_PASS


class Assumed:
    """What permanents are taken to be able to produce, and how often that has been looked up."""

    def __init__(self) -> None:
        self.types: dict[int, int] = {}
        self.looks = 0
