"""What continuous effects say of their subject: "gets +1/+1", "can't block", "is a Swamp".

A predicate yields a tuple of changes. Static abilities and one-shot effects share them.
"""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Amount, Change, Palette, Ref
from manypaths.model.mana import COLOR_WORDS
from manypaths.model.restrictions import Permit
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.drafts import Pronoun
from manypaths.oracle.grammar.keywords.evasion import LANDWALKS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Changes, granting, rule
from manypaths.oracle.grammar.statics.modals import (
    CANT_ACTIVATE,
    NO_UNTAP,
    NOT_MANA,
    cant,
)
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing
from manypaths.oracle.parsing.tokens import QUOTE

OTHER_ABILITIES = c.Remove()
_BANDS_WITH = "bands with other"


def scaled(changes: Changes, factor: Amount) -> Changes | None:
    """ "Gets +1/+1 ... for each": only a lone boost can be multiplied without doubt."""
    if len(changes) != 1 or not isinstance(changes[0], c.ModifyPT):
        return None
    return (c.ModifyPT(times(changes[0].power, factor), times(changes[0].toughness, factor)),)


def _in_place_of_others(change: Change) -> Change:
    if isinstance(change, c.Retype):
        return replace(change, replace_types=True, replace_subtypes=True)
    return change


predicate = Phrase("predicate", "gets +1/+1")
predicate.include(
    "as-though-predicate",
    "attaching-predicate",
    "combat-predicate",
    "prohibition-predicate",
    "text-predicate",
)
predicate.add(
    "can't have more than <number> <counter> on it|them",
    lambda most, kind: (c.CounterRule(RuleKind.MOST_COUNTERS, amount=most, counter=kind),),
)
predicate.add("can't become suspected", cant(terms.DEED, detail="suspected"))
predicate.add("assign(s) no combat damage", rule(RuleKind.ASSIGNS_NONE))
predicate.add("[also] get(s) [an additional] <boost>", lambda boost: (c.ModifyPT(*boost),))
predicate.add(
    "get(s) [an additional] <boost> for each <countable>",
    lambda boost, n: scaled((c.ModifyPT(*boost),), n),
)
predicate.add(
    "get(s) <boost> for each <countable> and <boost> for each <countable>",
    lambda first, each, second, other: (
        *(scaled((c.ModifyPT(*first),), each) or ()),
        *(scaled((c.ModifyPT(*second),), other) or ()),
    ),
)
predicate.add(
    "get <boost> for each <any-kind> on them",
    lambda boost, kind: scaled((c.ModifyPT(*boost),), s.CountersOn(kind, Pronoun("it"))),
)
predicate.add("get(s) twice <boost>", lambda boost: scaled((c.ModifyPT(*boost),), s.Const(2)))
predicate.add("[also] has|have|gain(s) <grants>", lambda abilities: (granting(abilities),))
predicate.add("gain(s) all activated abilities of <object>", lambda of: (c.Borrow(of),))
predicate.add("has|have each of the chosen abilities", (d.ChosenAbilities(),))


def _is_in_sight(cards: Ref) -> bool:
    """The layers know what these objects have, and are worked out again when that changes."""
    if isinstance(cards, s.Exiled):
        return True
    if isinstance(cards, s.Only):
        return cards.among == s.Exiled()
    return isinstance(cards, s.All) and cards.zones in (
        (terms.GRAVEYARD,),
        (terms.EXILE,),
        (terms.BATTLEFIELD,),
    )


