"""Tells the C compiler which way the core's branches go, so that what games run lies together.

Games wait mostly for instructions to be fetched. The compiler's own profile-guided build cures
that, but compiles everything twice and needs cards. So `tools/count_branches.py` does the counting
once, and `profile.txt` keeps the result. A hint changes where code lies, and never what it does.

A line of the profile is a function's name, a checksum of its branches, and a mark for each branch.
A function that has no line, or whose checksum has changed, gets no hints.
"""

import re
import zlib
from collections.abc import Callable
from itertools import count
from pathlib import Path

PROFILE = Path(__file__).parent / "profile.txt"
FUNCTION = re.compile(
    r"^(?P<head>(?:static [\w *]+\n)?[\w *]*?(?P<name>\w+)\(.*\)[ \n]\{\n)(?P<body>(?:.*\n)*?)\}\n",
    re.MULTILINE,
)
BRANCH = re.compile(r"^( +if )\((?!(?:un)?likely|!0\))(.*)\)((?: \{| goto \w+;)?)$", re.MULTILINE)
RELEASE = re.compile(r"^( +)CPy_DECREF(?:_NO_IMM)?\((\w+)\);$", re.MULTILINE)
RELEASE_AS_BRANCH = r"\1{\n\1if (mp_was_last(\2))\n\1    mp_dealloc(\2);\n\1}"
CHANCES = {"1": 0.02, "2": 0.1, "3": 0.3, "4": 0.5, "5": 0.7, "6": 0.9, "7": 0.98}
UNSEEN, HARDLY_EVER, NEARLY_ALWAYS = ".", "0", "8"
HOT, WARM = "*", "+"  # the first mark is for the function itself
SELDOM = 0.2  # times a game
LOPSIDED = 50


def marks(counts: list[int], games: int) -> str:
    """`counts` has the function's calls, and then how often each branch was passed and taken."""

    def mark(passed: int, taken: int) -> str:
        if not passed + taken:
            return UNSEEN
        if min(passed, taken) < min(SELDOM * games, max(passed, taken) / LOPSIDED):
            return HARDLY_EVER if taken < passed else NEARLY_ALWAYS
        return min(CHANCES, key=lambda it: abs(CHANCES[it] - taken / (passed + taken)))

    heat = HOT if counts[0] >= SELDOM * games else WARM
    return heat + "".join(map(mark, counts[1::2], counts[2::2]))


def profile_of(counts: str, games: int) -> str:
    """From the `counts.txt` that a counting build leaves."""
    return "".join(
        f"{name} {checksum} {marks([*map(int, numbers)], games)}\n"
        for name, checksum, *numbers in sorted(map(str.split, counts.splitlines()))
    )


def read_profile() -> dict[tuple[str, str], str]:
    lines = [line.split() for line in PROFILE.read_text("utf-8").splitlines()]
    return {(name, checksum): found for name, checksum, found in lines}


def _rewrite(source: str, change: Callable[[str, str, str, str], str | None]) -> str:
    def each(function: re.Match[str]) -> str:
        body = RELEASE.sub(RELEASE_AS_BRANCH, function["body"])
        tests = re.sub(r"\d+", "", " ".join(it[2] for it in BRANCH.finditer(body)))
        changed = change(
            function["name"], f"{zlib.crc32(tests.encode()):x}", function["head"], body
        )
        return function[0] if changed is None else changed + "}\n"

    return FUNCTION.sub(each, source)


def _with_tests(body: str, test: Callable[[int, str], str]) -> str:
    places = count()
    return BRANCH.sub(lambda it: f"{it[1]}({test(next(places), it[2])}){it[3]}", body)


def hinted(source: str, profile: dict[tuple[str, str], str]) -> str:
    def hint(mark: str, test: str) -> str:
        if mark in CHANCES:
            return f"MP_CHANCE({test}, {CHANCES[mark]})"
        return test if mark == UNSEEN else f"MP_USUALLY({test}, {int(mark == NEARLY_ALWAYS)})"

    def change(name: str, checksum: str, head: str, body: str) -> str | None:
        found = profile.get((name, checksum))
        if found is None:
            return None
        heat = "MP_HOT " if found[0] == HOT else ""
        return heat + head + _with_tests(body, lambda at, test: hint(found[at + 1], test))

    return _rewrite(source, change)


def counting(source: str) -> str:
    def change(name: str, checksum: str, head: str, body: str) -> str | None:
        if name.endswith("___top_level__"):
            return None
        counters = f'MP_COUNTERS({name}, "{checksum}", {len(BRANCH.findall(body))})\n'
        counted = _with_tests(body, lambda at, test: f"MP_COUNTED({test}, {name}, {at})")
        return f"{counters}{head}    mp_counts_{name}[0]++;\n{counted}"

    return _rewrite(source, change)
