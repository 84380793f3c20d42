"""What a card does and which rules it invokes: by its abilities, or if refused, by its words."""

import re
from dataclasses import dataclass
from functools import cache

from manypaths.catalog import card_rules, printed, rulebook
from manypaths.catalog.pool import compiled
from manypaths.errors import UnsupportedCard
from manypaths.model import tree
from manypaths.model.abilities import Script
from manypaths.model.card import Card, CardFacts
from manypaths.model.effects import AddMana
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.model.selectors import Fixed
from manypaths.text import unaccented

_MODAL = r"^• |^\+ \{|^(\{p\})+ -"
_ADDS = r"\badds? [^.]*(\{[wubrgc]\}|mana)[^.]*"
# The stock phrases of Oracle text, without apostrophes, and the rules that they invoke.
_RULES_OF_WORDS = {
    r"^[^\"\n]*: ": "602", r"(^|- )(when|whenever|at) ": "603", r"\btarget": "115",
    r"\binstead\b|enters? (tapped|with)|^as [^,]* enters": "614", r"\bprevent": "615",
    r"could produce": "106.7 106.5", r"\{t\}": "107.5 302.6", r"\{q\}": "107.6 302.6",
    r"tap(s|ped)?\b[^.]* for mana": "106.12", r"spend this mana": "106.6", _ADDS: "106.4",
    r"^[^\"\n]*: add ": "605", r"\bx\b": "107.3", _MODAL + r"|\bmodal\b": "700.2",
    r"additional cost": "118.8", r"rather than pay|without paying": "118.9",
    r"\bunless\b": "118.12",
    r"costs? [^.]*(less|more) to": "601.2f", r"\bdeals? [^.]*damage": "120", r"\bdraws? ": "121",
    r"\b(gains?|loses?) [^.]*life": "119.3", r"\bpays? \w+ life": "119.4", r"\btokens?\b": "111",
    r"counters? (on|from)": "122", r"\bcopy of|\bcopies of": "707.2", r"\bcant\b": "101.2",
    r"\bcopy (target|that|it)\b": "707.10", r"\bwhen you do\b": "603.12", r"\bdies?\b": "700.4",
    r"(when|whenever|at) [^,.]*, if ": "603.4", r"beginning of (the|your) next": "603.7",
    r"until [^.]* leaves the battlefield": "610.3", r"exiled with": "607.2a", r"\bemblem": "114",
    r"until end of turn": "611.2", r"gains? control|you control enchanted": "613.1b",
    r"in addition to [^.]* types|\b(are|is) (an? )?(mountain|island|swamp|forest|plains)": "613.1d",
    r"\bloses? all (other )?abilities": "613.1f", r"base power": "613.4b", r"\bdevotion": "700.5",
    r"\bgets? [+-]": "613.4c", r"switch [^.]*power": "613.4d",
    r"toughness (is|are each) equal": "604.3",
    r"\bphases? (out|in)": "702.26", r"extra turn": "500.7", r"\bmonarch": "725", r"\bcoin": "705",
    r"the initiative": "726", r"\brolls? ": "706", r"face[- ]down": "708", r"\bend the turn": "724",
    r"color identity": "903.4", r"\bcommander": "903.3", r"\bsubgame": "729", r"\{e\}": "107.14",
    r"\bcrime\b": "700.13", r"\bparty\b": "700.8", r"\bhistoric\b": "700.6", r"\bpiles?\b": "700.3",
    r"\bmodified\b": "700.9", r"outside the game": "400.11", r"(win|lose)s? the game": "104",
    r"\bskips? ": "614.10", r"(attacks?|blocks?)[^.]* if able": "508.1d 509.1c",
}  # fmt: skip
_RULES_OF_LAYOUTS = {
    "split": "709", "aftermath": "709", "flip": "710", "leveler": "711", "transform": "712",
    "modal_dfc": "712", "meld": "712.4", "prototype": "718", "prepare": "722",
}  # fmt: skip
_RULES_OF_TYPES = {
    "Saga": "714", "Adventure": "715", "Class": "716", "Attraction": "717", "Case": "719",
    "Omen": "720", "Room": "709.5", "Planeswalker": "306", "Battle": "310", "Aura": "303.4",
    "Equipment": "301.5", "Vehicle": "301.7", "Plane": "311", "Scheme": "314", "Vanguard": "313",
}  # fmt: skip
# Keyword actions that are also the commonest of words.
_EVERYDAY = {"activate", "cast", "play", "tap", "untap", "counter", "double", "create", "shuffle"}
_OBVIOUS = {"701.13", "701.20"}  # exile and reveal