predicate.add(
    "has|have ( all activated abilities / each activated ability ) of <group>",
    lambda of: (c.Borrow(of),) if _is_in_sight(of) else None,
    "has all activated abilities of all cards in all graveyards",
)
predicate.add("has all activated abilities of the exiled card", (c.Borrow(s.Exiled()),))
predicate.add(
    "has all activated and triggered abilities of the exiled card",
    (c.Borrow(s.Exiled(), triggered=True),),
)
predicate.add(
    "has|have all activated abilities of <group> except mana abilities",
    lambda of: (c.Borrow(of, no_mana=True),) if _is_in_sight(of) else None,
)
predicate.add("gain(s) <this> 's other abilities", lambda _: (d.OtherAbilities(),))
predicate.add(
    "has all activated and triggered abilities of the last chosen card",
    (c.Borrow(s.Only(s.Exiled(), s.Among(s.ChosenPermanent())), triggered=True),),
)
predicate.add("lose(s) all abilities except mana abilities", (c.Remove(spares_mana=True),))
predicate.add(
    "has|have ( all / the ) loyalty abilities of ( <group> / <this> )",
    lambda of: (c.Borrow(of, only_loyalty=True),) if of == s.THIS or _is_in_sight(of) else None,
    "has all loyalty abilities of all planeswalkers",
)
predicate.add(
    "has|have base power and toughness <size> and <grants>",
    lambda size, abilities: (c.SetPT(*size), granting(abilities)),
)
predicate.add(
    "has|have base power and toughness <size> , <granted> , and <granted>",
    lambda size, first, second: (c.SetPT(*size), granting(first + second)),
)
predicate.add("has|have base power and toughness <size>", lambda size: (c.SetPT(*size),))


def losing(keywords: tuple[str, ...]) -> Changes:
    """What loses banding loses its special form too (702.22b)."""
    return (c.Remove((*keywords, _BANDS_WITH) if "banding" in keywords else keywords),)


Phrase(
    "quoted-bands-with",
    f'"{_BANDS_WITH}" ',
    lambda token: _BANDS_WITH if token.word == QUOTE and token.raw == _BANDS_WITH else None,
)
predicate.add("lose(s) <keyword-names>", losing)
Phrase(
    "quoted-text",
    '"Prevent all damage that would be dealt to you" ',
    lambda token: token.raw if token.word == QUOTE and token.raw.startswith("Prevent ") else None,
)
predicate.add("lose(s) <quoted-text>", lambda text: (c.Remove(quoted=text.rstrip(".")),))
predicate.add(
    "can't be the target of spells that can target only <subtype> or of abilities that can"
    " target only <subtype>",
    lambda kind, same: cant(terms.TARGET, other=s.TargetsOnly(kind[0])) if kind == same else None,
)
predicate.add(
    "lose(s) [<keyword-names> and] all <quoted-bands-with> abilities",
    lambda others, name: (c.Remove((*(others or ()), name)),),
)
predicate.add("lose(s) all abilities", lambda: (c.Remove(),))
predicate.add("lose(s) all landwalk abilities", lambda: (c.Remove(LANDWALKS),))
predicate.add(
    "becomes <identity> and loses all other card types and abilities",
    lambda changes: (OTHER_ABILITIES, *map(_in_place_of_others, changes)),
    "becomes a Food artifact and loses all other card types and abilities",
)
predicate.add("lose(s) all other abilities", lambda: (OTHER_ABILITIES,))
predicate.add(
    "can't have [or gain] <keyword-names-or>", lambda names: (c.Remove(names, forbid=True),)
)
predicate.add("gain(s) all creature types", lambda: (c.Retype(every_creature_type=True),))
predicate.add(
    "has|have the chosen creature type <keeping>", lambda _: (c.Retype(chosen_subtype=True),)
)
predicate.add("lose(s) all creature types", lambda: (c.Retype(clear_subtypes_of=types.CREATURE),))
predicate.add("isn't a|an <card-type>", lambda word: (c.Retype(remove_types=word[0]),))
predicate.add("isn't a|an <subtype>", lambda kind: (c.Retype(remove_subtype=kind[0]),))
predicate.add("( isn't / is|are no longer ) <supertype>", lambda bit: (c.Retype(remove_types=bit),))
predicate.add(
    "is also a|an <subtypes-and>",
    lambda subtypes: (c.Retype(subtypes=tuple(name for name, _ in subtypes)),),
)
predicate.add(
    "is a|an <subtypes-and>",
    lambda subtypes: (
        (c.Retype(subtypes=tuple(name for name, _ in subtypes), replace_subtypes=True),)
        if len(subtypes) > 1
        else None
    ),
    "is a Mountain and Forest",
)
predicate.add("gain(s) all basic land types", (c.Retype(subtypes=types.BASIC_LAND_TYPES),))
predicate.add(
    "lose(s) all land types and abilities",
    lambda: (c.Retype(clear_subtypes_of=types.LAND), c.Remove()),
)
predicate.add("is|are|become(s) <identity>", lambda changes: changes)
predicate.add(
    "assign(s) combat damage equal to its|their toughness rather than its|their power",
    rule(RuleKind.ASSIGNS_TOUGHNESS),
)
predicate.add(
    "doesn't|don't untap during ( its controller 's untap step / their controllers ' untap steps )",
    NO_UNTAP,
)
listing("predicate-list", "predicate", "and")


