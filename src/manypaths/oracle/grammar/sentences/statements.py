"""Clauses with what frames them: "until end of turn, ...", "for each opponent, ..."."""

from dataclasses import replace
from functools import partial, reduce
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, script_of
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS, each_type
from manypaths.model.qualities import Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER
from manypaths.oracle.grammar.nouns.objects import each_of_both, every
from manypaths.oracle.grammar.preferences import FALLBACK, NEAREST, SET_PHRASE
from manypaths.oracle.grammar.sentences.clauses import (
    ANY,
    is_open_ended,
    later,
    takes_your_for_their,
)
from manypaths.oracle.grammar.statics.modals import NO_UNTAP
from manypaths.oracle.grammar.triggers.conditions import at_step
from manypaths.oracle.grammar.values.counting import deaths
from manypaths.oracle.grammar.verbs.instructions import for_each
from manypaths.oracle.grammar.verbs.lexicon import Event, by_player
from manypaths.oracle.parsing.phrases import Phrase


def lasting(lasts: c.Duration, effect: Effect) -> Effect | None:
    """ "Until end of turn, ..." reaches every continuous effect in the sentence."""
    if tree.contains(effect, e.Cast, Ability):
        return None
    timed: Effect = tree.rewrite(
        effect, lambda node: replace(node, duration=lasts) if is_open_ended(node) else node, Ability
    )
    return None if timed is effect else timed


for_a_while = Phrase("for-a-while", "whenever a creature dies , draw a card")
for_a_while.add(
    "when|whenever <watch> , <statement>",
    lambda watch, effect: d.Whenever(watch, None, script_of(effect)),
)
for_a_while.add("<changed-production>", lambda replacement: replacement)
for_a_while.add("<changed-amount>", lambda replacement: replacement)
for_a_while.add("<diverting>", lambda replacement: replacement)

each_of = Phrase("each-of", "creature you control")
each_of.add("?other <noun>", lambda other, noun: None if noun.plural else every(noun, other))
each_of.add(
    "graveyard with a|an <noun> in it",
    lambda card: (
        None
        if card.zones or card.among
        else s.Only(
            s.EVERYONE,
            s.Satisfies(
                s.some(
                    s.Count(s.All(s.both(card.filter, s.OwnedBy(s.CANDIDATE)), (terms.GRAVEYARD,)))
                )
            ),
        )
    ),
    "graveyard with a land card in it",
)
each_of.add("<some-players>", lambda ref: ref)
each_of.add("other opponent", s.Only(s.OPPONENTS, s.Not(s.Among(d.THAT_PLAYER))))
each_of.add("<head> and <noun>", each_of_both, "Aura and Equipment you control")
each_of.add("of <group>", lambda ref: ref, "of those creatures")
each_of.add("of <target>", lambda targets: targets, "of two target creatures")

