"""What continuous effects say of their subject: "gets +1/+1", "can't block", "is a Swamp".

A predicate yields a tuple of changes. Static abilities and one-shot effects share them.
"""

from dataclasses import dataclass, replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Amount, Change, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.oracle.binding.instructions import REST_OF_GAME
from manypaths.oracle.drafts import THAT_PLAYER, YOUR_CHOICE, Noun
from manypaths.oracle.grammar.kinds import YOU_OR_PLANESWALKER
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

Changes = tuple[Change, ...]
OTHER_ABILITIES = c.Remove()


@dataclass(frozen=True)
class Body:
    """What a token is, or a permanent becomes: "a 2/2 green Elf creature with haste"."""

    size: tuple[Amount, Amount] | None = None
    colors: int | None = None
    types: int = 0
    subtypes: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    every_creature_type: bool = False


def scaled(changes: Changes, factor: Amount) -> Changes | None:
    """ "Gets +1/+1 ... for each": only a lone boost can be multiplied without doubt."""
    if len(changes) != 1 or not isinstance(changes[0], c.ModifyPT):
        return None
    return (c.ModifyPT(times(changes[0].power, factor), times(changes[0].toughness, factor)),)


Phrase("granted", "flying")  # its rules are with the keywords
listing("granted-list", "granted", "and")
grants = Phrase("grants", "flying")
grants.add("<granted-list>", lambda lists: tuple(it for some in lists for it in some))

coloring = Phrase("coloring", "red")
coloring.add("<colors-and>", sum)
coloring.add("colorless", lambda: 0)

type_line = Phrase("type-line", "Elf creature")
type_line.add("<subtype>", lambda it: Body(subtypes=(it[0],)))
type_line.add("<card-type>", lambda it: Body(types=it[0]))
type_line.add(
    "<type-line> <subtype>", lambda b, it: replace(b, subtypes=(*b.subtypes, it[0])), "Elf Druid"
)
type_line.add("<type-line> <card-type>", lambda b, it: replace(b, types=b.types | it[0]))

body = Phrase("body", "2/2 green Elf creature")
body.add(
    "[<supertype>] [<size>] [<coloring>] <type-line>",
    lambda supertype, size, colors, it: replace(
        it, size=size, colors=colors, types=it.types | (supertype or 0)
    ),
)

extra = Phrase("extra", "with flying")
extra.add("with <grants>", lambda abilities: Body(abilities=abilities))
extra.add("with base power and toughness <size>", lambda size: Body(size))
extra.add(
    "with base power and toughness <size> and <grants>", lambda size, it: Body(size, abilities=it)
)
extra.add(
    "with base power and toughness <size> , <grants>", lambda size, it: Body(size, abilities=it)
)
extra.add("with [base] power and toughness each equal to <amount>", lambda it: Body((it, it)))
extra.add("with all creature types", Body(every_creature_type=True))
extra.add(
    "with <grants> and all creature types", lambda it: Body(abilities=it, every_creature_type=True)
)


def with_extra(base: Body, more: Body | None) -> Body | None:
    if more is None:
        return base
    if base.size and more.size:
        return None
    every = more.every_creature_type
    return replace(
        base, size=base.size or more.size, abilities=more.abilities, every_creature_type=every
    )


def _granting(abilities: tuple[Ability, ...]) -> c.Grant:
    """An ability that is granted defines no characteristic (604.3a)."""

    def demoted(node: object) -> object:
        return replace(node, defining=False) if isinstance(node, c.SetPT) else node

    return c.Grant(
        tuple(
            replace(tree.map_children(it, demoted), rule="") if it.rule == "604.3" else it
            for it in abilities
        )
    )


def _becomes(base: Body, more: Body | None, keeps: str | None) -> Changes | None:
    """205.1a, 205.1b: an artifact creature, or what is "still" something, keeps its types."""
    it = with_extra(base, more)
    if it is None:
        return None
    artifact_creature = it.types & types.CARD_TYPES == types.ARTIFACT | types.CREATURE
    replaces = keeps is None and it.types & types.CARD_TYPES != 0 and not artifact_creature
    retype = c.Retype(it.types, it.subtypes, replaces, keeps is None and bool(it.subtypes))
    changes: list[Change] = [replace(retype, every_creature_type=it.every_creature_type)]
    if it.colors is not None:
        changes.append(c.Recolor(s.Fixed(it.colors), add=keeps == "colors and types"))
    if it.abilities:
        changes.append(_granting(it.abilities))
    if it.size is not None:
        changes.append(c.SetPT(*it.size))
    return tuple(changes)


