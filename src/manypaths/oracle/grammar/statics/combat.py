"""Restrictions and requirements on attacking and blocking (508.1, 509.1), and exceptions."""

from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Static
from manypaths.model.base import Amount, Effect, Filter
from manypaths.model.restrictions import Limit, Require
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import IT, SAME, THAT_PLAYER, THEM, About, Alternatives, Noun, Pronoun
from manypaths.oracle.grammar.abilities.costs import of_action
from manypaths.oracle.grammar.nouns.kinds import (
    CREATURE,
    IS_PLAYER,
    ME,
    YOU_OR_PLANESWALKER,
    YOURS,
    measured,
)
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Changes, rule
from manypaths.oracle.grammar.statics.modals import (
    CANT_BE_BLOCKED,
    MUST_ATTACK,
    MUST_BE_BLOCKED,
    cant,
    extra_blocks,
    lured,
    may,
    must,
    unblockable_by,
)
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

NEXT_COMBAT = c.Duration(c.NEXT_COMBAT)
_ITS_OWNER = s.OwnerOf(Pronoun("its"))
_VERBS = (("attack", terms.ATTACK), ("block", terms.BLOCK))
_ATTACKED_ALREADY = s.Involved(s.Pattern(terms.ATTACK, s.Among(s.CANDIDATE)), "other")
_IN_COMPANY = Limit("combat", fewest=s.Const(2))
GOADED = rule(RuleKind.GOADED)

creatures = Phrase("creatures", "creatures with flying")


def _are_several(noun: Noun) -> bool:
    return noun.zones == (terms.BATTLEFIELD,) and noun.plural is not False


@creatures.rule("<noun>", "creatures with flying")
def _combatants(noun: Noun) -> Filter | None:
    return noun.filter if _are_several(noun) else None


creatures.add(
    "<noun> or|and/or <noun>",
    lambda *two: s.Or(tuple(noun.filter for noun in two)) if all(map(_are_several, two)) else None,
    "enchanted creatures or enchantment creatures",
    FALLBACK,
)

# What a creature attacks.
defended = Phrase("defended", "you")
defended.add("you", ME)
defended.add("you or ( planeswalkers / a planeswalker ) you control", YOU_OR_PLANESWALKER)
defended.add("you or ( permanents / a permanent ) you control", YOURS)
defended.add("planeswalkers you control", s.both(s.OfType(types.PLANESWALKER), YOURS))
defended.add("a player", IS_PLAYER)
defended.add("that player", s.Among(Pronoun("player", title="player")))
defended.add(
    "an opponent with the most life among your opponents",
    s.both(
        s.Among(s.OPPONENTS),
        measured(s.Stat("life", s.CANDIDATE), ("=", s.Stat("life", s.OPPONENTS, True))),
    ),
)
defended.add("<this>", lambda _: s.ITSELF)
defended.add("its owner", s.Among(_ITS_OWNER))
defended.add(
    "its owner or planeswalkers its owner controls",
    s.both(s.ControlledBy(_ITS_OWNER), s.Not(s.OfType(types.BATTLE))),
)
defended.add("its owner or a permanent its owner controls", s.ControlledBy(_ITS_OWNER))
defended.add("a player other than you", s.both(IS_PLAYER, s.Not(ME)))
defended.add(
    "a player it has already attacked this turn",
    s.Among(s.Only(_ATTACKED_ALREADY, IS_PLAYER)),
)

# Kinds of event.
fighting = Phrase("fighting", "attack")
fighting.add("attack(s)", (terms.ATTACK,))
fighting.add("block(s)", (terms.BLOCK,))
fighting.add("attack(s) or block(s)", (terms.ATTACK, terms.BLOCK))


def _cant_any(
    kinds: tuple[int, ...], limit: Limit | None = None, toll: e.Cost | None = None
) -> Changes:
    return tuple(change for kind in kinds for change in cant(kind, limit=limit, toll=toll))


def _must_all(kinds: tuple[int, ...]) -> Changes:
    return tuple(change for kind in kinds for change in must(kind))


# What is paid for each creature that attacks or blocks (508.1h, 509.1d).
toll = Phrase("toll", "pays {2}")


