"""Reading the Comprehensive Rules, and recognising a rule in another edition."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

from manypaths.catalog.records import Rulebook, RuleRecord

NUMBER = r"\d{3}(?:\.\d+[a-z]{0,2})?"
_RULE = re.compile(rf"({NUMBER})\.? +(\S.*)")
_CHAPTER = re.compile(r"\d\. \S")


def read_rulebook(text: str) -> Rulebook:
    """Raises `ValueError` if the text is cut short."""
    lines = [line.strip() for line in text.replace("\xa0", " ").split("\n")]
    first = next((at for at, line in enumerate(lines) if line.startswith("100.1")), len(lines))
    if "Glossary" not in lines[first:] or "Credits" not in lines[first:]:
        raise ValueError("the rulebook is cut short: it ends before its glossary does")
    start = max((at for at in range(first) if lines[at].startswith("100. ")), default=first)
    glossary, credits = lines.index("Glossary", first), lines.index("Credits", first)
    return Rulebook(
        _date(text), _rules(lines[start:glossary]), _terms(lines[glossary + 1 : credits])
    )


def _date(text: str) -> str:
    found = re.search(r"effective as of (\w+ \d+, \d{4})", text[:2000])
    try:
        return datetime.strptime(found[1], "%B %d, %Y").date().isoformat() if found else ""
    except ValueError:
        return ""


def _rules(lines: list[str]) -> list[RuleRecord]:
    rules: list[RuleRecord] = []
    for line in lines:
        if found := _RULE.fullmatch(line):
            rules.append(RuleRecord(found[1], found[2]))
        elif line and rules and not _CHAPTER.match(line):
            last = rules[-1]
            if line.startswith("Example:"):
                rules[-1] = RuleRecord(last.number, last.text, (*last.examples, line))
            else:
                rules[-1] = RuleRecord(last.number, f"{last.text}\n{line}", last.examples)
    return rules


def _terms(lines: list[str]) -> dict[str, str]:
    blocks = [block.strip().partition("\n") for block in "\n".join(lines).split("\n\n")]
    return {term: meaning for term, _, meaning in blocks if meaning}


def fingerprint(text: str) -> str:
    """A digest of a rule's words, leaving out the numbers of the rules that it mentions."""
    import hashlib  # only an import needs it

    words = re.findall(r"[a-z0-9]+", re.sub(rf"{NUMBER}([–-][a-z])?", "", text.lower()))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


@cache
def _rows(name: str) -> list[list[str]]:
    data = Path(__file__).with_name(name).read_text("utf-8")
    return [line.split("\t") for line in data.splitlines()]


@cache
def cited_fingerprints() -> dict[str, str]:
    """The fingerprint of each rule, in the edition by which manypaths numbers them."""
    return {row[0]: row[1] for row in _rows("edition.tsv")}


@cache
def later_fingerprints() -> dict[str, str]:
    """Likewise, of the rules that are played and are newer than that edition."""
    return {row[0]: row[1] for row in _rows("later_rules.tsv")}


@cache
def keyword_rules() -> dict[str, str]:
    """The number of each keyword action (701) and keyword ability (702), by its name."""
    rows = _rows("edition.tsv") + _rows("later_rules.tsv")
    return {keyword: row[0] for row in rows for keyword in row[2:]}


def is_within(cited: str, rule: str) -> bool:
    """Whether a number is a rule or one of its subrules: 305.2b is within 305.2 and 305."""
    return re.fullmatch(rf"{re.escape(rule)}(\.\d+)?(?:(?<=\d)[a-z]*)?", cited) is not None


def sort_key(number: str) -> tuple[int, int, int, str]:
    section, _, rest = number.partition(".")
    letters = rest.lstrip("0123456789")
    return int(section), int(rest.removesuffix(letters) or 0), len(letters), letters
