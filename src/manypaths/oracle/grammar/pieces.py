"""Tokens: described in full (111.3), predefined (111.10), or copies (707)."""

from dataclasses import replace
from functools import cache, partial

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import types
from manypaths.model.abilities import Keyword
from manypaths.model.base import Amount, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.oracle import reading
from manypaths.oracle.grammar.predicates import Body, Changes, with_extra
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase, listing

_SACRIFICE = "Sacrifice this token"
_POWERSTONE = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
_PREDEFINED = {
    "Treasure": f"{{T}}, {_SACRIFICE}: Add one mana of any color.",
    "Food": f"{{2}}, {{T}}, {_SACRIFICE}: You gain 3 life.",
    "Gold": f"{_SACRIFICE}: Add one mana of any color.",
    "Clue": f"{{2}}, {_SACRIFICE}: Draw a card.",
    "Blood": f"{{1}}, {{T}}, Discard a card, {_SACRIFICE}: Draw a card.",
    "Powerstone": _POWERSTONE,
    "Junk": f"{{T}}, {_SACRIFICE}: Exile the top card of your library. "
    "You may play that card this turn. Activate only as a sorcery.",
    "Lander": f"{{2}}, {{T}}, {_SACRIFICE}: Search your library for a basic land card, "
    "put it onto the battlefield tapped, then shuffle.",
    "Map": f"{{1}}, {{T}}, {_SACRIFICE}: Target creature you control explores. "
    "Activate only as a sorcery.",
    "Mutagen": f"{{1}}, {{T}}, {_SACRIFICE}: Put a +1/+1 counter on target creature. "
    "Activate only as a sorcery.",
}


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
def predefined(subtype: str) -> e.Token:
    abilities = reading.read_quoted(_PREDEFINED[subtype])
    return e.Token("", types.ARTIFACT, (subtype,), abilities=abilities)


@cache
def _role(name: str) -> e.Token:
    read = [reading.read_quoted(line, True) for line in ("Enchant creature", *_ROLES[name])]
    abilities = tuple(it for some in read for it in some)
    return e.Token(name, types.ENCHANTMENT, ("Aura", "Role"), abilities=abilities)


@cache
def incubator() -> e.Token:
    """111.10i."""
    kinds = types.ARTIFACT | types.CREATURE
    back = e.Token("Phyrexian Token", kinds, ("Phyrexian",), 0, s.ZERO, s.ZERO)
    turn_over = reading.read_quoted("{2}: Transform this token.")
    return e.Token("", types.ARTIFACT, ("Incubator",), abilities=turn_over, back=back)


def _token(base: Body, more: Body | None, name: str | None) -> e.Token | None:
    it = with_extra(base, more)
    if it is None or it.every_creature_type:
        return None
    if it == Body(subtypes=it.subtypes[:1]) and it.subtypes[0] in _PREDEFINED and name is None:
        return predefined(it.subtypes[0])
    if not it.types & types.PERMANENT:
        return None
    power, toughness = it.size or (None, None)
    return e.Token(
        name or "", it.types, it.subtypes, it.colors or 0, power, toughness, it.abilities
    )


token = Phrase("token", "1/1 red Goblin creature token")
token.add(
    "<body> token(s) [<extra>] [named <name>]", _token, "1/1 blue Bird creature token with flying"
)
token.add(
    "<body> token(s) named <name> <extra>",
    lambda it, name, more: _token(it, more, name),
    "1/1 blue Bird creature token named Wren with flying",
)
for _name in _ROLES:
    token.add(f"{_name.lower()} role token(s)", partial(_role, _name), prefer=SET_PHRASE)
token.add(
    "<token> with changeling",
    lambda it: (
        replace(it, abilities=(Keyword(text="Changeling", keyword="changeling", rule="702.73"),))
        if not it.abilities
        else None
    ),
)
token.add(
    "<mana-cost> <token>",
    lambda cost, it: replace(it, cost=cost, colors=cost.colors()),
    "{1}{G} 2/2 Bear creature token",
)
token.add("<token> that's all colors", lambda it: replace(it, colors=ALL_COLORS))

