"""Tokens, described in full (111.3) or predefined (111.10)."""

from dataclasses import replace
from functools import cache, partial

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.model.abilities import Keyword
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.mana import ALL_COLORS, BLACK, GREEN, RED
from manypaths.oracle import reading
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Body, with_extra
from manypaths.oracle.parsing.phrases import Phrase

_POWERSTONE = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
_SACRIFICE = "Sacrifice this token"
PREDEFINED = {
    "Treasure": f"{{T}}, {_SACRIFICE}: Add one mana of any color.",
    "Food": f"{{2}}, {{T}}, {_SACRIFICE}: You gain 3 life.",
    "Heartwood": "{T}: Add {R} or {G}.",
    "Gold": f"{_SACRIFICE}: Add one mana of any color.",
    "Clue": f"{{2}}, {_SACRIFICE}: Draw a card.",
    "Blood": f"{{1}}, {{T}}, Discard a card, {_SACRIFICE}: Draw a card.",
    "Powerstone": _POWERSTONE,
    "Shard": f"{{2}}, {_SACRIFICE}: Scry 1, then draw a card.",
    "Vibranium": _POWERSTONE,
    "Junk": f"{{T}}, {_SACRIFICE}: Exile the top card of your library. "
    "You may play that card this turn. Activate only as a sorcery.",
    "Lander": f"{{2}}, {{T}}, {_SACRIFICE}: Search your library for a basic land card, "
    "put it onto the battlefield tapped, then shuffle.",
    "Map": f"{{1}}, {{T}}, {_SACRIFICE}: Target creature you control explores. "
    "Activate only as a sorcery.",
    "Mutagen": f"{{1}}, {{T}}, {_SACRIFICE}: Put a +1/+1 counter on target creature. "
    "Activate only as a sorcery.",
}


_COLORS = {"Heartwood": RED | GREEN}
_TYPES = {"Shard": types.ENCHANTMENT}
_KEYWORDS = {"Vibranium": (KEYWORD_ABILITIES["indestructible"],)}


@cache
def predefined(subtype: str) -> e.Token:
    abilities = _KEYWORDS.get(subtype, ()) + reading.read_quoted(PREDEFINED[subtype])
    card_type = _TYPES.get(subtype, types.ARTIFACT)
    return e.Token("", card_type, (subtype,), _COLORS.get(subtype, 0), abilities=abilities)


@cache
def incubator() -> e.Token:
    """111.10i."""
    kinds = types.ARTIFACT | types.CREATURE
    back = e.Token("Phyrexian Token", kinds, ("Phyrexian",), 0, s.ZERO, s.ZERO)
    turn_over = reading.read_quoted("{2}: Transform this token.")
    return e.Token("", types.ARTIFACT, ("Incubator",), abilities=turn_over, back=back)


token = Phrase("token", "1/1 red Goblin creature token")


def token_of(base: Body, more: Body | None, name: str | None) -> e.Token | None:
    whole = with_extra(base, more)
    if whole is None or whole.every_creature_type:
        return None
    if (
        whole == Body(subtypes=whole.subtypes[:1])
        and whole.subtypes[0] in PREDEFINED
        and name is None
    ):
        return predefined(whole.subtypes[0])
    if not whole.types & types.PERMANENT:
        return None
    power, toughness = whole.size or (None, None)
    return e.Token(
        name or "",
        whole.types,
        whole.subtypes,
        whole.colors or 0,
        power,
        toughness,
        whole.abilities,
    )


token.add(
    "<body> token(s) [<extra>] [named <name>]", token_of, "1/1 blue Bird creature token with flying"
)
token.add(
    "<body> token(s) named <name> <extra>",
    lambda base, name, more: token_of(base, more, name),
    "1/1 blue Bird creature token named Wren with flying",
)
token.add(
    "walker token(s)", e.Token("Walker", types.CREATURE, ("Zombie",), BLACK, s.Const(2), s.Const(2))
)
_CHANGELING = Keyword(text="Changeling", keyword="changeling", rule="702.73")
_BOOST = "Enchanted creature gets +1/+1"
_ROLES = {
    "Cursed": ("Enchanted creature has base power and toughness 1/1.",),
    "Monster": (f"{_BOOST} and has trample.",),
    "Royal": (f"{_BOOST} and has ward {{1}}.",),
    "Sorcerer": (f'{_BOOST} and has "Whenever this creature attacks, scry 1."',),
    "Virtuous": (f"{_BOOST} for each enchantment you control.",),
    "Wicked": (f"{_BOOST}.", "When this token dies, each opponent loses 1 life."),
    "Young Hero": (
        'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less,'
        ' put a +1/+1 counter on it."',
    ),
}


@cache
def _role(name: str) -> e.Token:
    read = [reading.read_quoted(line, True) for line in ("Enchant creature", *_ROLES[name])]
    abilities = tuple(ability for quoted in read for ability in quoted)
    return e.Token(name, types.ENCHANTMENT, ("Aura", "Role"), abilities=abilities)


for _name in _ROLES:
    token.add(f"{_name.lower()} role token(s)", partial(_role, _name), prefer=SET_PHRASE)
token.add(
    "<token> with changeling",
    lambda made: replace(made, abilities=(_CHANGELING,)) if not made.abilities else None,
)
token.add(
    "<mana-cost> <token>",
    lambda cost, made: replace(made, cost=cost, colors=cost.colors()),
    "{1}{G} 2/2 Bear creature token",
)
token.add(
    "<token> with changeling and <grants>",
    lambda token, more: None if token.abilities else replace(token, abilities=(_CHANGELING, *more)),
)
token.add("<token> that's all colors", lambda made: replace(made, colors=ALL_COLORS))
token.add(
    "<token> ( that's / that are ) <colors-and>",
    lambda token, colors: None if token.colors else replace(token, colors=sum(colors)),
    "8/8 Beast creature token that's red and green",
)
token.add(
    "<token> that is every basic land type",
    lambda token: replace(token, subtypes=token.subtypes + types.BASIC_LAND_TYPES),
)
token.add(
    "<token> of the chosen color and type",
    lambda plain: replace(plain, chosen_subtype=True, palette=s.ChosenColor()),
)