def rules_of_variants(keyword: tuple[Ability, ...] | str) -> tuple[str, ...]:
    """The rules of a keyword that has variants (702.1c). A string is already such a rule."""
    if isinstance(keyword, str):
        return (keyword,)
    return ("702.11", "702.11d") if keyword[0].keyword == "hexproof" else ()


def in_order(lists: tuple[Changes, ...]) -> Changes:
    """All "other" abilities go before those that the same effect gives."""
    changes = [change for listed in lists for change in listed]
    return tuple(sorted(changes, key=lambda change: change is not OTHER_ABILITIES))


predicates = Phrase("predicates", "gets +1/+1")
predicates.add("<predicate-list>", in_order)
predicates.add(
    "<predicate> , and they gain <grants>",
    lambda changes, abilities: (*changes, granting(abilities)) if c.Remove() in changes else None,
    "lose all abilities, and they gain flying",
)
predicates.add("<predicates> [,] and its|their <inactivity>", lambda changes, more: changes + more)
predicates.add(
    "<predicates> , and <lure> do so",
    lambda changes, said: changes + said[1] if said[0] == d.IT else None,
    "gets +1/+1, and all creatures able to block it do so",
)

inactivity = Phrase("inactivity", "activated abilities can't be activated")
inactivity.add("activated abilities can't be activated", CANT_ACTIVATE)
inactivity.add(
    "activated abilities can't be activated unless they're mana abilities",
    cant(terms.ACTIVATE, other=NOT_MANA),
)
inactivity.add(
    "activated abilities with {t} in their costs can't be activated",
    cant(terms.ACTIVATE, other=s.Is("tap ability")),
)

# A predicate with its duration: (changes, duration).
timed = Phrase("timed", "gets +1/+1 until end of turn")
timed.include("combat-timed")


@timed.rule("<predicates@> [<duration>]")
def _timed(
    said: tuple[Changes, str], lasts: c.Duration | None
) -> tuple[Changes, c.Duration] | None:
    """What a permanent "is" would have to apply as it enters (611.2e), so that is not read."""
    changes, text = said
    if lasts is None and text.split()[0] in ("is", "are") and any(map(c.layer_of, changes)):
        return None
    return changes, lasts or c.ALWAYS


timed.add(
    "<predicates> <duration> for each <countable>",
    lambda changes, lasts, n: (multiplied, lasts) if (multiplied := scaled(changes, n)) else None,
)
timed.add("doesn't|don't untap during <next-untap>", lambda lasts: (NO_UNTAP, lasts))


predicate.add("has|have base power <number>", lambda n: (c.SetPT(n, None),))
predicate.add("has|have base toughness <number>", lambda n: (c.SetPT(None, n),))
predicate.add(
    "has|have base power and [base] toughness each equal to <amount>", lambda n: (c.SetPT(n, n),)
)
predicate.add("has no abilities", lambda: (c.Remove(),))


def only_that(changes: tuple[Change, ...], abilities: bool) -> tuple[Change, ...] | None:
    """ "... and loses all other card types": what it is said to be replaces what it was."""
    retypes = [
        change
        for change in changes
        if isinstance(change, c.Retype) and change.types & types.CARD_TYPES
    ]
    if len(retypes) != 1:
        return None
    whole = replace(retypes[0], replace_types=True, replace_subtypes=True)
    rest = tuple(whole if change is retypes[0] else change for change in changes)
    return (OTHER_ABILITIES, *rest) if abilities else rest