statement = Phrase("statement", "draw a card")
statement.include(
    "choice-statement",
    "control-statement",
    "naming-statement",
    "attachment-statement",
    "copying-statement",
    "counter-statement",
    "countering-statement",
    "damage-statement",
    "rule-change-statement",
    "entering-statement",
    "history-statement",
    "idiomatic-statement",
    "idiomatic-permanent-statement",
    "event-statement",
    "kinds-statement",
    "mana-statement",
    "one-of-two-statement",
    "player-statement",
    "prevention-statement",
    "secret-statement",
    "sector-statement",
    "token-statement",
    "vote-statement",
    "dice-statement",
    "coin-statement",
    "chance-statement",
    "pile-statement",
    "bidding-statement",
    "seating-statement",
    "zone-statement",
)
statement.add("<clauses>", lambda effect: effect)
statement.add("<duration> , <clauses>", lasting, "until end of turn, target creature gets +1/+1")
statement.add(  # the second says for how long again
    "<duration> , <simple-clause> [,] and <simple-clause>",
    lambda lasts, first, second: (
        e.then(timed, second)
        if (timed := lasting(lasts, first)) and lasts in tree.walk(second)
        else None
    ),
    "this turn, target creature gains flying and it can't block this turn",
    FALLBACK,
)
statement.add("<moment> , <clauses>", later)
statement.add(
    "as long as <this> remains on the battlefield , <clauses>",
    lambda this, effect: lasting(
        c.Duration(c.WHILE, s.Matches(this, s.InZone(terms.BATTLEFIELD))), effect
    ),
    "as long as this land remains on the battlefield, target creature has flying",
)
statement.add(
    "during <next-untap> , <group> don't untap",
    lambda lasts, permanents: e.Apply(permanents, NO_UNTAP, lasts),
)
statement.add(
    "<duration> , it's <identity>",
    lambda lasts, changes: d.About(d.IT, e.Apply(d.SAME, changes, lasts)),
)
statement.add("<clauses> , and <diverting-this-turn>", e.then)
statement.add(
    "<moment> , if <condition> , <clauses>", lambda when, test, effect: later(when, effect, test)
)


@statement.rule("for each ( <spent-countable> / <mana-symbols> ) , <statement>")
def _multiplied_by(number: Amount, effect: Effect) -> Effect | None:
    """With none, nothing at all is done."""
    action = for_each(effect.action if isinstance(effect, e.Do) else effect, number)
    if action is None:
        return (
            e.Repeat(number, effect)
            if isinstance(effect, d.About) and effect.subject == d.IT
            else None
        )
    whole = replace(effect, action=action) if isinstance(effect, e.Do) else action
    return whole if tree.contains(effect, s.Target) else e.If(s.some(number), whole)


statement.add("for each <each-of> , <statement>", d.Each)
statement.add(
    "during target <player-noun> 's next turn , <clauses>",
    lambda who, effect: (
        e.then(e.Select(s.Target(who.filter, who.zones)), timed)
        if (timed := lasting(c.Duration(c.NEXT_TURN, player=d.THAT_PLAYER), effect))
        else None
    ),
    "during target opponent's next turn, creatures that player controls can't block",
)


def _next_time(events: tuple[Event, ...], effect: Effect) -> Effect | None:
    """It waits for the next time this turn that you cast a spell, activate an ability or attack."""
    patterns = tuple(pattern for event in events for pattern in event.of(s.Among(s.YOU)))
    is_plain = not any(event.only_while or event.number for event in events)
    if not is_plain or not {pattern.kind for pattern in patterns} <= {
        terms.CAST,
        terms.ACTIVATE,
        terms.ATTACK,
    }:
        return None
    watch = d.Watch(patterns, events[0].it or s.SUBJECT)
    return e.Establish(d.Whenever(watch, None, script_of(effect)), c.THIS_TURN, once=True)


def _next_spell(spell: d.Noun, effect: Effect) -> Effect | None:
    return _next_time((by_player(terms.CAST, subject=spell.filter),), effect)


statement.add(
    "when you next <player-events> this turn , <statement>",
    _next_time,
    "when you next cast a creature spell this turn, draw a card",
)
statement.add(
    "when you cast your next <noun> this turn , <statement>",
    _next_spell,
    "when you cast your next creature spell this turn, draw a card",
)
_SPELLS_OF_THE_GAME = s.Occurrences(
    s.Pattern(terms.CAST, player=s.Among(s.PLAYER)), s.Span("this game")
)
statement.add(
    "when each opponent casts their first spell of the game , <statement>",
    lambda effect: e.Establish(
        d.Whenever(
            d.Watch(
                (s.Pattern(terms.CAST, s.Is("spell"), player=s.Among(s.EACH)),),
                only_while=s.Compare(_SPELLS_OF_THE_GAME, "=", s.ONE),
            ),
            None,
            script_of(effect),
        ),
        once=True,
        for_each=s.OPPONENTS,
    ),
)
_COPY_THAT = e.CopySpell(d.Pronoun("that", s.ANYTHING, terms.STACK))
statement.add(
    "copy the next <noun> you cast this turn when you cast it",
    lambda spell: _next_spell(spell, _COPY_THAT) if spell.zones == (terms.STACK,) else None,
    "copy the next spell you cast this turn when you cast it",
)
statement.add(
    "copy the next loyalty ability you activate this turn when you activate it",
    _next_time(
        (replace(by_player(terms.ACTIVATE, other=s.Is("loyalty ability")), it=s.OTHER),), _COPY_THAT
    ),
)
statement.add(
    "at the beginning of each combat this turn , <statement>",
    lambda effect: e.Establish(
        d.Whenever(at_step(IS_PLAYER, terms.BEGIN_COMBAT), None, script_of(effect)), c.THIS_TURN
    ),
)