@toll.rule("pay(s) <price> [for each <countable>]")
def _priced(price: e.Cost, number: Amount | None) -> e.Cost | None:
    mana = price.mana
    if mana is None or mana.colored():
        return price if number is None and not price.variable else None
    if price != e.Cost(mana, variable=price.variable) or (mana.x and mana.generic):
        return None
    each = s.X() if mana.x else s.Const(mana.generic)
    return e.Cost(generic=each if number is None else times(each, number))


toll.add(
    "<action>",
    lambda action: of_action(action) if isinstance(action, (e.Sacrifice, e.Move)) else None,
    "sacrifices a land",
)
Toll = tuple[e.Cost, tuple[int, ...]]  # and the kinds of event that its words fit
_EITHER = (terms.ATTACK, terms.BLOCK)

its_toll = Phrase("its-toll", "unless its controller pays {2}")
its_toll.add("unless its controller <toll>", lambda cost: (cost, _EITHER))
for _words, _kinds in (
    ("of those creatures", _EITHER),
    (
        "creature they control that's attacking ( you / a planeswalker you control )",
        (terms.ATTACK,),
    ),
    ("attacking creature they control", (terms.ATTACK,)),
    ("blocking creature they control", (terms.BLOCK,)),
):
    its_toll.add(
        f"unless their controller pay(s) <price> for each {_words}",
        lambda price, kinds=_kinds: (cost := _priced(price, None)) and (cost, kinds),
    )


def _cant_unless(kinds: tuple[int, ...], way_out: Toll | None, **event: Any) -> Changes | None:
    cost, charged_for = way_out or (None, kinds)
    if not set(kinds) <= set(charged_for):
        return None
    return tuple(change for kind in kinds for change in cant(kind, toll=cost, **event))


predicate = Phrase("combat-predicate")
predicate.add("can't <fighting> [<its-toll>]", _cant_unless)
predicate.add(
    "can't attack , block , or crew vehicles",
    _cant_any((terms.ATTACK, terms.BLOCK)) + cant(terms.DEED, detail="crews"),
)
predicate.add(
    "can't attack , block , or transform",
    _cant_any((terms.ATTACK, terms.BLOCK)) + cant(terms.DEED, detail=terms.TRANSFORMS),
)
predicate.add("can't <fighting> alone", lambda kinds: _cant_any(kinds, _IN_COMPANY))
predicate.add(
    "can't attack <defended> [<its-toll>]",
    lambda whom, way_out: _cant_unless((terms.ATTACK,), way_out, other=whom),
)
predicate.add(
    "can't attack <defended> or block <creatures>",
    lambda whom, attackers: cant(terms.ATTACK, other=whom) + cant(terms.BLOCK, other=attackers),
)
for _word, _kind in _VERBS:
    predicate.add(
        f"can't {_word} unless at least <number> other creatures {_word}",
        lambda others, kind=_kind: cant(kind, limit=Limit("combat", fewest=s.Sum(others, s.ONE))),
    )
predicate.add("can only attack alone", cant(terms.ATTACK, limit=Limit("combat", most=s.ONE)))
predicate.add("can't be attacked", cant(terms.ATTACK, "other"))
predicate.add(
    "can't block <creatures> [<its-toll>]",
    lambda test, way_out: _cant_unless((terms.BLOCK,), way_out, other=test),
)
predicate.add(
    "can't be blocked unless defending player pays <price> for each creature they control that's"
    " blocking it",
    lambda price: (cost := _priced(price, None)) and cant(terms.BLOCK, "other", toll=cost),
)
predicate.add("can't block ( <this> / it )", lambda _=None: cant(terms.BLOCK, other=s.ITSELF))
predicate.add("can block only <creatures>", lambda test: cant(terms.BLOCK, other=s.Not(test)))
predicate.add(
    "can't block or be blocked by <creatures>",
    lambda test: cant(terms.BLOCK, other=test) + unblockable_by(test),
)

