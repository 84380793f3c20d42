"""What continuous effects say of their subject: "gets +1/+1", "can't block", "is a Swamp".

A predicate yields a tuple of changes. Static abilities and one-shot effects share them.
"""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Change, Filter, Ref
from manypaths.model.effects import Cost
from manypaths.model.mana import COLOR_WORDS
from manypaths.model.restrictions import Limit
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import YOU_OR_PLANESWALKER
from manypaths.oracle.grammar.statics.characteristics import Changes, granting, rule
from manypaths.oracle.grammar.statics.combat import NEXT_COMBAT
from manypaths.oracle.grammar.statics.modals import (
    CANT_ACTIVATE,
    CANT_ATTACK,
    CANT_BE_BLOCKED,
    CANT_BLOCK,
    MUST_ATTACK,
    MUST_BE_BLOCKED,
    MUST_BLOCK,
    NO_UNTAP,
    NOT_MANA,
    cant,
    extra_blocks,
    may,
    must,
    unblockable_by,
)
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

OTHER_ABILITIES = c.Remove()


def scaled(changes: Changes, factor: Amount) -> Changes | None:
    """ "Gets +1/+1 ... for each": only a lone boost can be multiplied without doubt."""
    if len(changes) != 1 or not isinstance(changes[0], c.ModifyPT):
        return None
    return (c.ModifyPT(times(changes[0].power, factor), times(changes[0].toughness, factor)),)


creatures = Phrase("creatures", "creatures with flying")


def _blockers(noun: Noun) -> Filter | None:
    return noun.filter if noun.zones == (terms.BATTLEFIELD,) and noun.plural is not False else None


creatures.add("<noun>", _blockers, "creatures with flying")

_IN_COMPANY = Limit("combat", fewest=s.Const(2))


def _untargetable(test: Filter) -> Changes:
    source = s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), test))
    return cant(terms.TARGET, other=s.Or((test, s.both(s.Not(s.Is("spell")), source))))


predicate = Phrase("predicate", "gets +1/+1")
predicate.add("[also] get(s) [an additional] <boost>", lambda it: (c.ModifyPT(*it),))
predicate.add(
    "get(s) [an additional] <boost> for each <countable>",
    lambda it, n: scaled((c.ModifyPT(*it),), n),
)
predicate.add("[also] has|have|gain(s) <grants>", lambda abilities: (granting(abilities),))
predicate.add("gain(s) all activated abilities of <object>", lambda of: (c.Borrow(of),))


def _is_in_sight(cards: Ref) -> bool:
    """The layers know what these objects have, and are worked out again when that changes."""
    if isinstance(cards, s.Only):
        return cards.among == s.Exiled()
    return isinstance(cards, s.All) and cards.zones in ((terms.GRAVEYARD,), (terms.BATTLEFIELD,))