keeping = Phrase("keeping", "in addition to its other types")
keeping.add("in addition to its|their|his|her other [land|creature] types", "types")
keeping.add("in addition to its|their other colors and types", "colors and types")
keeping.add("( that's still a land / that are still lands / that's still a planeswalker )", "types")

identity = Phrase("identity", "a 2/2 creature")
identity.add("[a|an] <body> [<extra>] [<keeping>]", _becomes)
identity.add("<coloring>", lambda colors: (c.Recolor(s.Fixed(colors)),))
identity.add(
    "<coloring> in addition to its|their other colors", lambda it: (c.Recolor(s.Fixed(it), True),)
)
identity.add("all colors", lambda: (c.Recolor(s.Fixed(ALL_COLORS)),))
identity.add("the color of your choice", lambda: (c.Recolor(YOUR_CHOICE),))
identity.add("the chosen color", lambda: (c.Recolor(s.ChosenColor()),))
identity.add(
    "the chosen color in addition to its|their other colors",
    lambda: (c.Recolor(s.ChosenColor(), True),),
)
identity.add("<supertype> [<keeping>]", lambda bit, _: (c.Retype(bit),))
identity.add(
    "every nonbasic land type",
    lambda: (c.Retype(subtypes=tuple(sorted(types.LAND_TYPES - set(types.BASIC_LAND_TYPES)))),),
)
identity.add(
    "the chosen type [<keeping>]",
    lambda it: (c.Retype(replace_subtypes=it is None, chosen_subtype=True),),
)
identity.add(
    "every basic land type <keeping>", lambda _: (c.Retype(subtypes=types.BASIC_LAND_TYPES),)
)
identity.add("every creature type", lambda: (c.Retype(every_creature_type=True),))


def rule(kind: str, test: Filter | None = None, amount: Amount | None = None) -> Changes:
    return (c.Rule(kind, test, amount),)


def _blockers(noun: Noun) -> Filter | None:
    return noun.filter if noun.zones == (terms.BATTLEFIELD,) and noun.plural is not False else None


def _is_off_battlefield(cards: Ref) -> bool:
    """Borrowing from permanents would depend on every other effect of its layer (613.8a)."""
    if isinstance(cards, s.Only):
        return cards.among == s.Exiled()
    return isinstance(cards, s.All) and cards.zones == (terms.GRAVEYARD,)


creatures = Phrase("creatures", "creatures with flying")
creatures.add("<noun>", _blockers, "creatures with flying")