THIS_ABILITY = c.Grant(())  # only a permanent that becomes a copy can keep one

exception = Phrase("exception", "it isn't legendary")
exception.add(
    "( it isn't / it's not / the token|copy isn't / the tokens aren't ) legendary",
    lambda: (c.Retype(remove_types=types.LEGENDARY),),
)
exception.add("( it has / the token has ) <grants>", lambda abilities: (c.Grant(abilities),))
exception.add("it's <identity> and has <grants>", lambda changes, more: (*changes, c.Grant(more)))
exception.add("it's <size>", lambda size: (c.SetPT(*size),))
exception.add("( it's / he|she 's ) <identity>", lambda changes: changes)
exception.add("its|his|her name is <this@>", lambda said: (c.Rename(said[1]),))
exception.add("it has <grants> and this ability", lambda it: (c.Grant(it), THIS_ABILITY))
exception.add(
    "it doesn't copy that creature 's color",
    lambda: (c.Recolor(s.ColorsOf(s.THIS, True)),),  # 707.9c
)
exception.add("it has this ability", lambda: (THIS_ABILITY,))
listing("exception-list", "exception", "and")
exceptions = Phrase("exceptions", ", except it isn't legendary")
exceptions.add(
    "[,] except <exception-list>", lambda lists: tuple(it for some in lists for it in some)
)


def _copies(
    number: Amount, tapped: bool, original: Ref, changes: Changes | None
) -> e.Create | None:
    if THIS_ABILITY in (changes or ()):
        return None
    return e.Create(number, original=original, exceptions=changes or (), tapped=tapped)


created = Phrase("created", "a 1/1 red Goblin creature token")
created.add(
    "<quantity> ?tapped <token>", lambda number, tapped, it: e.Create(number, it, tapped=tapped)
)
created.add(
    "a number of ?tapped <token> equal to <amount>",
    lambda tapped, it, n: e.Create(n, it, tapped=tapped),
)
created.add(
    "<name> , a|an <token>",
    lambda name, it: e.Create(s.ONE, replace(it, name=name)),
    "create |>Wren, a legendary 3/3 green Dog creature token",
)
created.add(
    "<quantity> ?tapped ( token that's a copy / tokens that are copies )"
    " of <objects> [<exceptions>]",
    _copies,
)
created.add(
    "a tapped and attacking <token>", lambda it: e.Create(s.ONE, it, tapped=True, attacking=True)
)
created.add(
    "a tapped and attacking token that's a copy of <objects> [<exceptions>]",
    lambda *said: replace(it, attacking=True) if (it := _copies(s.ONE, True, *said)) else None,
)
created.add("half x <token> <rounding>", lambda it, way: e.Create(s.Half(s.X(), way == "up"), it))
created.add(
    "<created> [and] ( that's / that are ) tapped and attacking <player>",
    lambda it, who: replace(it, tapped=True, attacking=True, against=who),
)
created.add(
    "<created> and that's tapped and attacking", lambda it: replace(it, tapped=True, attacking=True)
)
created.add("<created> ( that's / that are ) attacking", lambda it: replace(it, attacking=True))
created.add("<created> that's blocking <object>", lambda it, of: replace(it, blocking=of))
created.add("<created> attached to <objects>", lambda it, host: replace(it, attached_to=host))
created.add(
    "<created> ( that's / that are ) tapped and attacking",
    lambda it: replace(it, tapped=True, attacking=True),
)
listing("created-list", "created", "and")


def together(parts: tuple[e.Create, ...]) -> e.Create | None:
    """Tokens of several kinds that are created at once."""
    first = parts[0]
    if any(it.token is None or replace(it, token=first.token) != first for it in parts[1:]):
        return None
    return replace(first, others=tuple(it.token for it in parts[1:] if it.token))