predicate.add(
    "has|have all activated abilities of <group>",
    lambda of: (c.Borrow(of),) if _is_in_sight(of) else None,
    "has all activated abilities of all cards in all graveyards",
)
predicate.add("has|have base power and toughness <size>", lambda size: (c.SetPT(*size),))
predicate.add("lose(s) <keyword-names>", lambda names: (c.Remove(names),))
predicate.add("lose(s) all abilities", lambda: (c.Remove(),))
predicate.add("lose(s) all other abilities", lambda: (OTHER_ABILITIES,))
predicate.add(
    "can't have [or gain] <keyword-names-or>", lambda names: (c.Remove(names, forbid=True),)
)
predicate.add("gain(s) all creature types", lambda: (c.Retype(every_creature_type=True),))
predicate.add("lose(s) all creature types", lambda: (c.Retype(clear_subtypes_of=types.CREATURE),))
predicate.add("isn't a|an <card-type>", lambda it: (c.Retype(remove_types=it[0]),))
predicate.add(
    "loses all land types and abilities",
    lambda: (c.Retype(clear_subtypes_of=types.LAND), c.Remove()),
)
predicate.add("is|are|become(s) <identity>", lambda changes: changes)
predicate.add("can't attack", CANT_ATTACK)
predicate.add("can't attack you", cant(terms.ATTACK, other=s.Among(s.YOU)))
predicate.add(
    "can't attack you or planeswalkers you control", cant(terms.ATTACK, other=YOU_OR_PLANESWALKER)
)
predicate.add("can't block", CANT_BLOCK)
predicate.add("can't attack or block", CANT_ATTACK + CANT_BLOCK)
predicate.add("can't block <creatures>", lambda test: cant(terms.BLOCK, other=test))
predicate.add("can't block <this>", lambda _: cant(terms.BLOCK, other=s.ITSELF))
predicate.add("can block only <creatures>", lambda test: cant(terms.BLOCK, other=s.Not(test)))
predicate.add("can't block it", cant(terms.BLOCK, other=s.ITSELF))
predicate.add(
    "can't block or be blocked by <creatures>",
    lambda test: cant(terms.BLOCK, other=test) + unblockable_by(test),
)
predicate.add("can't attack alone", cant(terms.ATTACK, limit=_IN_COMPANY))
predicate.add("can't block alone", cant(terms.BLOCK, limit=_IN_COMPANY))
predicate.add(
    "can't attack or block alone",
    cant(terms.ATTACK, limit=_IN_COMPANY) + cant(terms.BLOCK, limit=_IN_COMPANY),
)
predicate.add("can only attack alone", cant(terms.ATTACK, limit=Limit("combat", most=s.ONE)))
predicate.add("can't be sacrificed", cant(terms.SACRIFICE))
predicate.add("can't be turned face up", cant(terms.TURN_FACE_UP))
predicate.add(
    "assign(s) combat damage equal to its|their toughness rather than its|their power",
    rule(c.ASSIGNS_TOUGHNESS),
)
predicate.add(
    "crews <head> as though its power were <number> greater",
    lambda _, n: rule(c.CREWS_AS_STRONGER, amount=n),
)
predicate.add(
    "stations permanents using its toughness rather than its power", rule(c.STATIONS_BY_TOUGHNESS)
)
predicate.add("can't be blocked", CANT_BE_BLOCKED)
predicate.add("can't be blocked by <creatures>", lambda test: unblockable_by(test))
predicate.add("can't be blocked except by <creatures>", lambda it: unblockable_by(s.Not(it)))
predicate.add(
    "can't be blocked by more than one creature",
    cant(terms.BLOCK, "other", limit=Limit("combat", most=s.ONE)),
)
predicate.add(
    "can't be blocked except by <number> or more creatures",
    lambda n: cant(terms.BLOCK, "other", limit=Limit("combat", fewest=n)),
)
predicate.add("can block an additional creature [each combat]", extra_blocks(s.ONE))
predicate.add("can block any number of creatures", extra_blocks(s.ANY_NUMBER))
predicate.add("can attack as though it|they didn't have defender", may(terms.ATTACK, "defender"))
predicate.add("attack(s) each combat if able", MUST_ATTACK)
predicate.add("block(s) each combat if able", MUST_BLOCK)
predicate.add("must be blocked if able", MUST_BE_BLOCKED)
predicate.add("is|are goaded", rule(c.GOADED))
predicate.add("can't be regenerated", cant(terms.DEED, detail=terms.REGENERATES))
predicate.add(
    "doesn't|don't untap during ( its controller 's untap step / their controllers ' untap steps )",
    NO_UNTAP,
)
listing("predicate-list", "predicate", "and")


def in_order(lists: tuple[Changes, ...]) -> Changes:
    """All "other" abilities go before those that the same effect gives."""
    changes = [it for some in lists for it in some]
    return tuple(sorted(changes, key=lambda it: it is not OTHER_ABILITIES))


predicates = Phrase("predicates", "gets +1/+1")
predicates.add("<predicate-list>", in_order)
predicates.add(
    "<predicates> , and its activated abilities can't be activated",
    lambda changes: changes + CANT_ACTIVATE,
)

# A predicate with its duration: (changes, duration).
timed = Phrase("timed", "gets +1/+1 until end of turn")


@timed.rule("<predicates@> [<duration>]")
def _timed(
    said: tuple[Changes, str], lasts: c.Duration | None
) -> tuple[Changes, c.Duration] | None:
    """What a permanent "is" would have to apply as it enters (611.2e), so that is not read."""
    changes, text = said
    if lasts is None and text.split()[0] in ("is", "are"):
        return None
    return changes, lasts or c.ALWAYS


timed.add(
    "<predicates> <duration> for each <countable>",
    lambda changes, lasts, n: (it, lasts) if (it := scaled(changes, n)) else None,
)
timed.add("attack(s) <duration> if able", lambda lasts: (MUST_ATTACK, lasts))
timed.add(
    "attack(s) <player> <duration> if able",
    lambda who, lasts: (must(terms.ATTACK, other=s.Among(who)), lasts),
)
timed.add("attack <this> if able", lambda _: (must(terms.ATTACK, other=s.ITSELF), c.ALWAYS))
timed.add("block(s) this turn if able", lambda: (MUST_BLOCK, c.THIS_TURN))
timed.add(
    "blocks <this> this turn if able", lambda _: (must(terms.BLOCK, other=s.ITSELF), c.THIS_TURN)
)
timed.add("must be blocked this turn if able", lambda: (MUST_BE_BLOCKED, c.THIS_TURN))
timed.add(
    "can't be blocked this turn except by <creatures>",
    lambda it: (unblockable_by(s.Not(it)), c.THIS_TURN),
)
timed.add(
    "can attack this turn as though it didn't have defender",
    lambda: (may(terms.ATTACK, "defender"), c.THIS_TURN),
)
timed.add("doesn't|don't untap during <next-untap>", lambda lasts: (NO_UNTAP, lasts))