predicates.add(
    "<predicates> [,] and [it] loses all other ( card types and abilities"
    " / abilities , card types , and creature types )",
    lambda changes: only_that(changes, True),
    "is a land and loses all other card types and abilities",
)
predicates.add(
    "<predicates> [,] and [it] loses all other card types",
    lambda changes: only_that(changes, False),
    "is a land and loses all other card types",
)


def _by_color(keyword: str, colors: Palette) -> Changes:
    """The colors are those of the effect, whatever object gets the abilities."""
    abilities = [reading.read_quoted(f"{keyword} from {word}")[0] for word in COLOR_WORDS]
    return (c.GrantByColor(tuple(abilities), colors),)


some_colors = Phrase("some-colors", "the chosen color")
some_colors.add("( the [last] chosen / that ) color", s.ChosenColor())
some_colors.add("the colors of <group>", s.ColorsOf)
some_colors.add("[each of] <owning> colors", s.ColorsOf, "its colors")
some_colors.add("the colors of <target>", s.ColorsOf)
some_colors.add(
    "each color that's not in your commander 's color identity",
    s.OtherColors(s.CommanderIdentity()),
)
by_color = Phrase("by-color", "protection from the chosen color")
by_color.add("protection from <some-colors>", lambda colors: _by_color("Protection", colors))
by_color.add(  # no creature that it protects is "that" one
    "protection from each of that creature 's colors",
    lambda: _by_color("Protection", s.ColorsOf(d.ThisWay("exiled"))),
    prefer=SET_PHRASE,
)
by_color.add("hexproof from <some-colors>", lambda colors: _by_color("Hexproof", colors))
predicate.include("chosen-quality-predicate")
predicate.add("has|have|gain(s) <by-color>", lambda changes: changes, prefer=SET_PHRASE)
predicate.add(
    "has|have|gain(s) <grants> and <by-color>",
    lambda abilities, changes: (granting(abilities), *changes),
    prefer=SET_PHRASE,
)
_BOAST = s.Pattern(terms.ACTIVATE, other=s.HasKeyword("boast"))
predicate.add(
    "can boast twice during each of your turns rather than once",
    (Permit(_BOAST, despite="limit", up_to=s.Const(2), condition=YOUR_TURN),),
)


# What a creature counts as when it is tapped for another permanent: each action, with what
# that permanent must be, if its type is a word that can be changed (612).
riding = Phrase("riding", "crews vehicles")
riding.add("crews vehicles", (("crew", None),))
riding.add(
    "saddles <subtype> and crews vehicles",
    lambda kind: (("saddle", s.OfSubtype(kind[0])), ("crew", None)),
    "saddles Mounts and crews Vehicles",
)
riding.add("stations permanents", (("station", None),))
predicate.add(
    "<riding> as though its power were <number> greater",
    lambda actions, more: tuple(
        c.ActionRule(RuleKind.AS_STRONGER, ridden, more, action=action)
        for action, ridden in actions
    ),
)
predicate.add(
    "<riding> using its toughness rather than its power",
    lambda actions: tuple(
        c.ActionRule(RuleKind.BY_TOUGHNESS, ridden, action=action) for action, ridden in actions
    ),
)
predicate.add(
    "assign(s) combat damage as though its|his|her|their power were positive",
    rule(RuleKind.ASSIGNS_AS_POSITIVE),
)
predicate.add(
    "get(s) [an additional] <boost> <for-every>",
    lambda boost, number: scaled((c.ModifyPT(*boost),), number),
)
timed.add(
    "<predicates> <duration> <for-every>",
    lambda changes, lasts, number: (boost, lasts) if (boost := scaled(changes, number)) else None,
)


predicate.add(
    "becomes <identity> with <by-color>",
    lambda identity, protection: identity + protection,
    "becomes a 4/4 Giant creature with protection from its colors",
)
CHOSEN_SIZE = c.SetPT(d.Y(), d.Y())  # each tier of a spell has its own
predicate.add("has|have the chosen base power and toughness", (CHOSEN_SIZE,))
timed.add("is|are no longer <supertype>", lambda bit: ((c.Retype(remove_types=bit),), c.ALWAYS))