predicate = Phrase("predicate", "gets +1/+1")
predicate.add("[also] get(s) [an additional] <boost>", lambda it: (c.ModifyPT(*it),))
predicate.add(
    "get(s) [an additional] <boost> for each <countable>",
    lambda it, n: scaled((c.ModifyPT(*it),), n),
)
predicate.add("[also] has|have|gain(s) <grants>", lambda abilities: (_granting(abilities),))
predicate.add("gain(s) all activated abilities of <object>", lambda of: (c.Borrow(of),))
predicate.add(
    "has|have all activated abilities of <group>",
    lambda of: (c.Borrow(of),) if _is_off_battlefield(of) else None,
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
predicate.add("can't attack", rule(c.CANT_ATTACK))
predicate.add("can't attack you", rule(c.CANT_ATTACK, s.Among(s.YOU)))
predicate.add(
    "can't attack you or planeswalkers you control", rule(c.CANT_ATTACK, YOU_OR_PLANESWALKER)
)
predicate.add("can't block", rule(c.CANT_BLOCK))
predicate.add("can't attack or block", rule(c.CANT_ATTACK) + rule(c.CANT_BLOCK))
predicate.add("can't block <creatures>", lambda test: rule(c.CANT_BLOCK, test))
predicate.add("can't block <this>", lambda _: rule(c.CANT_BLOCK, s.ITSELF))
predicate.add("can block only <creatures>", lambda test: rule(c.CANT_BLOCK, s.Not(test)))
predicate.add("can't block it", rule(c.CANT_BLOCK, s.ITSELF))
predicate.add(
    "can't block or be blocked by <creatures>",
    lambda test: rule(c.CANT_BLOCK, test) + rule(c.CANT_BE_BLOCKED, test),
)
predicate.add("can't attack alone", rule(c.CANT_ATTACK_ALONE))
predicate.add("can't block alone", rule(c.CANT_BLOCK_ALONE))
predicate.add("can't attack or block alone", rule(c.CANT_ATTACK_ALONE) + rule(c.CANT_BLOCK_ALONE))
predicate.add("can only attack alone", rule(c.ATTACKS_ONLY_ALONE))
predicate.add("can't be sacrificed", rule(c.CANT_BE_SACRIFICED))
predicate.add("can't be turned face up", rule(c.CANT_TURN_FACE_UP))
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
predicate.add("can't be blocked", rule(c.CANT_BE_BLOCKED))
predicate.add("can't be blocked by <creatures>", lambda test: rule(c.CANT_BE_BLOCKED, test))
predicate.add(
    "can't be blocked except by <creatures>", lambda it: rule(c.CANT_BE_BLOCKED, s.Not(it))
)
predicate.add("can't be blocked by more than one creature", rule(c.MAX_BLOCKERS, amount=s.ONE))
predicate.add(
    "can't be blocked except by <number> or more creatures",
    lambda n: rule(c.MIN_BLOCKERS, amount=n),
)
predicate.add("can block an additional creature [each combat]", rule(c.EXTRA_BLOCKS, amount=s.ONE))
predicate.add("can block any number of creatures", rule(c.EXTRA_BLOCKS, amount=s.ANY_NUMBER))
predicate.add("can attack as though it|they didn't have defender", rule(c.IGNORES_DEFENDER))
predicate.add("attack(s) each combat if able", rule(c.MUST_ATTACK))
predicate.add("block(s) each combat if able", rule(c.MUST_BLOCK))
predicate.add("must be blocked if able", rule(c.MUST_BE_BLOCKED))
predicate.add("is|are goaded", rule(c.GOADED))
predicate.add("can't be regenerated", rule(c.CANT_REGENERATE))
predicate.add(
    "doesn't|don't untap during ( its controller 's untap step / their controllers ' untap steps )",
    rule(c.NO_UNTAP),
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
    lambda changes: changes + rule(c.CANT_ACTIVATE),
)

duration = Phrase("duration", "until end of turn")
duration.add("( until end of turn / this turn )", c.THIS_TURN)
duration.add("( until end of combat / this combat )", c.Duration(c.END_OF_COMBAT))
duration.add("until your next turn", c.Duration(c.YOUR_NEXT_TURN))
duration.add("until the end of your next turn", c.Duration(c.END_OF_YOUR_NEXT_TURN))
duration.add("until your next end step", c.Duration(c.YOUR_NEXT_END_STEP))
duration.add("during your next turn", c.Duration(c.NEXT_TURN))
duration.add("during that player 's next turn", c.Duration(c.NEXT_TURN, player=THAT_PLAYER))
duration.add("for the rest of the game", c.Duration(REST_OF_GAME))
duration.add("for as long as <fact>", lambda fact: c.Duration(c.WHILE, fact))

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
timed.add("attack(s) <duration> if able", lambda lasts: (rule(c.MUST_ATTACK), lasts))
timed.add(
    "attack(s) <player> <duration> if able",
    lambda who, lasts: (rule(c.MUST_ATTACK, s.Among(who)), lasts),
)
timed.add("attack <this> if able", lambda _: (rule(c.MUST_ATTACK, s.ITSELF), c.ALWAYS))
timed.add("block(s) this turn if able", lambda: (rule(c.MUST_BLOCK), c.THIS_TURN))
timed.add("blocks <this> this turn if able", lambda _: (rule(c.MUST_BLOCK, s.ITSELF), c.THIS_TURN))
timed.add("must be blocked this turn if able", lambda: (rule(c.MUST_BE_BLOCKED), c.THIS_TURN))
timed.add(
    "can't be blocked this turn except by <creatures>",
    lambda it: (rule(c.CANT_BE_BLOCKED, s.Not(it)), c.THIS_TURN),
)
timed.add(
    "can attack this turn as though it didn't have defender",
    lambda: (rule(c.IGNORES_DEFENDER), c.THIS_TURN),
)

next_untap = Phrase("next-untap", "its controller's next untap step")
next_untap.add(
    "( its controller 's / their controller 's / their controllers ' ) next untap step(s)",
    c.Duration(c.NEXT_UNTAP),
)
next_untap.add("your next untap step", c.Duration(c.NEXT_UNTAP, player=s.YOU))
next_untap.add("that player 's next untap step", c.Duration(c.NEXT_UNTAP, player=THAT_PLAYER))
timed.add("doesn't|don't untap during <next-untap>", lambda lasts: (rule(c.NO_UNTAP), lasts))