def _protection_from_chosen() -> tuple[Change, ...]:
    """The color is the one chosen for the effect, whatever object gets the ability."""
    each = [reading.read_quoted(f"Protection from {word}")[0] for word in COLOR_WORDS]
    return (c.GrantByColor(tuple(each), s.ChosenColor()),)


predicate.add(
    "has|have|gain(s) protection from ( the chosen / that ) color", _protection_from_chosen
)
for _words, _changes in (
    ("can't become untapped", cant(terms.UNTAP)),
    ("can't have counters put on it|them", cant(terms.COUNTERS)),
    ("assign(s) no combat damage", rule(c.ASSIGNS_NONE)),
):
    predicate.add(_words, _changes)
predicate.add("attacks or blocks each combat if able", MUST_ATTACK + MUST_BLOCK)
predicate.add("has|have base power <number>", lambda n: (c.SetPT(n, None),))
predicate.add("has|have base toughness <number>", lambda n: (c.SetPT(None, n),))
predicate.add(
    "has|have base power and base toughness each equal to <amount>", lambda n: (c.SetPT(n, n),)
)
predicate.add("has no abilities", lambda: (c.Remove(),))
predicate.add(
    "can't attack unless its controller pays <mana-cost>",
    lambda it: (
        None if it.colored() or it.x else cant(terms.ATTACK, toll=Cost(generic=s.Const(it.generic)))
    ),
    "can't attack unless its controller pays {3}",
)
predicate.add(
    "can't be the target(s) of <noun>",
    lambda it: _untargetable(it.filter) if s.Is("spell") in tree.walk(it.filter) else None,
    "can't be the target of spells",
)
predicate.add(
    "can't be the target(s) of <qualities-or> spells or abilities from <qualities-or> sources",
    lambda spells, sources: _untargetable(s.Or(spells)) if spells == sources else None,
)

riding = Phrase("riding", "as though its power were 2 greater")
riding.add("as though its power were <number> greater", lambda more: more)
_STURDIER = s.Sum(
    s.Stat("toughness", s.CANDIDATE), s.Product(s.Const(-1), s.Stat("power", s.CANDIDATE))
)
riding.add("using its toughness rather than its power", _STURDIER)
predicate.add(
    "saddles mounts and crews vehicles <riding>",
    lambda more: rule(c.SADDLES_AS_STRONGER, amount=more) + rule(c.CREWS_AS_STRONGER, amount=more),
)
predicate.add("crews vehicles <riding>", lambda more: rule(c.CREWS_AS_STRONGER, amount=more))


def only_that(changes: tuple[Change, ...], abilities: bool) -> tuple[Change, ...] | None:
    """ "... and loses all other card types": what it is said to be replaces what it was."""
    retypes = [it for it in changes if isinstance(it, c.Retype) and it.types & types.CARD_TYPES]
    if len(retypes) != 1:
        return None
    whole = replace(retypes[0], replace_types=True, replace_subtypes=True)
    rest = tuple(whole if it is retypes[0] else it for it in changes)
    return (OTHER_ABILITIES, *rest) if abilities else rest


predicates.add(
    "<predicates> [,] and [it] loses all other ( card types and abilities"
    " / abilities , card types , and creature types )",
    lambda it: only_that(it, True),
    "is a land and loses all other card types and abilities",
)
predicates.add(
    "<predicates> [,] and [it] loses all other card types",
    lambda it: only_that(it, False),
    "is a land and loses all other card types",
)
predicates.add(
    "<predicates> [,] and its activated abilities can't be activated unless they're mana abilities",
    lambda it: it + cant(terms.ACTIVATE, other=NOT_MANA),
)
predicates.add(
    "<predicates> and its activated abilities can't be activated",
    lambda it: it + CANT_ACTIVATE,
)
timed.add(
    "attacks or blocks this turn if able",
    lambda: (MUST_ATTACK + MUST_BLOCK, c.THIS_TURN),
)
timed.add("must be blocked each combat this turn if able", lambda: (MUST_BE_BLOCKED, c.THIS_TURN))
timed.add(
    "can't be blocked this turn by <creatures>",
    lambda it: (unblockable_by(it), c.THIS_TURN),
)
timed.add(
    "attacks during its controller 's next combat phase if able",
    lambda: (MUST_ATTACK, NEXT_COMBAT),
)
_ITS_OWNER = s.OwnerOf(d.Pronoun("its"))
predicate.add("can't attack its owner", cant(terms.ATTACK, other=s.Among(_ITS_OWNER)))
predicate.add(
    "can't attack its owner or planeswalkers its owner controls",
    cant(terms.ATTACK, other=s.both(s.ControlledBy(_ITS_OWNER), s.Not(s.OfType(types.BATTLE)))),
)
