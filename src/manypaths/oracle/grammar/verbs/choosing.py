"""Choosing objects, players, names, colors and types."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import combinations

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS, COLOR_WORDS
from manypaths.oracle.drafts import IT, THAT_PLAYER, Noun
from manypaths.oracle.grammar.nouns.targets import ANY_TARGET, targeted
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase, listing
from manypaths.oracle.parsing.tokens import Token

verbs = Verbs("choosing")
KEPT = s.Var("kept")


card_naming = Phrase("card-naming", "card name")
card_naming.add(
    "<noun> name", lambda noun: None if noun.zones else noun.filter, "nonland card name"
)
card_naming.add("card name other than a|an <noun> name", lambda noun: s.Not(noun.filter))


def _there_or_exiled(permanent: Noun, card: Noun) -> Ref:
    there = s.both(s.InZone(terms.BATTLEFIELD), permanent.filter)
    exiled = s.both(s.InZone(terms.EXILE), card.filter)
    return s.All(s.Or((there, exiled)), (terms.BATTLEFIELD, terms.EXILE))


verbs.add("choose <choice>", e.Select)
verbs.add(
    "choose a|an <noun> or a|an <noun> in exile",
    lambda permanent, card: (
        e.Select(s.Choice(_there_or_exiled(permanent, card)))
        if permanent.zones == (terms.BATTLEFIELD,) and not card.zones
        else None
    ),
    "choose a land you control or a land card you own in exile",
)
verbs.add("choose <target>", e.Select)
verbs.add(
    "choose target <type-word> , then choose another target <type-word> for each <countable>",
    lambda noun, again, more: (
        e.Select(s.Target(noun.filter, low=s.Sum(s.ONE, more), high=s.Sum(s.ONE, more)))
        if noun == again
        else None
    ),
)
verbs.add(
    "choose target <player-noun> and <target>",
    lambda noun, other: (
        e.then(e.Select(player), e.Select(other))
        if (player := targeted(noun, None)) and THAT_PLAYER in tree.walk(other)
        else None
    ),
    "choose target opponent and target creature they control",
)
verbs.add(
    "choose <targets-and>",
    lambda targets: e.Select(reduce(s.Both, targets)) if len(targets) > 1 else None,
    "choose target land and target creature",
)
verbs.add(
    "choose any target , then choose another target for each <countable>",
    lambda n: e.Select(replace(ANY_TARGET, low=s.Sum(s.ONE, n), high=s.Sum(s.ONE, n))),
)
for _words, _but in (("an|a", s.ANYTHING), ("another", s.Not(s.Among(s.ACTOR)))):
    verbs.add(
        f"choose {_words} <some-players> ?at ?random [<who>]",
        lambda among, at, random, test, but=_but: (
            e.ChoosePlayer(s.Choice(s.Only(among, s.both(test or s.ANYTHING, but)), at_random=at))
            if at == random and (at or test is None)
            else None
        ),
        f"choose {_words.split('|')[0]} opponent at random",
    )
verbs.add("choose one of your opponents", e.ChoosePlayer(s.Choice(s.OPPONENTS)))
_LIFE_OF_EACH = s.Stat("life", s.CANDIDATE)
_HEALTHIEST = s.Satisfies(s.Compare(_LIFE_OF_EACH, "=", s.Stat("life", s.OPPONENTS, True)))
verbs.add(
    "choose an opponent with the most life among your opponents",
    e.ChoosePlayer(s.Choice(s.Only(s.OPPONENTS, _HEALTHIEST))),
)


def _exactly(number: Amount, noun: Noun) -> Effect | None:
    """With too few, none is chosen."""
    among = noun.ref()
    if among is None:
        return None
    enough = s.Satisfies(s.Compare(s.Count(among), ">=", number))
    return e.Select(s.Choice(s.Only(among, enough), number, number))


verbs.add("choose exactly <number> <noun>", _exactly, "choose exactly two lands", SET_PHRASE)
verbs.add("choose a|an|any <card-naming>", e.ChooseName)
verbs.add("choose land or nonland", e.ChooseType("card", ("land", "nonland")))
verbs.add("count the number of <countable>", lambda number: e.Note("number", number))
verbs.add(
    "look at an opponent 's hand",
    e.then(
        e.ChoosePlayer(s.Choice(s.OPPONENTS)),
        e.Show(s.All(s.OwnedBy(s.ChosenPlayer()), (terms.HAND,)), False),
    ),
)
verbs.add(
    "choose [<how-many>] target <player-noun>",
    lambda number, noun: e.Select(players) if (players := targeted(noun, number)) else None,
)
verbs.add("repeat this process [<more-times>]", e.Again)
verbs.add("choose a color", e.ChooseColor(s.Fixed(ALL_COLORS)))
verbs.add("choose two colors", e.ChooseColor(s.Fixed(ALL_COLORS), fewest=2, most=2))
verbs.add("choose <color> or <color>", lambda *colors: e.ChooseColor(s.Fixed(sum(colors))))
verbs.add(
    "choose a color and a creature type",
    e.then(e.ChooseColor(s.Fixed(ALL_COLORS)), e.ChooseType("creature")),
)
verbs.add("choose two players", e.ChoosePlayer(s.Choice(s.EVERYONE, s.Const(2), s.Const(2))))
verbs.add(
    "choose a color other than <color>", lambda color: e.ChooseColor(s.Fixed(ALL_COLORS & ~color))
)
verbs.add("note the type of mana spent to pay this activation cost", e.ChooseColor(s.Spent()))
_LIFE = s.Stat("life", s.ACTOR)
verbs.add("note your life total", e.ChooseNumber(_LIFE, _LIFE, linked=True))
verbs.add("choose a color of <producer>", lambda of: e.ChooseColor(s.ColorsOf(of)))
verbs.add("choose a creature type", e.ChooseType("creature"))
verbs.add("choose a basic land type", e.ChooseType("basic land"))
verbs.add(
    "choose a creature type other than <subtype>",
    lambda but: e.ChooseType("creature", barred=but[0]),
)
verbs.add(
    "choose a nonbasic land type",
    e.ChooseType("land", tuple(sorted(types.LAND_TYPES - set(types.BASIC_LAND_TYPES)))),
)
verbs.add("choose a planeswalker type", e.ChooseType("planeswalker"))
verbs.add(
    "choose a permanent type",
    lambda: e.ChooseType("card", tuple(word for word, _ in PERMANENT_TYPES)),
)
verbs.add("choose a land type", e.ChooseType("land"))
verbs.add(
    "choose a card type [other than <type-choices>]",
    lambda but: e.ChooseType(
        "card", tuple(word for word, _ in EACH_CARD_TYPE if word not in (but or ()))
    ),
)


def _among_subtypes(said: tuple[tuple[str, bool | None], ...]) -> e.ChooseType | None:
    names = tuple(name for name, _ in said)
    if len(names) > 1 and all(map(types.is_creature_type, names)):
        return e.ChooseType("creature", names)
    is_basic = len(names) > 1 and set(names) <= set(types.BASIC_LAND_TYPES)
    return e.ChooseType("basic land", names) if is_basic else None


verbs.add("choose <subtypes-or>", _among_subtypes, "choose Island or Swamp")
Phrase("type-choice", "artifact").add("<card-type@>", lambda said: said[1].lower())
listing("type-choices", "type-choice", "or")
verbs.add(
    "choose <type-choices>",
    lambda words: e.ChooseType("card", words) if len(words) > 1 else None,
    "choose artifact or creature",
)

# Numbers and words
_MEANS_SOMETHING = {*types.TYPE_WORDS, *COLOR_WORDS, "nonland", "one", "a", "an", "the"}


def _arbitrary_word(token: Token) -> str | None:
    """A word that only labels an option, for later text to ask about (607.2m)."""
    is_plain = token.raw.isalpha() and token.raw.islower()
    return token.word if is_plain and token.word not in _MEANS_SOMETHING else None


def _consecutive(numbers: tuple[Amount, ...]) -> Effect | None:
    values = [number.value for number in numbers if isinstance(number, s.Const)]
    if len(numbers) < 2 or not values or values != list(range(values[0], values[0] + len(numbers))):
        return None
    return e.ChooseNumber(numbers[0], numbers[-1])


Phrase("option-word", "war", _arbitrary_word)
listing("option-words", "option-word", "or")
listing("numbers-or", "number", "or")

# What is chosen, as the instruction to choose it.
choosable = Phrase("choosable", "a number")
choosable.add("a number", e.ChooseNumber())
choosable.add("a number <number> or greater", e.ChooseNumber)
choosable.add(
    "a number greater than <number>",
    lambda low: e.ChooseNumber(s.Const(low.value + 1)) if isinstance(low, s.Const) else None,
)
choosable.add("a number between <number> and <number>", e.ChooseNumber)
choosable.add("<numbers-or>", _consecutive, "1, 2, or 3")
choosable.add(
    "<option-words>",
    lambda words: e.ChooseType("word", words) if len(words) > 1 else None,
    "war or peace",
)
verbs.add("choose <choosable>", lambda choice: choice)
verbs.add(
    "choose a|an <card-naming> and <choosable>",
    lambda among, choice: e.then(e.ChooseName(among), choice),
)
verbs.add(
    "choose <choosable> and a color",
    lambda choice: e.then(choice, e.ChooseColor(s.Fixed(ALL_COLORS))),
)
verbs.add(
    "choose two abilities from among <keyword-names>",
    lambda names: e.ChooseType("word", tuple(map(" and ".join, combinations(names, 2)))),
)
verbs.add(
    "choose <choosable> at random",
    lambda choice: replace(choice, at_random=True) if getattr(choice, "high", None) else None,
    "choose 1 or 2 at random",
)

# One of each kind.
Slots = tuple[tuple[str, Filter], ...]


def _types_among(mask: int) -> Slots:
    return tuple((word, s.OfType(bit)) for word, bit in types.TYPE_WORDS.items() if bit & mask)


PERMANENT_TYPES: Slots = _types_among(types.PERMANENT)
EACH_CARD_TYPE: Slots = _types_among(types.CARD_TYPES)
type_family = Phrase("type-family", "permanent type")
type_family.add("permanent type", PERMANENT_TYPES)
type_family.add("card type", EACH_CARD_TYPE)
BASIC_TYPES = tuple((name, s.OfSubtype(name)) for name in types.BASIC_LAND_TYPES)
type_family.add("basic land type", BASIC_TYPES)
Phrase("slot", "a creature").add("a|an <head@>", lambda said: (said[1], said[0].filter))
listing("slots", "slot", "and")


def one_of_each(slots: Slots, among: Ref, optional: bool = False) -> e.SelectEach:
    labels, filters = zip(*slots, strict=True)
    return e.SelectEach(among, labels, filters, optional)


def _one_of_each(slots: Slots, noun: Noun) -> Effect | None:
    among = noun.ref()
    return None if among is None else one_of_each(slots, among)


def _keep_only(chosen: e.SelectEach) -> Effect:
    rest = s.Only(chosen.among, s.Not(s.Among(s.Var("kept"))))
    return e.then(replace(chosen, name="kept"), e.Sacrifice(rest))


assortment = Phrase("assortment", "a land of each basic land type")
assortment.add("<slots> from among the <noun>", _one_of_each)
assortment.add("from among the <noun> <slots>", lambda noun, slots: _one_of_each(slots, noun))
assortment.add(
    "from the <noun> a land of each basic land type",
    lambda noun: _one_of_each(BASIC_TYPES, noun),
)
assortment.add("a|an <noun> of each <type-family>", lambda noun, slots: _one_of_each(slots, noun))
_PARTY = tuple((role, s.OfSubtype(role)) for role in types.PARTY)
assortment.add(  # 700.8d
    "a party from among <noun>",
    lambda noun: noun.ref() and one_of_each(_PARTY, noun.ref(), True),
    "a party from among creatures you control",
)
verbs.add("choose <assortment>", lambda chosen: chosen)
verbs.add("choose <assortment> ( , then / and ) sacrifice(s) the rest", _keep_only)
verbs.add("secretly choose an opponent", e.ChoosePlayer(s.Choice(s.OPPONENTS), secret=True))
verbs.add("reveal the player you chose", e.Disclose())
verbs.add(
    "secretly choose <subtypes-or>",
    lambda said: (choice := _among_subtypes(said)) and replace(choice, secret=True),
    "secretly choose Elf or Goblin",
)
verbs.add("reveal the creature type you chose", e.Disclose("type"))


def sparing(
    choice: Ref, use: Callable[[Ref], Effect], fate: Callable[[Ref], Effect] = e.Sacrifice
) -> Effect | None:
    """Some permanents, the `KEPT`, are chosen for an instruction. The rest meet a fate."""
    if not isinstance(choice, s.Choice) or not isinstance(choice.among, s.All):
        return None
    if choice.among.zones != (terms.BATTLEFIELD,):
        return None
    rest = s.Only(choice.among, s.Not(s.Among(KEPT)))
    return e.then(use(replace(choice, name=KEPT.name)), fate(rest))


verbs.add(
    "choose <choice> ( , then / and ) sacrifice(s) the rest",
    lambda choice: sparing(choice, e.Select),
)
verbs.add(
    "choose <choice> , then destroy the rest", lambda kept: sparing(kept, e.Select, e.Destroy)
)
verbs.add("choose <choice> , then tap(s) the rest", lambda kept: sparing(kept, e.Select, e.Tap))


def _rest_of_the_hand(kept: s.Choice, fate: Callable[[Ref], Effect] = e.Discard) -> Effect | None:
    if not isinstance(kept.among, s.All) or kept.among.zones != (terms.HAND,):
        return None
    rest = s.Only(kept.among, s.Not(s.Among(KEPT)))
    return e.then(e.Select(replace(kept, name=KEPT.name)), fate(rest))


verbs.add(
    "choose <choice> and discard(s) the rest",
    _rest_of_the_hand,
    "choose a card in your hand and discard the rest",
)
verbs.add(
    "choose <choice> , then shuffle(s) the rest into your|their library",
    lambda kept: _rest_of_the_hand(
        kept, lambda rest: e.Move(rest, terms.LIBRARY, "shuffled", own_library=True)
    ),
    "choose a card in your hand, then shuffle the rest into your library",
)


verbs.add(
    "note a creature type that hasn't been noted for <this>",
    lambda _: e.ChooseType("creature", is_noted=True),
)
verbs.add(
    "note one of its creature types that hasn't been noted for <this>",
    lambda _: e.ChooseType("creature", of=IT, is_noted=True),
)


def _exile_the_rest(kept: s.Choice) -> Effect | None:
    if not isinstance(kept.among, s.All) or kept.among.zones != (terms.GRAVEYARD,):
        return None
    rest = s.Only(kept.among, s.Not(s.Among(KEPT)))
    return e.then(e.Select(replace(kept, name=KEPT.name)), e.Move(rest, terms.EXILE))


verbs.add(
    "choose <choice> and exile(s) the rest",
    _exile_the_rest,
    "choose a card in your graveyard and exile the rest",
)