@statement.rule("when you cast it this turn , <statement>")
def _when_it_is_cast(effect: Effect) -> Effect:
    """ "That card" is the card as it was before it was cast."""
    card = s.Var("card to cast")
    cast = s.Pattern(terms.CAST, s.Among(s.Related("cast as", card)), player=s.Among(s.YOU))
    script = script_of(tree.substitute(effect, d.Pronoun("that", zone="card"), card))
    delayed = e.Establish(d.Whenever(d.Watch((cast,)), None, script), c.THIS_TURN, once=True)
    return e.then(e.Select(s.Bind(card.name, d.IT)), delayed)


statement.add(
    "whenever <watch> this combat , <statement>",
    lambda watch, effect: e.Establish(
        d.Whenever(watch, None, script_of(effect)), c.Duration(c.END_OF_COMBAT)
    ),
)
statement.add(
    "<statement> , where x is <amount> [as this ability resolves]", d.Where, prefer=NEAREST
)


@statement.rule(
    "<statement> , where x is <amount> as you ( activate this ability / cast this spell )",
    "tap X target lands, where X is your life total as you cast this spell",
    NEAREST,
)
def _where_as_announced(effect: Effect, x: Amount) -> Effect | None:
    """Only what decides the targets is worked out then."""
    aimed: Effect = tree.rewrite(
        effect, lambda node: tree.substitute(node, s.X(), x) if isinstance(node, s.Target) else node
    )
    return None if tree.contains(aimed, s.X) else aimed


@statement.rule(
    "<statement> , where x is the <stat> of a|an <noun>",
    "draw X cards, where X is the power of a creature you control",
    NEAREST,
)
def _where_of_one(effect: Effect, stat: Quantity, noun: d.Noun) -> Effect | None:
    """Which one is chosen as it resolves (608.2d)."""
    among, chosen = noun.ref(), s.Var("measured")
    if among is None or tree.contains(effect, s.Target):
        return None
    choose = e.Select(s.Choice(among, name=chosen.name))
    return e.then(choose, d.Where(effect, s.Stat(stat, chosen)))


statement.add(
    "<clauses> , where x is <amount> , [and|then] <simple-clauses>",
    lambda first, x, second: (
        None
        if tree.contains(second, s.X) or isinstance(first, e.May)
        else e.then(d.Where(first, x), second)
    ),
    "draw X cards, where X is your life total, and you gain 2 life",
)
_POOLED = s.Result("pooled")
_CHIP_IN = e.then(
    e.Vary(e.Pay(e.Cost(generic=ANY)), ANY.name), e.Note(_POOLED.name, s.Sum(_POOLED, ANY))
)
_JOIN_FORCES = (
    "( starting with you , each player / each player starting with you ) may pay any amount of"
    " mana ."
)
_X_IS_POOLED = ", where x is the total amount of mana paid this way"


def _joining_forces(effect: Effect) -> Effect:
    in_turn = e.ForEach(s.Related("in turn from", s.YOU), e.Do(s.EACH, _CHIP_IN), s.EACH.name)
    return e.then(d.Ready(in_turn), d.Where(effect, _POOLED))


