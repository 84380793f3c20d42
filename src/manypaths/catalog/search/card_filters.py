"""What each term of a card query means, as SQL over the store. Values are always bound."""

import json
import operator
import re
from collections import Counter
from collections.abc import Callable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from manypaths.catalog import printed, rulebook
from manypaths.catalog.numbering import Numbering
from manypaths.catalog.search.card_patterns import Patterns
from manypaths.catalog.search.card_query import KEYS, Group, Term
from manypaths.catalog.store import Store
from manypaths.errors import BadInput
from manypaths.text import fold, letters_of, unaccented

_NAMED_COLORS = """
    white:w blue:u black:b red:r green:g colorless:c colourless:c azorius:wu dimir:ub rakdos:br
    gruul:rg selesnya:gw orzhov:wb izzet:ur golgari:bg boros:rw simic:gu bant:gwu esper:wub
    grixis:ubr jund:brg naya:rgw abzan:wbg jeskai:urw sultai:bgu mardu:rwb temur:gur
    silverquill:wb prismari:ur witherbloom:bg lorehold:rw quandrix:gu
    chaos:ubrg aggression:wbrg altruism:wurg growth:wubg artifice:wubr
    glint:ubrg dune:wbrg ink:wurg witch:wubg yore:wubr rainbow:wubrg
    glint-eye:ubrg dune-brood:wbrg ink-treader:wurg witch-maw:wubg yore-tiller:wubr
"""
_COLORS = dict(pair.split(":") for pair in _NAMED_COLORS.split())
_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge,
}  # fmt: skip
_NUMBERS = ("manavalue", "power", "toughness", "loyalty", "defense")
_RARITIES = ("common", "uncommon", "rare", "special", "mythic", "bonus")
_FORMAT_NAMES = {"edh": "commander", "duelcommander": "duel", "historicbrawl": "brawl"}
_LAYOUTS = ("transform", "flip", "meld", "adventure", "saga", "leveler", "prepare", "aftermath")
_PERMANENT = " OR ".join(
    f"instr(type, ' {card_type} ')"
    for card_type in ("artifact", "creature", "enchantment", "land", "planeswalker", "battle")
)


def _any_face(condition: str) -> str:
    return f"cards.id IN (SELECT card FROM faces WHERE {condition})"


def _indexed(condition: str) -> str:
    return f"cards.id IN (SELECT card FROM engine.readings WHERE {condition})"


_QUALITIES = {
    "supported": _indexed("refusal IS NULL"),
    "unsupported": _indexed("refusal IS NOT NULL"),
    "modal": _indexed("modal"),
    "commander": "commander",
    "custom": "custom",
    "split": "layout IN ('split', 'aftermath')",
    "mdfc": "layout = 'modal_dfc'",
    "dfc": "layout IN ('transform', 'modal_dfc', 'meld')",
    "permanent": _any_face(f"place = 0 AND ({_PERMANENT})"),
    "spell": _any_face("NOT instr(type, ' land ')"),
    "vanilla": _any_face("instr(type, ' creature ') AND text = ''"),
    "hybrid": _any_face("cost GLOB '*/[WUBRG]*'"),
    "phyrexian": _any_face("instr(cost || upper(text), '/P}')"),
} | {layout: f"layout = '{layout}'" for layout in _LAYOUTS}


def format_named(store: Store, typed: str) -> str:
    """The store's name for a format, or `BadInput`."""
    name = _FORMAT_NAMES.get(letters_of(typed), letters_of(typed))
    if name not in store.formats():
        known = ", ".join(store.formats()) or "none, since the imported cards have no legalities"
        raise BadInput(f"there is no format {typed!r}; the formats are {known}")
    return name