evasion = Phrase("evasion", "by creatures with flying")
evasion.add("by <creatures>", unblockable_by)
evasion.add("except by <creatures>", lambda test: unblockable_by(s.Not(test)))
evasion.add(
    "by more than <number> creature(s) [each combat]",
    lambda most: cant(terms.BLOCK, "other", limit=Limit("combat", most=most)),
)
evasion.add(
    "except by <number> or more creatures",
    lambda fewest: cant(terms.BLOCK, "other", limit=Limit("combat", fewest=fewest)),
)
predicate.add("can't be blocked [<evasion>]", lambda changes: changes or CANT_BE_BLOCKED)

predicate.add(
    "can't be blocked unless it's attacking <defended>",
    lambda whom: cant(
        terms.BLOCK, "other", condition=s.Unless(s.Matches(s.AttackedBy(s.CANDIDATE), whom))
    ),
)
predicate.add(
    "can't attack unless a|an <noun> also attacks",
    lambda noun: (
        None
        if tree.contains(noun.filter, Pronoun)
        else cant(terms.ATTACK, limit=Limit("combat", with_another=noun.filter))
    ),
)

# What a creature does "if able" (508.1d, 509.1c).
duty = Phrase("duty", "attacks")
duty.add("<fighting>", _must_all)
duty.add("attack(s) <defended>", lambda whom: must(terms.ATTACK, other=whom))
duty.add("attack(s) <player>", lambda who: must(terms.ATTACK, other=s.Among(who)))
duty.add("block(s) <object>", lambda attacker: must(terms.BLOCK, other=s.Among(attacker)))
duty.add("block(s) each attacking creature", (Require(s.Pattern(terms.BLOCK), every=True),))
duty.add("must be blocked", MUST_BE_BLOCKED)
duty.add(
    "must be blocked by a|an <noun>", lambda noun: must(terms.BLOCK, "other", subject=noun.filter)
)


def _blocked_by(fewest: Amount, most: Amount | None = None) -> Changes:
    return (Require(s.Pattern(terms.BLOCK), "other", number=Limit("combat", most, fewest)),)


duty.add("must be blocked by exactly <number> creature(s)", lambda n: _blocked_by(n, n))
duty.add("must be blocked by <number> or more creatures", _blocked_by)
predicate.add("<duty> [each combat] if able", lambda changes: changes)
predicate.add("is|are [also] goaded", GOADED)

predicate.add("can block an additional creature [each combat]", extra_blocks(s.ONE))
predicate.add("can block an additional <number> creatures each combat", extra_blocks)
predicate.add("can block up to <number> additional creatures", extra_blocks)
predicate.add("can block an additional creature each combat for each <countable>", extra_blocks)
predicate.add("can block any number of creatures", extra_blocks(s.ANY_NUMBER))
_AS_IF_NO_DEFENDER = may(terms.ATTACK, "defender")
predicate.add("can attack as though it|they didn't have defender", _AS_IF_NO_DEFENDER)
predicate.add("can attack as though it|they had haste", may(terms.ATTACK, "summoning sickness"))

# Those whose duration comes in the middle.
timed = Phrase("combat-timed")
timed.add("<duty> [each combat] <duration> if able", lambda *said: said)
timed.add("attacks during its controller 's next combat phase if able", (MUST_ATTACK, NEXT_COMBAT))
timed.add(
    "attacks <this> during its controller 's next turn if able",
    lambda this: (must(terms.ATTACK, other=s.Among(this)), c.Duration(c.CONTROLLERS_NEXT_TURN)),
)
timed.add(
    "can't attack during its controller 's next turn",
    (cant(terms.ATTACK), c.Duration(c.CONTROLLERS_NEXT_TURN)),
)
timed.add(
    "assign(s) its|their combat damage this turn as though it|they weren't blocked",
    (rule(RuleKind.ASSIGNS_PAST_BLOCKERS), c.THIS_TURN),
)
timed.add("can't be blocked this turn <evasion>", lambda changes: (changes, c.THIS_TURN))
timed.add(
    "can attack this turn as though it|they didn't have defender", (_AS_IF_NO_DEFENDER, c.THIS_TURN)
)

static_effect = Phrase("combat-static-effect")
static_effect.add(
    "<this> can't <fighting> unless you <toll>",
    lambda this, kinds, cost: Static(this, _cant_any(kinds, toll=cost)),
)