statement.add(f"{_JOIN_FORCES} <clauses> {_X_IS_POOLED}", _joining_forces)
statement.add(
    f"{_JOIN_FORCES} each player <deed@> {_X_IS_POOLED} , <deeds@>",
    lambda first, rest: (
        None
        if takes_your_for_their(first) or takes_your_for_their(rest)
        else _joining_forces(e.Do(s.EVERYONE, e.then(first[0], rest[0])))
    ),
)
statement.add(
    "whenever <watch> this turn , [if <condition> ,] <statement>",
    lambda watch, test, effect: e.Establish(
        d.Whenever(watch, test, script_of(effect)), c.THIS_TURN
    ),
)
statement.add(
    "unless you <payment@> , whenever <watch> this combat , <statement>",
    lambda paying, watch, effect: d.OrElse(
        e.Establish(d.Whenever(watch, None, script_of(effect)), c.Duration(c.END_OF_COMBAT)),
        s.YOU,
        *paying,
    ),
)


@statement.rule("when <watch> this turn , [if <condition> ,] <statement>")
def _when_this_turn(watch: d.Watch, test: Condition | None, effect: Effect) -> Effect | None:
    """Control may be lost as the turn's effects end (514.2), when the engine has let this go."""
    if any(event.detail == "changes control" for event in watch.patterns):
        return None
    once = all(map(_is_last_of_one_object, watch.patterns))  # or else it triggers again (603.7b)
    return e.Establish(d.Whenever(watch, test, script_of(effect)), c.THIS_TURN, once)


def _is_last_of_one_object(event: s.Pattern) -> bool:
    return event.kind == terms.LEAVE and isinstance(event.subject, s.Among)


statement.add(
    "when <this> leaves the battlefield , <statement>",
    lambda _, effect: e.Establish(
        d.Whenever(d.Watch((s.Pattern(terms.LEAVE, s.ITSELF),)), None, script_of(effect)), once=True
    ),
)


@statement.rule("<duration> , when|whenever <target-watch> , <statement>")
def _watching_a_target(lasts: c.Duration, watched: tuple[Ref, d.Watch], effect: Effect) -> Effect:
    target, watch = watched
    delayed = d.Whenever(watch, None, script_of(effect))
    return e.then(e.Select(target), e.Establish(delayed, lasts))


statement.add(
    "whenever <target-watch> this turn , <statement>", partial(_watching_a_target, c.THIS_TURN)
)


def _when_it_leaves(watch: d.Watch, test: Condition | None, effect: Effect) -> Effect | None:
    """With no duration, a delayed ability waits for as long as it takes (603.7b)."""
    releases = {(terms.LEAVE, s.ITSELF), (terms.UNTAP, s.ITSELF)}
    is_release = {(event.kind, event.subject) for event in watch.patterns} == releases
    for event in () if is_release else watch.patterns:
        is_known = isinstance(event.subject, s.Among) and isinstance(event.subject.ref, d.Pronoun)
        is_loss = watch.patterns[0].detail == "changes control"
        if not is_loss and (event.kind != terms.LEAVE or not is_known):
            return None
    return e.Establish(d.Whenever(watch, test, script_of(effect)), once=True)


statement.add(
    "when <watch> , [if <condition> ,] <statement>",
    _when_it_leaves,
    "when that creature dies, draw a card",
)


def _established(lasts: c.Duration, ability: Ability) -> Effect:
    return e.Establish(ability, lasts)


