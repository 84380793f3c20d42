"""Reading a card query in Scryfall's syntax into a tree. `card_filters` gives it its meaning."""

import re
from dataclasses import dataclass

from manypaths.errors import BadInput

MAX_DEPTH = 12
MAX_TERMS = 100
KEYS = {
    spelling: spellings.split()[0]
    for spellings in (
        "type t", "oracle o", "fulloracle fo", "color c colour colors", "identity id ci commander",
        "manavalue mv cmc", "power pow", "toughness tou", "loyalty loy", "defense def", "mana m",
        "keyword kw", "format f legal", "banned", "restricted", "set s e edition", "name n",
        "layout", "is", "not", "produces", "rule", "order sort", "direction dir", "rarity r",
    )
    for spelling in spellings.split()
}  # fmt: skip
# Scryfall's keys for what is not stored. A query with one is refused, and not taken for a question.
_NOT_STORED = re.compile(
    "a|artists?|art|atag|otag|function|ft|flavor|wm|watermark|border|frame|stamp|game|lang|language"
    "|year|date|usd|eur|tix|cn|number|b|block|st|in|cube|has|new|prefer|unique|devotion|pt|powtou"
)
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "≤": "<=", "≥": ">=", "≠": "!="})
_TOKEN = re.compile(
    r"""\s*(?:(?P<mark>[()]|-(?=\S))
    |(?:(?P<key>[a-z]+)(?P<op><=|>=|!=|[:=<>])|(?P<exact>!))?
     (?:"(?P<quoted>[^"]*)(?P<closed>"?)|'(?P<single>[^']*)'(?![^\s()])
      |(?<=[:=])/(?P<regex>(?:\\.|[^/\\])+)/(?![^\s()])|(?P<bare>[^\s()"]*)))""",
    re.I | re.X,
)


@dataclass(frozen=True)
class Term:
    """A bare word has the key "word", and `!name` has "exact".

    A query of plain words is one term: "words" for names, or "text" for types and texts.
    """

    key: str
    op: str
    value: str
    typed: str
    is_regex: bool = False


@dataclass(frozen=True)
class Group:
    """`op` is "and", "or", or "not" with one part."""

    op: str
    parts: tuple["Term | Group", ...]


def has_card_syntax(query: str) -> bool:
    terms = re.findall(r"(?:^|[\s(-])([a-z]+)(?:<=|>=|!=|[:=<>])\S", query.lower())
    has_key = any(key in KEYS or _NOT_STORED.fullmatch(key) for key in terms)
    return has_key or re.match(r'!["\w]', query) is not None


def parse(query: str, notes: list[str]) -> Group:
    """Raises `BadInput`. What is mended instead is added to `notes`."""
    tokens = _tokens(query.translate(_TYPOGRAPHY), notes)
    if sum(isinstance(token, Term) for token in tokens) > MAX_TERMS:
        raise BadInput(f"the query has more than {MAX_TERMS} terms")
    tokens.reverse()
    found = _either(tokens, 0)
    if tokens:
        raise BadInput("the query has a ')' that no '(' opens")
    return found


def _tokens(query: str, notes: list[str]) -> list[Term | str]:
    tokens: list[Term | str] = []
    for found in _TOKEN.finditer(query):
        typed, key = found[0].strip(), (found["key"] or "").lower()
        value = found["quoted"] or found["single"] or found["regex"] or found["bare"] or ""
        if found["quoted"] is not None and not found["closed"]:
            notes.append("A quote was left open, so it runs to the end of the query.")
        if found["mark"] or typed.lower() in ("or", "and"):
            tokens.append(typed.lower())
        elif key in KEYS and not value:
            raise BadInput(f"{typed} needs a value straight after it, with no space")
        elif key in KEYS:
            tokens.append(Term(KEYS[key], found["op"], value, typed, bool(found["regex"])))
        elif key and value:
            known = " ".join(sorted({f"{known_key}:" for known_key in KEYS.values()}))
            raise BadInput(f"{typed}: cards can't be searched by {key!r}. The keys are {known}")
        elif key or value.strip():
            tokens.append(Term("exact" if found["exact"] else "word", ":", value or typed, typed))
    return tokens


def _either(tokens: list[Term | str], depth: int) -> Group:
    options = [_every(tokens, depth)]
    while tokens and tokens[-1] == "or":
        tokens.pop()
        options.append(_every(tokens, depth))
    return Group("or", tuple(options))


def _every(tokens: list[Term | str], depth: int) -> Group:
    parts = []
    while tokens and tokens[-1] not in ("or", ")"):
        if tokens[-1] == "and":
            tokens.pop()
        else:
            parts.append(_one(tokens, depth))
    if not parts:
        raise BadInput(
            "the query lacks something to search for: 'or' needs a term on each side, and"
            " brackets need one inside. To search for such a word or sign, put it in quotes"
        )
    return Group("and", tuple(parts))


def _one(tokens: list[Term | str], depth: int) -> Term | Group:
    if depth > MAX_DEPTH:
        raise BadInput(f"the query is nested more than {MAX_DEPTH} deep")
    token = tokens.pop() if tokens else ""
    if isinstance(token, Term):
        return token
    if token == "-":
        return Group("not", (_one(tokens, depth + 1),))
    if token != "(":
        raise BadInput("a '-' needs a term straight after it")
    inner = _either(tokens, depth + 1)
    if not tokens:
        raise BadInput("the query has a '(' that no ')' closes")
    tokens.pop()
    return inner