class Filter:
    """A query's `sql` and `values`, the `texts` to highlight, and the `order` that it asks for."""

    def __init__(self, store: Store, query: Group) -> None:
        self.store = store
        self.values: list[object] = []
        self.texts: list[str] = []
        self.words: list[str] = []
        self.order, self.descending = "", False
        self.patterns = Patterns(store)
        self.sql = self._sql(query, True)
        self.needs_engine = "engine.readings" in self.sql

    def _bound(self, value: object) -> str:
        self.values.append(value)
        return f"?{len(self.values)}"

    def _sql(self, node: Term | Group, wanted: bool) -> str:
        if isinstance(node, Term):
            is_shown = wanted and not node.is_regex
            if is_shown and node.key in ("oracle", "fulloracle", "keyword", "word", "exact"):
                (self.words if node.key in ("word", "exact") else self.texts).append(node.value)
            if node.key in ("words", "text"):
                return self._all_of(node)
            try:
                return self._term(node)
            except ValueError as error:
                raise BadInput(f"{node.typed}: {error}") from None
        if node.op == "not":
            return f"NOT {self._sql(node.parts[0], not wanted)}"
        parts = [self._sql(part, wanted) for part in node.parts]
        return parts[0] if len(parts) == 1 else f"({f' {node.op.upper()} '.join(parts)})"

    def _all_of(self, term: Term) -> str:
        """Several words, in one pass over the names or over the faces' types and texts."""
        words = term.value.split()
        if term.key == "text":
            self.texts += words
            bound = (self._bound(unaccented(word)) for word in words)
            tests = (
                f"(instr(coalesce(full, text), {parameter}) OR instr(type, {parameter}))"
                for parameter in bound
            )
            return _any_face(" AND ".join(tests))
        self.words += words
        tests = (self._in_name("instr({}, {})", word) for word in words)
        return f"cards.id IN (SELECT card FROM names WHERE {' AND '.join(tests) or '0'})"

    def _term(self, term: Term) -> str:
        key, op, value = term.key, term.op, unaccented(term.value)
        if term.is_regex:
            cards = self._bound(json.dumps(self.patterns.cards(key, term.value)))
            return f"cards.id {'NOT ' * (op == '!=')}IN (SELECT value FROM json_each({cards}))"
        if key == "rarity":
            return self._rarity("=" if op == ":" else op, value)
        if key in _NUMBERS:
            return self._number(key, "=" if op == ":" else op, value)
        if key in ("color", "identity", "produces"):
            return self._colors(key, op, value)
        if key == "mana":
            wanted = " ".join(_cost_symbols(value))
            return _any_face(f"costs(cost, {self._bound(op)}, {self._bound(wanted)})")
        if op not in (":", "=", "!="):
            raise ValueError(f"{key} is not a number, so write {key}:{term.value}")
        return f"{'NOT ' * (op == '!=')}({self._equal(key, value)})"

    def _equal(self, key: str, value: str) -> str:
        if key in ("word", "name", "exact"):
            test = self._in_name("{} = {}" if key == "exact" else "instr({}, {})", value)
            return f"cards.id IN (SELECT card FROM names WHERE {test})"
        if key == "type":
            return self._type(value)
        if key in ("oracle", "fulloracle"):
            column = "selfless" if "~" in value else "full" if key == "fulloracle" else "NULL"
            return _any_face(f"instr(coalesce({column}, text), {self._bound(value)})")
        if key in ("keyword", "set"):
            column = "keywords" if key == "keyword" else "printings"
            return f"instr({column}, {self._bound(f'|{value}|')})"
        if key in ("format", "banned", "restricted"):
            name = format_named(self.store, value)
            states = ("legal", "restricted") if key == "format" else (key,)
            pairs = (self._bound(f'"{name}":"{state}"') for state in states)
            return " OR ".join(f"instr(legalities, {pair})" for pair in pairs)
        if key == "layout":
            return f"layout = {self._bound(value)}"
        if key == "rule":
            return self._rule(value.rstrip("."))
        if key in ("order", "direction"):
            return self._ordered(key, value)
        if value not in _QUALITIES:
            close = get_close_matches(value, _QUALITIES, 1)
            hint = f"did you mean {close[0]}? " if close else ""
            raise ValueError(f"{hint}{key}: takes {', '.join(sorted(_QUALITIES))}")
        return f"{'NOT ' * (key == 'not')}({_QUALITIES[value]})"

    def _in_name(self, test: str, value: str) -> str:
        """Punctuation is ignored, unless there is nothing else."""
        letters = letters_of(value)
        return test.format("letters" if letters else "key", self._bound(letters or fold(value)))

    def _type(self, value: str) -> str:
        """A whole type matches only itself (a Rat is no Pirate); a part matches anywhere."""
        tests = []
        for word in value.split():
            query = "SELECT 1 FROM faces WHERE instr(type, ?) LIMIT 1"
            whole = self.store.rows(query, f" {word} ")
            tests.append(f"instr(type, {self._bound(f' {word} ' if whole else word)})")
        return _any_face(" AND ".join(tests) or "1")

    def _rarity(self, op: str, value: str) -> str:
        """Any printing will do."""
        wanted = next((at for at, name in enumerate(_RARITIES) if value in (name, name[0])), None)
        if wanted is None:
            raise ValueError(f"a rarity is one of {', '.join(_RARITIES)}")
        if not self.store.has_optional("rarities"):
            raise ValueError(
                "the imported cards have no rarities. Run: manypaths data update --force (or import"
                " Scryfall's cards, or MTGJSON's sets)"
            )
        fit = [self._bound(name) for at, name in enumerate(_RARITIES) if _COMPARE[op](at, wanted)]
        return f"cards.id IN (SELECT card FROM rarities WHERE rarity IN ({', '.join(fit)}))"

    def _number(self, key: str, op: str, value: str) -> str:
        column = key.replace("manavalue", "mana_value")
        if value in ("even", "odd") and op == "=":
            test = f"{column} % 2 = {int(value == 'odd')}"
        elif KEYS.get(value) in _NUMBERS:
            test = f"{column} {op} {KEYS[value].replace('manavalue', 'mana_value')}"
        elif re.fullmatch(r"[-+]?(\d{1,9}\.?\d*|\.\d+)", value):
            test = f"{column} {op} {self._bound(float(value))}"
        else:
            raise ValueError(f"{key} is compared with a number, or with pow, tou, loy or mv")
        return f"cards.id IN (SELECT card FROM faces JOIN cards ON id = card WHERE {test})"

    def _colors(self, key: str, op: str, value: str) -> str:
        """Colors are a set, so each comparison is one of sets; with a number, it is of its size."""
        sets = [
            frozenset(letter for letter in "WUBRGC" if printed.mask(letter) & n) for n in range(64)
        ]
        letters = re.sub("[{}]", "", _COLORS.get(value, value)).upper()
        if value in ("m", "multi", "multicolor", "multicolored"):
            fit = [(len(colors) > 1) != (op in ("!=", "<")) for colors in sets]
        elif re.fullmatch("[0-6]", value):
            fit = [_COMPARE["=" if op == ":" else op](len(colors), int(value)) for colors in sets]
        elif re.fullmatch("[WUBRGC]+", letters):
            wanted = frozenset(letters) - ({"C"} if key != "produces" else set())
            if op == ":":
                op = "<=" if key == "identity" else ">=" if wanted else "="
            fit = [
                _COMPARE[op](colors, wanted) and bool(colors or key != "produces")
                for colors in sets
            ]
        else:
            raise ValueError("give colors as letters (wubrg, c), by name (red, izzet) or by number")
        masks = f"IN ({', '.join(str(mask) for mask, fits in enumerate(fit) if fits)})"
        if key == "identity":
            return f"identity {masks}"
        return _any_face(f"colors {masks}") if key == "color" else _indexed(f"produces {masks}")

    def _rule(self, yours: str) -> str:
        number = Numbering(self.store).ours(yours) or ""
        if number not in rulebook.cited_fingerprints() | rulebook.later_fingerprints():
            raise ValueError("no rule has that number; give one like 106.7 or 702.19")
        below = "." if len(number) == 3 else " " if number[-1].isalpha() else "[a-z]"
        patterns = (self._bound(glob) for glob in (f"* {number} *", f"* {number}{below}*"))
        return _indexed(" OR ".join(f"rules GLOB {pattern}" for pattern in patterns))

    def _ordered(self, key: str, value: str) -> str:
        if key == "direction" and value in ("asc", "desc"):
            self.descending = value == "desc"
        elif key == "order" and KEYS.get(value) in ("name", *_NUMBERS):
            self.order = KEYS[value]
        else:
            raise ValueError("order: takes name, mv, pow, tou or loy; direction: takes asc or desc")
        return "1"


def _cost_symbols(typed: str) -> list[str]:
    symbols = re.findall(r"\{[^{}]*\}|\w(?:/\w)+|\d+|\S", typed.upper())
    symbols = [symbol.strip("{}") for symbol in symbols]
    if not symbols or not all(
        re.fullmatch(r"[0-9]{1,9}|[2A-Z](/[A-Z])*", symbol) for symbol in symbols
    ):
        raise ValueError("write a mana cost like 2WW or {2}{W/U}")
    return symbols


@lru_cache(maxsize=4096)
def costs(cost: str, op: str, wanted: str) -> bool:
    """SQL's `costs`. A cost is greater than another if it has all of its symbols, and more."""
    if not cost:
        return op == "!="
    pair = (_counted(printed.symbols(cost)), _counted(wanted.split()))
    return _COMPARE[">=" if op == ":" else op](*pair)


def _counted(symbols: list[str]) -> Counter[str]:
    found = Counter("".join(sorted(symbol)) for symbol in symbols if not symbol.isdecimal())
    found["generic"] = sum(int(symbol[:9]) for symbol in symbols if symbol.isdecimal())
    return found