statement.add("<duration> , <for-a-while>", _established)
statement.add(
    "<duration> , <simple-clause> and <for-a-while>",
    lambda lasts, first, ability: (
        e.then(timed, _established(lasts, ability)) if (timed := lasting(lasts, first)) else None
    ),
    "this turn, red creatures get +1/+1 and whenever a creature dies, draw a card",
)
statement.add(
    "if <target> is tapped for mana , it produces <produces>",
    lambda land, effect: e.Establish(
        Replacement(s.Pattern(terms.TAP_FOR_MANA, s.Among(s.EACH)), effect), for_each=land
    ),
)


@statement.rule("when <target> dies this turn , <statement>")
def _when_it_dies(target: Ref, effect: Effect, *tests: Filter) -> Effect:
    watch = d.Watch((deaths(s.both(s.Among(d.IT), *tests)),))
    delayed = d.Whenever(watch, None, script_of(effect))
    return e.then(e.Select(target), e.Establish(delayed, c.THIS_TURN, True))


statement.add(
    "when <target> is put into your graveyard this turn , <statement>",
    lambda target, effect: _when_it_dies(target, effect, s.OwnedBy(s.YOU)),
)
each_of.add("card", d.THEM)


def _optional_target(node: Any) -> Any:
    return replace(node, low=s.ZERO) if isinstance(node, s.Target) else node


statement.add(
    "for any number of opponents , <statement>",
    lambda effect: (
        d.Each(s.OPPONENTS, tree.rewrite(effect, _optional_target))
        if tree.contains(effect, s.Target)
        else None
    ),
    "for any number of opponents, destroy target land that player controls",
)


@statement.rule(
    "for each color , return up to one target <noun> of that color from <zone> <destination>",
    "for each color, return up to one target card of that color from your graveyard to your hand",
    SET_PHRASE,
)
def _a_target_of_each_color(noun: d.Noun, place: Any, to: e.Move) -> Effect | None:
    """Each is a target for its own color, and is illegal if it loses that one.

    The word "target" is there once, so they are different cards (115.3).
    """
    if noun.zones:
        return None
    first, *later = [
        s.both(noun.filter, s.OfColor(s.Fixed(color)), place[1]) for color in each_type(ALL_COLORS)
    ]
    tests = [first, *[s.both(test, d.ANOTHER) for test in later]]
    targets: list[Ref] = [s.Target(test, place[0], s.ZERO) for test in tests]
    return replace(to, what=reduce(s.Both, targets))


statement.add(
    "<clauses> , where x is <amount> , then you may <optional@>",
    lambda first, x, option: (
        None
        if tree.contains(option[0], s.X)
        else e.then(d.Where(first, x), e.May(s.YOU, option[0], text=option[1]))
    ),
    "draw X cards, where X is your life total, then you may discard a card",
)


statement.add(
    "<simple-clause> <moment> , where x is <amount> at that time",
    lambda effect, when, x: later(when, d.Where(effect, x)),
)
statement.add(  # that is when the targets are chosen
    "for each <some-players> as you cast this spell , <statement>",
    lambda players, effect: d.Each(players, effect) if tree.contains(effect, s.Target) else None,
    "for each opponent as you cast this spell, destroy target land that player controls",
)


@statement.rule(
    "when <this> becomes untapped or <watch> , <statement>",
    "when this creature becomes untapped or you lose control of this creature, draw a card",
)
def _untapped_or_lost(_: Ref, loss: d.Watch, effect: Effect) -> Effect | None:
    either = d.Watch((*loss.patterns, s.Pattern(terms.UNTAP, s.ITSELF)))
    return (
        _when_it_leaves(either, None, effect)
        if loss.patterns[0].detail == "changes control"
        else None
    )


each_of.add(
    "of those opponents|players who didn't discard a|an <noun>",
    lambda card: s.Only(
        d.THOSE_PLAYERS,
        s.Not(
            s.Satisfies(
                s.some(
                    s.Count(
                        s.Only(d.ThisWay("discarded"), s.both(card.filter, s.OwnedBy(s.CANDIDATE)))
                    )
                )
            )
        ),
    ),
    "of those opponents who didn't discard a card",
)