@dataclass(frozen=True)
class Analysis:
    """`reason` is why it is not supported, and `produces` has a bit for each type of mana."""

    reason: str | None
    rules: list[str]
    modal: bool
    produces: int


def analyse(facts: CardFacts) -> Analysis:
    text = unaccented(
        "\n".join(printed.rules_text(face).replace(face.name, "~") for face in facts.faces)
    )
    types = [word for face in facts.faces for word in printed.type_words(face)]
    rules = {
        _RULES_OF_LAYOUTS.get(facts.layout, ""),
        *(_RULES_OF_TYPES.get(type_word, "") for type_word in types),
    }
    rules |= {rulebook.keyword_rules()[keyword_name] for keyword_name in printed.keywords(facts)}
    produces = printed.mask("".join(printed.LAND_TYPES.get(type_word, "") for type_word in types))
    rules.add("305.6" if produces else "")
    try:
        card = compiled(facts)
    except UnsupportedCard as error:
        rules |= _rules_of_words(text + facts.faces[0].cost.lower().replace("{x}", " x"))
        modal = re.search(_MODAL, text, re.M) is not None
        return Analysis(error.reason, _sorted(rules), modal, produces | _mana_of_words(text))
    nodes = tree.walk(tuple(face.abilities.every for face in card.faces))
    modal = any(isinstance(node, Script) and len(node.modes) > 1 for node in nodes)
    rules |= card_rules.rules_of(card) | _rules_of_actions(text)
    return Analysis(None, _sorted(rules), modal, produces | _mana_of(card, text))


def _sorted(rules: set[str]) -> list[str]:
    return sorted(rules - {""}, key=rulebook.sort_key)


@cache
def _phrases() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.M), rules) for pattern, rules in _RULES_OF_WORDS.items()]


def _rules_of_words(text: str) -> set[str]:
    found = {
        rule for pattern, rules in _phrases() if pattern.search(text) for rule in rules.split()
    }
    found |= _rules_of_keywords(text)
    return found | ({"701.6"} if re.search("counter (target|that|it)", text) else set())


def _rules_of_keywords(text: str) -> set[str]:
    spaced = f" {' '.join(re.findall('[a-z!-]+', text))} "
    return {
        number
        for keyword, number in rulebook.keyword_rules().items()
        if keyword not in _EVERYDAY and (f" {keyword} " in spaced or f" {keyword}s " in spaced)
    }


def _rules_of_actions(text: str) -> set[str]:
    """A keyword action, such as "investigate", is compiled to what it stands for."""
    return {rule for rule in _rules_of_keywords(text) if rule.startswith("701.")} - _OBVIOUS


def _mana_of(card: Card, text: str) -> int:
    """A choice that depends on the game counts as all that it could turn out to be."""
    types = 0
    for node in tree.walk(tuple(face.abilities.every for face in card.faces)):
        if isinstance(node, AddMana):
            for bundle in node.bundles:
                types |= sum(set(bundle))
            if isinstance(node.palette, Fixed):
                types |= node.palette.types
            elif node.palette is not None:
                types |= _mana_of_words(text) or ALL_COLORS
    return types & ALL_TYPES


def _mana_of_words(text: str) -> int:
    types = 0
    for found in re.finditer(_ADDS, text):
        types |= printed.mask("".join(printed.symbols(found[0].upper())))
        types |= ALL_TYPES if re.search(r"mana of (any|that|the \w+) type", found[0]) else 0
        types |= ALL_COLORS if re.search(r"mana (of|in) [^.]*color", found[0]) else 0
    return types