static_effect.add(
    "<this> can't block <creatures> unless you <toll>",
    lambda this, attackers, cost: Static(this, cant(terms.BLOCK, other=attackers, toll=cost)),
)


@static_effect.rule(
    "<creatures> can't attack unless their controller <toll> for each <noun> they control that's"
    " attacking",
    "red creatures can't attack unless their controller sacrifices a land for each red creature"
    " they control that's attacking",
)
def _tolled(attackers: Filter, cost: e.Cost, each: Noun) -> Static | None:
    is_for_each = each.filter == attackers and cost.actions
    return Static(s.All(attackers), cant(terms.ATTACK, toll=cost)) if is_for_each else None


# (an attacker, and what makes creatures block it)
lure = Phrase("lure", "all creatures able to block this creature")
lure.add(
    "all <creatures> able to block <object>",
    lambda blockers, attacker: (attacker, lured(None if blockers == CREATURE else blockers)),
)


lure.add(
    "all creatures able to block <this> or <host>",
    lambda this, host: (s.Both(this, host), lured(None)),
)


def joining(leaders: Filter) -> Changes:
    return (Require(s.Pattern(terms.ATTACK), alongside=leaders),)


static_effect.add(
    "if <permanent> attacks , <objects> [also] attack(s) if able",
    lambda leader, followers: (
        Static(followers, joining(leader.filter))
        if isinstance(followers, (s.This, s.All)) and not tree.contains(followers, Pronoun)
        else None
    ),
    "if a red creature attacks, this creature also attacks if able",
)

# What a player can't do.
act = Phrase("combat-forbidden-act")
act.add("attack <defended>", lambda whom: cant(terms.ATTACK, "player", other=whom))
for _word, _kind in _VERBS:
    act.add(
        f"{_word} with <creatures>", lambda test, kind=_kind: cant(kind, "player", subject=test)
    )
act.add(
    "block with more than <number> creature(s)",
    lambda most: cant(terms.BLOCK, "player", limit=Limit("combat", most)),
)

ruling = Phrase("combat-ruling")
ruling.add(
    "must attack [<defended>] with at least one creature each combat if able",
    lambda whom: must(terms.ATTACK, "player", other=whom),
)

rule_change = Phrase("combat-rule-change")
rule_change.add(
    "no more than <number> creature(s) can attack [<defended>] each combat",
    lambda most, whom: Static(
        s.EVERYONE, cant(terms.ATTACK, "player", other=whom, limit=Limit("combat", most))
    ),
)
rule_change.add(  # each defending player's blocks are judged apart (802.4b)
    "no more than <number> creature(s) can block each combat",
    lambda most: Static(s.EVERYONE, cant(terms.BLOCK, "player", limit=Limit("combat", most))),
)

_CREATURES = s.All(CREATURE)
simple_clause = Phrase("combat-simple-clause")
simple_clause.add(
    "you choose which creatures attack this turn",
    e.Apply(_CREATURES, rule(RuleKind.ATTACKS_AS_TOLD), c.THIS_TURN),
)
simple_clause.add(
    "you choose which creatures block <duration> and how those creatures block",
    lambda lasts: e.Apply(_CREATURES, rule(RuleKind.BLOCKS_AS_TOLD), lasts),
)
simple_clause.add("<lure> this turn do so", lambda said: e.Apply(said[0], said[1], c.THIS_TURN))
simple_clause.add("it's goaded <duration>", lambda lasts: About(IT, e.Apply(SAME, GOADED, lasts)))


@simple_clause.rule("they can't attack [<defended>] <duration>", prefer=SET_PHRASE)
def _they_cant_attack(whom: Filter | None, lasts: c.Duration) -> Effect:
    """They are creatures if some have been spoken of, and otherwise a player."""
    attackers = About(THEM, e.Apply(SAME, cant(terms.ATTACK, other=whom), lasts))
    player = e.Apply(THAT_PLAYER, cant(terms.ATTACK, "player", other=whom), lasts)
    return Alternatives((attackers, player))


simple_clause.add(
    "they're goaded <duration>", lambda lasts: About(THEM, e.Apply(SAME, GOADED, lasts))
)
act.add("attack", cant(terms.ATTACK, "player"))
