"""Static abilities (604) that make continuous effects."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Permission, Static
from manypaths.model.base import Ability, Amount, Condition, Ref
from manypaths.model.effects import Cost
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.restrictions import Forbid, WayOut
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import IT, THAT_PLAYER, Noun, Pronoun, Y
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.grammar.preferences import FALLBACK, NEAREST, SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Changes, keeping_types, rule
from manypaths.oracle.grammar.statics.modals import (
    AS_IF_FLASH,
    CANT_ACTIVATE,
    CANT_ATTACK,
    CANT_BE_BLOCKED,
    NO_UNTAP,
    cant,
    may,
    unblockable_by,
)
from manypaths.oracle.grammar.statics.predicates import in_order, rules_of_variants
from manypaths.oracle.grammar.statics.spells import spells_of
from manypaths.oracle.grammar.values.board import all_share
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase, listing

static_effect = Phrase("static-effect", "creatures you control get +1/+1")
static_effect.include(
    "attaching-static-effect",
    "attachment-static-effect",
    "combat-static-effect",
    "granting-static-effect",
    "idiomatic-static-effect",
    "prevention-static-effect",
    "price-static-effect",
    "spell-static-effect",
)


def _is_on_battlefield(subject: Ref) -> bool:
    if isinstance(subject, s.Both):
        return _is_on_battlefield(subject.first) and _is_on_battlefield(subject.second)
    if isinstance(subject, s.All):
        return subject.zones == (terms.BATTLEFIELD,)
    return isinstance(subject, (s.This, s.Host, Pronoun))


def on_battlefield(subject: Ref, changes: Changes) -> Static | None:
    return Static(subject, changes) if _is_on_battlefield(subject) else None


static_effect.add("<objects> <predicates>", on_battlefield, "creatures you control get +1/+1")
static_effect.add(
    "<object> and <object> each <predicates>",
    lambda a, b, changes: on_battlefield(s.Both(a, b), changes),
)
static_effect.add(
    "( it's / he|she 's ) <identity> [and <predicates>]",
    lambda changes, more: Static(Pronoun("it"), changes + (more or ())),
)
static_effect.add(
    "<group> <predicate>",
    lambda cards, changes: (
        Static(cards, changes)
        if getattr(cards, "zones", ()) == (terms.GRAVEYARD,)
        and changes in ((c.Remove(),), (c.Retype(chosen_subtype=True),))
        else None
    ),
    "cards in graveyards lose all abilities",
)
static_effect.add("<rule-change>", lambda ability: ability)
static_effect.add("<permission-static>", lambda ability: ability)
static_effect.add(
    "( you may have <this> / <host> 's controller may have it ) assign its|his|her combat damage"
    " as though it|he|she weren't blocked",
    lambda creature: Static(creature, rule(RuleKind.ASSIGNS_AS_UNBLOCKED)),
)
static_effect.add(
    "lethal damage dealt to <group> is determined by their power rather than their toughness",
    lambda creatures: on_battlefield(creatures, rule(RuleKind.LETHAL_BY_POWER)),
)
static_effect.add(
    "rather than pay <mana-cost> for each previous time you've cast this spell from the command"
    " zone this game , pay 2 life that many times",
    lambda tax: (
        Static(s.THIS, rule(RuleKind.TAX_IN_LIFE), zone=terms.STACK) if tax.text == "{2}" else None
    ),
    "rather than pay {2} for each previous time you've cast this spell from the command zone this"
    " game, pay 2 life that many times",
)
static_effect.add(
    "for each <noun> , you may have that creature assign its combat damage as though it weren't"
    " blocked",
    lambda noun: on_battlefield(
        s.All(noun.filter, noun.zones), rule(RuleKind.ASSIGNS_AS_UNBLOCKED)
    ),
)
static_effect.add(
    "you may choose not to untap <this> during your untap step",
    lambda this: Static(this, rule(RuleKind.MAY_STAY_TAPPED)),
)
static_effect.add(
    "untap <objects> during each ( other player / opponent ) 's untap step",
    lambda ref: on_battlefield(ref, rule(RuleKind.UNTAPS_WITH_OTHERS)),
    "untap all lands you control during each other player's untap step",
)
static_effect.add("you control <host>", lambda host: Static(host, (c.GiveControl(s.YOU),)))
static_effect.add(
    "the monarch controls <host>",
    lambda host: Static(host, (c.GiveControl(s.Only(s.EVERYONE, s.Is("monarch"))),)),
)
static_effect.add(
    "<host> <predicates> , and it <predicate>",
    lambda host, first, last: Static(host, in_order((first, last))),
    prefer=FALLBACK,
)
static_effect.add(
    "damage isn't removed from <objects> during cleanup steps",
    lambda things: on_battlefield(things, rule(RuleKind.KEEPS_DAMAGE)),
    "damage isn't removed from creatures during cleanup steps",
)
static_effect.add("<lure> do so", lambda said: on_battlefield(*said))
static_effect.add(
    "<group> <predicates> , and they <predicates>",
    lambda group, first, more: on_battlefield(group, first + more),
)
static_effect.add(
    "except for <creatures> and <creatures> , <group> <predicates>",
    lambda one, other, group, changes: (
        on_battlefield(
            replace(group, filter=s.both(group.filter, s.Not(s.Or((one, other))))), changes
        )
        if isinstance(group, s.All)
        else None
    ),
    "except for Walls and red creatures, creatures you control can't attack",
)
static_effect.add(
    "<owning> activated abilities can't be activated",
    lambda ref: on_battlefield(ref, CANT_ACTIVATE),
)
static_effect.add(
    "you may activate abilities of <group> as though those creatures had haste",
    lambda group: on_battlefield(group, may(terms.ACTIVATE, "summoning sickness")),
)
static_effect.add(
    "<this> doesn't untap during your untap step", lambda this: Static(this, NO_UNTAP)
)
static_effect.add(
    "<host> doesn't untap during your untap step",
    lambda host: Static(host, cant(terms.UNTAP, cause="untap step", condition=YOUR_TURN)),
)

_ITS_CONTROLLER = s.ControllerOf(Pronoun("its controller"))
defining = Phrase("defining", "this creature's power is equal to your life total")


def _define(owner: Ref, power: Amount | None, toughness: Amount | None) -> Static | None:
    """604.3."""
    power, toughness = (
        size and tree.substitute(size, _ITS_CONTROLLER, s.YOU) for size in (power, toughness)
    )
    return (
        Static(s.THIS, (c.SetPT(power, toughness, True),), rule="604.3")
        if owner == s.THIS
        else None
    )


defining.add(
    "<owning> power and toughness are each equal to <amount>",
    lambda ref, n: _define(ref, n, n),
    "this creature's power and toughness are each equal to your life total",
)
defining.add(
    "<owning> power is equal to <amount>",
    lambda ref, n: _define(ref, n, None),
    "this creature's power is equal to your life total",
)
defining.add(
    "<owning> toughness is equal to <amount>",
    lambda ref, n: _define(ref, None, n),
    "this creature's toughness is equal to your life total",
)
defining.add(
    "<owning> power is equal to <amount> and its toughness is equal to that number plus <number>",
    lambda owner, amount, more: _define(owner, amount, s.Sum(amount, more)),
    "this creature's power is equal to your life total"
    " and its toughness is equal to that number plus 1",
)
defining.add(
    "<owning> power is equal to <amount> and its toughness is equal to <number> minus that number",
    lambda owner, amount, whole: _define(
        owner, amount, s.Sum(whole, s.Product(s.Const(-1), amount))
    ),
    "this creature's power is equal to your life total"
    " and its toughness is equal to 7 minus that number",
)
defining.add(
    "<owning> power is equal to the total power of the exiled cards and its toughness is equal to"
    " their total toughness",
    lambda ref: _define(ref, s.Stat("power", s.Exiled()), s.Stat("toughness", s.Exiled())),
    "this creature's power is equal to the total power of the exiled cards and its toughness is"
    " equal to their total toughness",
)

_EXILED_CREATURE = s.Only(s.Exiled(), s.OfType(types.CREATURE))
static = Phrase("static", "creatures you control get +1/+1")
static.include("prohibition-static")
static.add("<static-effect>", lambda ability: ability)


def _when(condition: Condition, static: Static) -> Static:
    if static.changes == CANT_BE_BLOCKED and isinstance(static.affects, s.All):
        test = tree.substitute(condition, s.DefendingPlayer(s.THIS), s.ControllerOf(s.CANDIDATE))
        if test != condition:  # each attacker has a defending player of its own (508.5a)
            return replace(static, changes=unblockable_by(s.Satisfies(test)))
    both = condition if static.condition is None else s.AllOf((condition, static.condition))
    return replace(static, condition=both)


static.add("<static-effect> as long as <condition>", lambda ability, test: _when(test, ability))


def _if(static: Static, condition: Condition) -> Static:
    if static.changes == AS_IF_FLASH and static.affects == s.THIS:
        condition = tree.substitute(condition, s.X(), s.Stat("x", s.THIS))
    if static.changes == NO_UNTAP and static.affects == s.Host():  # "its controller's untap step"
        condition = tree.substitute(condition, THAT_PLAYER, s.ControllerOf(static.affects))
    if static.changes == CANT_ATTACK and tree.contains(condition, s.DefendingPlayer):
        whom = s.Related("defender of", s.CANDIDATE)  # it is not attacking anyone yet (508.5a)
        test = tree.substitute(condition, s.DefendingPlayer(s.THIS), whom)
        return replace(static, changes=cant(terms.ATTACK, other=s.Satisfies(test)))
    return _when(condition, static)


def _is_rule(static: Static) -> bool:
    return all(isinstance(change, c.RuleChange) for change in static.changes)


def _is_own_rule(static: Static) -> bool:
    is_a_way_to_play = tree.contains(static.changes, Permission)
    is_plain = static.affects == s.THIS and static.condition is None
    return is_plain and _is_rule(static) and not is_a_way_to_play


def _if_afterwards(static: Static, test: Condition) -> Static | None:
    if isinstance(static.affects, s.Top) and tree.contains(test, s.Shares):
        return None  # "it" is the spell that would be cast, which the permission tests
    is_plain = static.affects == s.THIS or static.zone == terms.STACK or _is_rule(static)
    return _if(static, test) if is_plain else None


static.add(
    "<static-effect> if <condition>",
    _if_afterwards,
    "this spell costs {1} less to cast if you control a creature",
)


def _unless(static: Static, condition: Condition) -> Static | None:
    """Only restrictions, or one change; with more, the reach of "unless" is in doubt."""
    is_lone = _is_rule(static) or len(static.changes) == 1
    return _if(static, s.Unless(condition)) if is_lone else None


static.add(
    "<static-effect> unless <condition>",
    _unless,
    "this creature can't attack unless you control a Wall",
)
static.add(
    "<static-effect> during your turn", lambda ability: _when(YOUR_TURN, ability), prefer=NEAREST
)


static.add("as long as <condition> , <static-effect>", _when)
_AWAY = s.Unless(s.Matches(s.THIS, s.InZone(terms.BATTLEFIELD)))
static.add(
    "as long as <this> isn't on the battlefield , it's <identity>",
    lambda this, changes: Static(this, changes, _AWAY, terms.NOWHERE),  # 113.6c
    prefer=SET_PHRASE,
)
static.add(
    "if <condition> , <static-effect>",
    lambda test, static: (
        _when(test, static) if static.zone == terms.STACK or _is_own_rule(static) else None
    ),
    "if you control a creature, this spell costs {1} less to cast",
)
static.add(
    "during your turn , ( as long as / if ) <condition> , <static-effect>",
    lambda test, ability: _when(YOUR_TURN, _when(test, ability)),
)
static.add(
    "<static-effect> during extra turns",
    lambda static: _when(s.Matches(s.ActivePlayer(), s.Is("on an extra turn")), static),
)
static.add(
    "during combat , <static-effect>", lambda ability: _when(s.During(terms.COMBAT_STEPS), ability)
)
static.add(
    "during <turn-of> <step> , <static-effect>",
    lambda whose, step, effect: _when(
        s.AllOf((s.Matches(s.ActivePlayer(), whose), s.During((step,)))), effect
    ),
)
static.add("during your turn , <static-effect>", lambda ability: _when(YOUR_TURN, ability))
static.add(
    "during turns other than yours , <static-effect>",
    lambda ability: _when(s.Unless(YOUR_TURN), ability),
)
static.add(
    "<static> , where x is <amount>",
    lambda ability, x: (
        None
        if (new := tree.substitute(ability, s.X(), s.AtLeastZero(x), Ability)) == ability
        else new
    ),
    "this creature gets +X/+0, where X is your life total",
)
static.add(
    "<static> , where x is <amount> [,] and y is <amount>",
    lambda ability, x, y: (
        tree.substitute(tree.substitute(ability, s.X(), s.AtLeastZero(x)), Y(), s.AtLeastZero(y))
        if tree.contains(ability, Y) and not tree.contains(y, Pronoun)
        else None
    ),
    "this creature gets +X/+Y, where X is your life total and Y is your speed",
)
static.add(
    "<static> , where x is the exiled creature card 's power and y is its toughness",
    lambda static: tree.substitute(
        tree.substitute(static, s.X(), s.AtLeastZero(s.Stat("power", _EXILED_CREATURE))),
        Y(),
        s.AtLeastZero(s.Stat("toughness", _EXILED_CREATURE)),
    ),
    "this creature gets +X/+Y, where X is the exiled creature card's power and Y is its toughness",
)
Phrase("conditional-grant", "flying if it's blue").add("<granted> if <fact>", lambda *pair: pair)
listing("conditional-grants", "conditional-grant", "and")

statics = Phrase("statics", "creatures you control get +1/+1 .")
statics.include(
    "chosen-quality-statics",
    "rule-change-statics",
    "entering-statics",
    "granting-statics",
    "idiomatic-statics",
    "idiomatic-permanent-statics",
    "event-statics",
    "permission-statics",
    "protection-statics",
    "player-statics",
    "price-statics",
)
statics.add(
    "<static-effect> . as long as <condition> , they also <predicates> .",
    lambda first, test, more: (first, _when(test, replace(first, changes=more))),
    "Creatures you control get +1/+1. As long as you control a land, they also have haste.",
)
statics.add("<static> .", lambda ability: (ability,))


def _like(first: Static, second: Static) -> Static:
    """In "this creature can attack and it can't be blocked", "it" is the same creature."""
    return (
        replace(second, affects=s.THIS)
        if (first.affects, second.affects) == (s.THIS, IT)
        else second
    )


statics.add(
    "as long as <condition> , <static-effect> and <static-effect> .",
    lambda test, first, second: (_when(test, first), _when(test, _like(first, second))),
)
statics.add(
    "during your turn , <static-effect> and <rule-change> .",
    lambda *two: tuple(_when(YOUR_TURN, static) for static in two),
)
statics.add(
    "( <group> / <host> ) has|have <conditional-grants> .",
    lambda who, parts: tuple(Static(who, (c.Grant(abilities),), test) for abilities, test in parts),
    "each creature has flying if it's blue.",
)
ELSEWHERE: tuple[terms.Zone, ...] = (
    terms.HAND,
    terms.LIBRARY,
    terms.GRAVEYARD,
    terms.EXILE,
    terms.COMMAND,
)


def _off_the_battlefield(cards: Noun) -> Ref | None:
    anywhere = s.All(s.both(cards.filter, s.Not(s.Is("copy"))), (*ELSEWHERE, terms.STACK))
    return None if cards.zones else anywhere


def _everywhere(ability: Static, spells: Noun, cards: Noun) -> tuple[Static, ...] | None:
    if spells.zones != (terms.STACK,) or cards.zones or not all(map(c.layer_of, ability.changes)):
        return None
    groups = (ability.affects, s.All(spells.filter, spells.zones), s.All(cards.filter, ELSEWHERE))
    return tuple(replace(ability, affects=group) for group in groups)


statics.add(
    "<static> . the same is true for <noun> and <noun> that aren't on the battlefield .",
    _everywhere,
    "Creatures are red. The same is true for spells and cards that aren't on the battlefield.",
)
statics.add(
    "<static> . this ability doesn't affect its color identity .",
    lambda static: (static,) if isinstance(static.changes[0], c.Recolor) else None,
    "This creature is all colors. This ability doesn't affect its color identity.",
)


@statics.rule(
    "<static> . the same is true for <likewise-list> .",
    "This creature has flying as long as a card exiled with it has flying."
    " The same is true for haste.",
)
def _same_for(static: Static, keywords: tuple[tuple[Ability, ...] | str, ...]) -> Any:
    """It has a keyword as long as one of some cards has, with all its variants (702.1c)."""
    tests = [node for node in tree.walk(static.condition) if isinstance(node, s.HasKeyword)]
    counts = [node for node in tree.walk(static.condition) if isinstance(node, s.Count)]
    if [type(change) for change in static.changes] != [c.Grant] or {len(tests), len(counts)} != {1}:
        return None
    holders = tree.substitute(counts[0].of, tests[0], s.ANYTHING)
    found = [static]
    for new in keywords:
        if rules := rules_of_variants(new):
            found.append(Static(static.affects, tuple(c.Borrow(holders, rule) for rule in rules)))
        elif not isinstance(new, str):
            test = tree.substitute(static.condition, tests[0], s.HasKeyword(new[0].keyword))
            found.append(Static(static.affects, (c.Grant(new),), test))
    return tuple(found)


def _here_and_there(permanents: Ref, others: Ref | None, changes: Changes) -> Static | None:
    """One effect, on permanents and on objects in other zones."""
    if others is None or not _is_on_battlefield(permanents) or not all(map(c.layer_of, changes)):
        return None
    return Static(s.Both(permanents, others), changes)


static_effect.add(
    "<group> and <noun> <predicates>",
    lambda permanents, others, changes: _here_and_there(
        permanents,
        others.ref() if others.zones == (terms.LIBRARY,) else spells_of(others),
        changes,
    ),
    "creatures you control and spells you control are red",
)
static_effect.add(
    "<group> and <noun> that aren't on the battlefield <predicates>",
    lambda permanents, cards, changes: _here_and_there(
        permanents, _off_the_battlefield(cards), changes
    ),
    "lands you control and land cards you own that aren't on the battlefield are Swamps",
)
static_effect.add(
    "<noun> that aren't on the battlefield have flash",
    lambda noun: (
        (cards := _off_the_battlefield(noun))
        and Static(cards, (c.Grant((KEYWORD_ABILITIES["flash"],)),))
    ),
    "creature cards you own that aren't on the battlefield have flash",
)

# "Has flying as long as you control an Island, haste as long as ...": each has its own condition.
for_a_condition = Phrase("conditional-predicate", "has flying as long as you control an Island")
for_a_condition.add("<predicate> as long as <fact>", lambda *pair: pair)
for_a_condition.add(
    "<granted> as long as <fact>", lambda abilities, test: ((c.Grant(abilities),), test)
)
listing("conditional-predicates", "conditional-predicate", "and")
statics.add(
    "<this> <conditional-predicates> .",
    lambda this, parts: tuple(Static(this, *part) for part in parts) if len(parts) > 2 else None,
    "This creature has flying as long as it's day, reach as long as it's night, and haste as long"
    " as it's your turn.",
)


@statics.rule(
    "<static> . otherwise , <static-effect> .",
    "This creature has flying during your turn. Otherwise, it has reach.",
)
def _either_way(usual: Static, other: Static) -> tuple[Static, ...] | None:
    if other.affects == IT:
        other = replace(other, affects=usual.affects)
    elif tree.contains(usual.condition, Pronoun):
        return None
    if usual.condition is None or usual.affects not in (s.THIS, s.Host(), IT):
        return None
    return usual, _when(s.Unless(usual.condition), other)


statics.add(
    "<static> . its <inactivity> .",
    lambda static, more: (
        (replace(static, changes=static.changes + more),)
        if static.affects == s.Host() and static.condition is None
        else None
    ),
    "Enchanted creature can't block. Its activated abilities can't be activated.",
)
statics.add(
    "<static> , and <static> .",
    lambda *two: two if all(map(_is_own_rule, two)) else None,
    "This creature can't block, and this creature must be blocked if able.",
)
statics.add(
    "<static> . the same is true for <head> and <head> .",
    lambda static, *kinds: (
        (static, *(tree.substitute(static, CREATURE, kind.filter) for kind in kinds))
        if CREATURE in tree.walk(static) and all(kind.plural for kind in kinds)
        else None
    ),
    "Players can't cast creature spells. The same is true for artifacts and enchantments.",
)


@statics.rule("<host> <predicates> . it <predicates> instead as long as <condition> .")
def _one_or_other(host: Ref, usual: Changes, other: Changes, test: Condition) -> Any:
    if [*map(type, usual)] != [*map(type, other)]:
        return None  # what it replaces is in doubt
    return Static(host, usual, s.Unless(test)), Static(host, other, test)


statics.add(
    "<host> <predicates> . if <condition> , it <predicates> instead .",
    lambda host, usual, test, other: _one_or_other(host, usual, other, test),
)
statics.add(
    "<host> <predicates> . it <predicates> .",
    lambda host, first, more: (Static(host, in_order((first, more))),),
    prefer=SET_PHRASE,
)


def _ignorable(static: Static, players: Ref, cost: Cost) -> tuple[Static, ...] | None:
    """116.2d. The player who counts is the one affected, or the controller of what is."""
    rules = [rule for rule in static.changes if isinstance(rule, Forbid) and not rule.condition]
    if len(rules) < len(static.changes) or static.condition is not None:
        return None
    who = players if static.affects == s.Host() else s.CANDIDATE
    ignoring = s.Pattern(terms.DEED, s.Among(who), s.ITSELF, detail="ignores")
    heeded = s.Unless(s.some(s.Occurrences(ignoring)))
    way_out = WayOut(RuleKind.SPECIAL_ACTION, players=players, cost=cost, to="ignore")
    changes = (*(replace(rule, condition=heeded) for rule in rules), way_out)
    return (replace(static, changes=changes),)


_TO_IGNORE = "may <cost-part> for that player to ignore this effect until end of turn ."
statics.add(
    f"<static> . any player {_TO_IGNORE}",
    lambda static, cost: (
        _ignorable(static, static.affects, cost) if static.affects == s.Everyone() else None
    ),
    "Players can't gain life. Any player may pay {2} for that player to ignore this effect until"
    " end of turn.",
)
statics.add(
    f"<static> . ( its / that creature 's ) controller {_TO_IGNORE}",
    lambda static, cost: (
        _ignorable(static, s.ControllerOf(s.Host()), cost) if static.affects == s.Host() else None
    ),
    "Enchanted creature can't block. Its controller may pay {2} for that player to ignore this"
    " effect until end of turn.",
)
statics.add(
    "<static> . ward abilities of those creatures don't trigger .",
    lambda static: (
        (static, replace(static, changes=(c.TriggerRule(RuleKind.NO_TRIGGER, keyword="ward"),)))
        if isinstance(static.affects, s.All)
        else None
    ),
)
statics.add("<defining> .", lambda ability: (ability,))


@statics.rule("<statics> <static> .")
def _and_another(earlier: tuple[Ability, ...], static: Static) -> tuple[Ability, ...] | None:
    """After sentences that are all about what the source is attached to, that is "it"."""
    is_of_host = all(getattr(ability, "affects", None) == s.Host() for ability in earlier)
    if is_of_host and s.THIS not in tree.walk((static.condition, static.changes), Ability):
        static = tree.substitute(static, Pronoun("it"), s.Host())
    return None if tree.contains(static, Pronoun) else (*earlier, static)


statics.add(
    "<static> . ( it's still a land / they're still lands ) .",
    lambda ability: (tree.rewrite(ability, keeping_types, Ability),),
    "Enchanted land is a 2/2 creature. It's still a land.",
)
static.add(
    "<group> <predicates> as long as they all share a <shared>",
    lambda group, changes, quality: (
        Static(group, changes, all_share(group, quality)) if isinstance(group, s.All) else None
    ),
)


@statics.rule(
    "<static> . you may activate each of those abilities only once each turn .",
    "This creature has all activated abilities of all lands. You may activate each of those"
    " abilities only once each turn.",
)
def _borrowed_once(static: Static) -> tuple[Static] | None:
    borrowing = static.changes[0]
    if len(static.changes) > 1 or not isinstance(borrowing, c.Borrow):
        return None
    return (replace(static, changes=(replace(borrowing, once_each_turn=True),)),)


static_effect.add(
    "<this> 's base power is equal to <amount>",
    lambda this, power: Static(this, (c.SetPT(power, None),)),
)


@static.rule(
    "if a|an <noun> was exiled with <this> 's delve ability , <static-effect>",
    "if a creature card was exiled with this creature's delve ability, this creature has flying",
)
def _if_delved(card: Noun, _: Ref, static: Static) -> Static | None:
    delved = s.Only(s.Recalled("delved"), card.filter)
    return None if card.zones else _when(s.some(s.Count(delved)), static)
