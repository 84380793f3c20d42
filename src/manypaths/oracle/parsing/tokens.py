"""Splitting Oracle text into abilities and tokens."""

import re
from typing import NamedTuple

from manypaths.model.types import CREATURE_TYPES

SELF = "~"
QUOTE = "<quote>"
NAME = "<name>"

_REMINDER = re.compile(r" ?\([^()]*\)")
_AS_NAME = re.compile(
    r"(^|— |\b(When|Whenever|to|on|have|Exile|Regenerate|damage|if) )$"
)  # a type would need an article
_CONTINUES = re.compile(
    r"•|Enchanted \w+ is a copy of the chosen|\+ \{|\{P\}|\d+([—–-]\d+|\+| or less)? \|"
    r"|(\d+ or )?\d+ — "
)
_PROPER = r"[A-ZÀ-Þ][\w'-]*(?:,?(?: (?:of|the|from|for|to|in|a))* [A-ZÀ-Þ][\w'-]*)*"
_SPACED = _PROPER.replace(" ", "[ ]")  # for a verbose pattern
_IN_A_NAME = re.compile(rf"(named ({_PROPER} of )?|meld them into |reates? |each )$")
_CARD_TOKEN = re.compile(
    rf"""(?<=reate a )({_PROPER}) token\.("?) \(It's a (\{{[^"()]* creature) with "([^"()]+)"\)"""
)
_NAMED_TOKEN = re.compile(
    rf"(?P<head>(?:[Cc]reates? (?P<title>{_PROPER}), an? |tokens? named (?P<name>{_PROPER}) with )"
    r'[^".]*)(?P<quoted>"[^"]*"(?: and "[^"]*")?)'
)
_TOKEN = re.compile(
    rf"""
    (?P<quote>"[^"]*")
    | (?<=named\ )(?P<half>[A-Z][^.]*?)(?=(?:,\ exile\ them|\ are\ att|,\ you\ may).*meld\ them)
    | (?<=chosen\ from\ among\ )(?P<names>[A-Z][^.]*)
    | (?<=card\ named\ )(?P<either>{_SPACED}\ or\ {_SPACED})
    | (?<=named\ )(?P<name>~|{_SPACED})
    | (?<=Partner\ with\ )(?P<partner>.+)
    | (?<=them\ into\ )(?P<melded>{_SPACED})
    | (?:(?<=[Cc]reate\ )|(?<=creates\ ))(?P<title>{_SPACED})(?=,\ an?\ )
    | (?:\{{[^{{}}]*\}})+
    | [+-]?(?:\d+|X)/[+-]?(?:\d+|X|Y)
    | [+-](?:\d+|X)
    | and/or | Time\ Lords? | Urza's
    | \w+n't | (?:[Ii]t|[Tt]hat)'s | \w+'(?:re|ve) | 's\b
    | \d+(?=ˣ) | \d,\d{{3}}\b | \w+(?:-\w+)*
    | \S
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    """`word` is what rules match: lower case, or a marker. `start` and `end` are in the line."""

    word: str
    raw: str
    start: int
    end: int


def paragraphs(text: str) -> list[str]:
    """A face's abilities, without reminder text. Modes and tables stay with their heading."""
    text = text.replace("’", "'").replace("‘", "'").replace("“", '"').replace("”", '"')
    found: list[str] = []
    for raw in _REMINDER.sub("", text.replace("\r", "")).split("\n"):
        line = " ".join(raw.split())
        if found and _CONTINUES.match(line):
            found[-1] += "\n" + line
        elif line:
            found.append(line)
    return found


def with_card_tokens_defined(text: str) -> str:
    """A token that is named for a card (111.11) is read from the reminder that quotes the card."""

    def defined(found: re.Match[str]) -> str:
        name, closing, body, ability = found.groups()
        mark = "'" if closing else '"'
        ability = ability.replace(name, "this token")
        return (
            f"{body} token named {name} with {mark}{ability[0].upper()}{ability[1:]}{mark}{closing}"
        )

    return _CARD_TOKEN.sub(defined, text) if "(It's a {" in text else text


def with_named_tokens_unnamed(line: str) -> str:
    """In the abilities that a token is created with, its name means that token (201.5)."""

    def unnamed(found: re.Match[str]) -> str:
        name = rf"(?<!named )\b{re.escape(found['title'] or found['name'])}\b"
        own, mark, granted = found["quoted"].partition(" '")  # what it grants names its grantor
        granted = re.sub(name, "this ability's own grantor", granted)
        return found["head"] + re.sub(name, "this token", own) + mark + granted

    return _NAMED_TOKEN.sub(unnamed, line) if '"' in line else line


def own_names(name: str, legendary: bool) -> list[str]:
    """What a card may call itself, longest first (201.5, 201.5c)."""
    names = [name]
    if legendary:
        words = name.split(",")[0].split()
        shorter = [" ".join(words[:count]) for count in range(len(words), 0, -1)]
        shorter += [
            " ".join(words[:head] + words[tail:])  # a title and a surname
            for head in range(1, len(words))
            for tail in range(head + 1, len(words))
        ]
        shorter.sort(key=len, reverse=True)
        names += [
            short for short in shorter
            if short not in CREATURE_TYPES or name.startswith(f"{short}, ")
            if short != "The" and re.match(r"[^\Wa-z]", short.split()[-1])
        ]  # fmt: skip
    return names


def with_own_name_masked(line: str, names: list[str]) -> tuple[str, dict[int, int]]:
    """The line with `SELF` wherever a card names itself, and the end of each name by its start."""
    masked = line
    spans: dict[int, int] = {}
    for name in [name for name in names if name in masked]:
        for found in re.finditer(
            rf"(?<![\w-]){re.escape(name)}(?![\w-]| planeswalker| tokens?\b)", masked
        ):
            before = masked[: found.start()]
            is_part = name != names[0] and (
                _IN_A_NAME.search(before) is not None
                or _is_in_an_epithet(before, masked[found.end() :])
            )
            is_a_type = name != names[0] and name in CREATURE_TYPES and not _AS_NAME.search(before)
            is_part = is_part or (
                before.endswith("create ") and masked[found.end() + 1 :][:1].isupper()
            )
            if not is_part and not is_a_type:
                spans[found.start()] = found.end()
                blank = SELF + " " * (len(name) - 1)
                masked = masked[: found.start()] + blank + masked[found.end() :]
    return masked, spans


def tokenize(line: str, names: list[str]) -> list[Token]:
    """A card's own name becomes `SELF`. A quotation is one token, read when it is reached."""
    masked, spans = with_own_name_masked(
        line.replace("−", "-").replace(". then ", ", then "), names
    )
    tokens: list[Token] = []
    for found in _TOKEN.finditer(masked):
        start, end = found.start(), spans.get(found.start(), found.end())
        if found.lastgroup == "quote":
            tokens.extend(_quotation(line, start, end))
        elif found.lastgroup == "either":
            middle = line.index(" or ", start)
            parts = ((NAME, start, middle), ("or", middle + 1, middle + 3), (NAME, middle + 4, end))
            tokens.extend(Token(word, line[left:right], left, right) for word, left, right in parts)
        elif found.lastgroup is not None:
            tokens.append(Token(NAME, line[start:end], start, end))
        else:
            tokens.append(Token(found.group().lower(), line[start:end], start, end))
    if tokens and tokens[-1].word == SELF and line.endswith("!"):  # the name's mark ends a sentence
        tokens.append(Token(".", ".", len(line), len(line)))
    return tokens


def _is_in_an_epithet(before: str, after: str) -> bool:
    """Of another card: "named Wren, Roc's Herald"."""
    return bool(re.match("'s [A-Z]", after) and re.search(rf"named {_PROPER}, $", before))


def _quotation(line: str, start: int, end: int) -> list[Token]:
    """Punctuation inside the closing quotation mark may belong to the sentence around it."""
    inner, after = line[start + 1 : end - 1], line[end:].lstrip()
    mark = ""
    if inner.endswith(","):
        inner, mark = inner[:-1], ","
    elif inner.endswith((".", ".'")) and not after[:1].islower():
        mark = "."
    inner = re.sub(r"(?<!\w)'(.+?)'(?!\w)", r'"\1"', inner)
    quote = Token(QUOTE, inner, start, end)
    return [quote, Token(mark, mark, end, end)] if mark else [quote]
