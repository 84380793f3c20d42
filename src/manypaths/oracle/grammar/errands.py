"""More verbs: for counters, repeated actions, choices made on the way, and keyword actions."""

from dataclasses import replace
from functools import cache, partial

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Condition, Effect, Ref
from manypaths.model.mana import WHITE
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar import costs, pieces
from manypaths.oracle.grammar.actions import (
    battlefield,
    from_hand,
    object_verb,
    verb,
)
from manypaths.oracle.grammar.amounts import deaths
from manypaths.oracle.grammar.casting_keywords import at_next
from manypaths.oracle.grammar.follow_ups import Conditional, FollowUp, anywhere, follow_up, sentence
from manypaths.oracle.grammar.keyword_actions import EXPLORE, OWN, POPULATE
from manypaths.oracle.grammar.kinds import CREATURE, YOURS, either
from manypaths.oracle.grammar.libraries import search
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences import optional, simple
from manypaths.oracle.parsing.phrases import PHRASES, Phrase, listing

# Counters
verb("move a counter from <object> onto <object>", e.MoveCounter)
verb(
    "move <count> <counter> from <object> onto <object>",
    lambda n, kind, *two: e.MoveCounter(two[0], two[1], kind, n),
)
verb(
    "move any number of <counter> from <object> onto <object>",
    lambda kind, *two: e.MoveCounter(two[0], two[1], kind, None),
)
verb(
    "remove any number of <counter> from <object>",
    lambda kind, on: e.RemoveCounters(kind, s.ANY_NUMBER, on, up_to=True),
)
verb(
    "remove any number of counters from <object>",
    lambda on: e.RemoveCounters("", s.ANY_NUMBER, on, up_to=True),
)
verb(
    "remove that many <counter> from <object>",
    lambda kind, on: e.RemoveCounters(kind, d.Tallied(), on),
)
verb("put <this> 's counters on <object>", e.CopyCounters)
verb(
    "put its <counter> on <object>",
    lambda kind, on: e.PutCounters(kind, s.CountersOn(kind, s.SUBJECT), on),
)
verb(
    "put <some-counters> on <objects> and <some-counters> on <objects>",
    lambda one, here, other, there: e.then(
        e.PutCounters(one[0], one[1], here), e.PutCounters(other[0], other[1], there)
    ),
)
listing("counter-words", "counter-word", "or")
verb(
    "put [your choice of] a|an <counter-words> counter on <object>",
    lambda kinds, on: (
        d.About(on, e.Either(kinds, tuple(e.PutCounters(it, s.ONE, d.SAME) for it in kinds)))
        if len(kinds) > 1
        else None
    ),
    "put a flying or reach counter on it",
)
verb("get an amount of {e} equal to <amount>", lambda n: e.PutCounters("energy", n, s.ACTOR))
verb("get that many {e}", e.PutCounters("energy", d.Tallied(), s.ACTOR))


def _counted_then_removed(test: Condition, rest: Effect | None) -> Effect | None:
    """ "If there are three or more page counters on it, remove those counters"."""
    piles = [it for it in tree.walk(test) if isinstance(it, s.CountersOn)]
    if len(piles) != 1:
        return None
    holder = test.ref if isinstance(test, s.Matches) else piles[0].of
    return e.If(test, e.then(e.RemoveCounters(piles[0].kind, None, holder), rest or e.NOTHING))


sentence.add(
    "[then] if <condition> , remove ( those counters / all of them [from it] / them )"
    " [[,] [and] <simple-clauses>] .",
    lambda test, rest: Conditional(it) if (it := _counted_then_removed(test, rest)) else None,
    "If there are two or more page counters on it, remove those counters and draw a card.",
)

# Again and again
times_over = Phrase("times-over", "twice")
times_over.add("twice", s.Const(2))
times_over.add("<quantity> times", lambda number: number)
times_over.add("once for each <countable>", lambda number: number)


def _investigate() -> Effect:
    return e.Create(s.ONE, pieces.predefined("Clue"))


verb("investigate <times-over>", lambda number: e.Repeat(number, _investigate()))
verb("proliferate <times-over>", lambda number: e.Repeat(number, e.Proliferate()))
verb("populate <times-over>", lambda number: e.Repeat(number, POPULATE))
verb("copy <object> <times-over>", lambda it, number: e.CopySpell(it, number))
verb(
    "copy <object> <exceptions> [if the spell is legendary]",
    lambda it, changes: (
        None if pieces.THIS_ABILITY in changes else e.CopySpell(it, exceptions=changes)
    ),
)
object_verb("explore <times-over>", lambda number: e.Repeat(number, EXPLORE))
object_verb("explore , then it explores again", e.then(EXPLORE, EXPLORE))

# Cards
verb("draw another card", e.Draw(s.ONE))
verb(
    "discard a number of cards equal to <amount>",
    lambda n: from_hand((n, n), d.Noun(s.ANYTHING, ())),
)
verb("discard those cards", e.Discard(d.THEM))
verb(
    "mill half your|their library <rounding>",
    lambda way: e.Mill(s.Top(s.Half(s.Count(s.All(OWN, (terms.LIBRARY,))), way == "up"), s.ACTOR)),
)
verb(
    "put <object> into their library second from the top or on the bottom",
    lambda it: d.About(
        it,
        e.Either(
            ("second from the top", "bottom"),
            (
                e.Move(d.SAME, terms.LIBRARY, "top", depth=1),
                e.Move(d.SAME, terms.LIBRARY, "bottom"),
            ),
        ),
    ),
)
verb(
    "put it into your hand or graveyard",
    e.Either(("hand", "graveyard"), (e.Move(d.IT, terms.HAND), e.Move(d.IT, terms.GRAVEYARD))),
)
verb(
    "put|return ( it / that card ) from your graveyard <destination>",
    lambda to: replace(to, what=d.ItIn(terms.GRAVEYARD)),
)
verb("exile ( it / that card ) from your graveyard", e.Move(d.ItIn(terms.GRAVEYARD), terms.EXILE))
verb("put <destination> <objects>", lambda to, what: replace(to, what=what))
verb(
    "put a|an <noun> and/or a|an <noun> from among them <destination>",
    lambda one, other, to: e.then(
        e.SelectEach(s.Rest(d.THEM), ("the first", "the second"), (one.filter, other.filter), True),
        replace(to, what=d.THEM),
    ),
    "put a land card and/or a creature card from among them into your hand",
)
verb(
    "search <player> 's <searched-zones> for all <noun>",
    lambda whose, zones, it: (
        None
        if it.zones
        else search(whose, zones, ((it.filter, (s.ANY_NUMBER, s.ANY_NUMBER), None),))
    ),
    "search target player's graveyard for all land cards",
)
battlefield.add("<battlefield> face down", lambda it: replace(it, face_down="effect"))
battlefield.add(
    "<battlefield> tapped and attacking <player>",
    lambda it, who: replace(it, tapped=True, attacking=True, against=who),
)
battlefield.add(
    "<battlefield> with <counter-list> on it",
    lambda it, some: replace(it, counters=it.counters + some),
)
follow_up.add(
    "( it / they / the token ) enter(s) tapped and attacking",
    FollowUp(
        lambda it: (
            anywhere(e.Create, tapped=True, attacking=True).amend(it)
            or anywhere(e.Move, tapped=True, attacking=True).amend(it)
        )
    ),
)

# Tokens
verb("create <quantity> of those tokens", d.MoreTokens)
Phrase("created-option", "a Food token").add("<created@>", lambda said: said)
listing("created-options", "created-option", "or")
verb(
    "create [your choice of] <created-options>",
    lambda options: (
        e.Either(tuple(text for _, text in options), tuple(it for it, _ in options))
        if len(options) > 1
        else None
    ),
    "create a Food token or a Clue token",
)

# Joining words
simple.add("also <order>", lambda it: it)
simple.add(
    "<objects> also <object-verbs>",
    lambda *it: None if isinstance(it[0], s.Choice) else d.About(*it),
)
simple.add(
    "an opponent <deeds>",
    lambda action: (
        e.then(d.Ready(e.ChoosePlayer(s.Choice(s.OPPONENTS))), e.Do(s.ChosenPlayer(), action))
        if not tree.contains(action, s.Target)
        else None
    ),
)
optional.add(
    "pay <price> and <order>",
    lambda price, action: (
        e.Pay(costs.joined(price, more)) if (more := costs.of_action(action)) else None
    ),
    "pay {1} and discard a card",
)
PHRASES["payment"].add(
    "waterbend <mana-cost>",
    lambda it: None if it.x else e.Pay(replace(costs.of_mana(it), bent=it.generic)),
)
object_verb(
    "become saddled [until end of turn]", e.Designate(d.SAME, "saddled", for_this_turn=True)
)
simple.add("<objects> is|are no longer suspected", lambda it: e.Designate(it, "suspected", s.ZERO))
object_verb(
    "become the basic land type of your choice <duration>",
    lambda lasts: _of_choice("basic land", lasts),
)
object_verb(
    "become the creature type of your choice <duration>",
    lambda lasts: _of_choice("creature", lasts),
)


def _of_choice(kind: str, lasts: c.Duration) -> Effect:
    retype = c.Retype(replace_subtypes=True, chosen_subtype=True)
    return e.then(e.ChooseType(kind), e.Apply(d.SAME, (retype,), lasts))


_ANY_TYPE = s.Among(d.Pronoun("of your choice"))
PHRASES["qualifier"].add("of the creature type of your choice", _ANY_TYPE)
sentence.add(
    "<statement> .",
    lambda it: (
        e.then(e.ChooseType("creature"), tree.substitute(it, _ANY_TYPE, s.OfChosenType()))
        if _ANY_TYPE in tree.walk(it) and not tree.contains(it, s.Target)
        else None
    ),
    "Destroy all creatures of the creature type of your choice.",
    prefer=SET_PHRASE,
)


def _any_may(players: Ref, action: tuple[Effect, str], then: Effect) -> Effect | None:
    """Each in turn has the choice, whatever the others have done."""
    done = s.Result("takers")
    offer = e.May(s.ACTOR, action[0], e.Note(done.name, s.ONE), text=action[1])
    offers = e.ForEach(players, e.Do(s.EACH, offer), s.EACH.name)
    if tree.contains(action[0], (s.Target, d.Pronoun)) or tree.contains(then, s.Var):
        return None
    return e.then(offers, e.If(s.some(done), then))


for _word, _players in (("player", s.EVERYONE), ("opponent", s.OPPONENTS)):
    sentence.add(
        f"any {_word} may <optional@> . if a player does , <statement> .",
        partial(_any_may, _players),
    )

# Keyword actions
_RECRUIT = e.then(  # 701.70a
    e.Draw(s.ONE),
    e.Discard(s.Choice(s.All(OWN, (terms.HAND,)), name="recruited")),
    e.If(
        s.Matches(s.Var("recruited"), s.Not(s.OfType(types.LAND))),
        e.Create(s.ONE, e.Token("", types.CREATURE, ("Human", "Soldier"), WHITE, s.ONE, s.ONE)),
    ),
)
verb("recruit", d.Ready(_RECRUIT))


def _clash() -> Effect:
    """701.30."""
    mine, theirs, foe = s.Var("mine"), s.Var("theirs"), s.ChosenPlayer()
    values = [s.Stat("mana value", it) for it in (mine, theirs)]
    higher = s.AnyOf(
        (s.Compare(values[0], ">", values[1]), s.Compare(s.Count(theirs), "=", s.ZERO))
    )
    own = s.Only(s.Both(mine, theirs), OWN)
    steps = e.then(
        e.Show(s.Bind(mine.name, s.Top(s.ONE, s.YOU)), True),
        e.Do(foe, e.Show(s.Bind(theirs.name, s.Top(s.ONE, s.ACTOR)), True)),
        e.Note(_WON.name, s.Depending(s.AllOf((s.some(s.Count(mine)), higher)), s.ONE, s.ZERO)),
        e.Do(
            s.Only(s.EVERYONE, s.Among(s.Both(s.YOU, foe))),
            e.May(s.ACTOR, e.Move(own, terms.LIBRARY, "bottom"), text="put it on the bottom"),
        ),
    )
    return e.then(e.ChoosePlayer(s.Choice(s.OPPONENTS)), d.Ready(steps))


_WON = s.Result("clash won")
verb("clash with an opponent", _clash)
follow_up.add(
    "if you win , <statement> [. otherwise , <statement>]",
    lambda then, otherwise: FollowUp(
        lambda it: (
            e.then(it, e.If(s.some(_WON), then, otherwise or e.NOTHING))
            if any(isinstance(node, e.Note) and node.name == _WON.name for node in tree.walk(it))
            else None
        ),
        True,
    ),
)


@cache
def _temptation() -> Effect:
    """701.54. The emblem gains its abilities one by one."""
    bearer = s.both(YOURS, s.Satisfies(s.some(s.Marked("Ring-bearer", s.CANDIDATE))))
    bearers, times = s.All(bearer), s.Marked("temptations", s.YOU)
    stronger = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">", s.Stat("power", bearers)))
    loot = e.then(e.Draw(s.ONE), e.Discard(s.Choice(s.All(OWN, (terms.HAND,)))))
    blocker = s.Var("blocker")
    doomed = e.Do(s.ControllerOf(blocker), e.Sacrifice(blocker))
    later = e.then(
        e.Select(s.Bind(blocker.name, s.SUBJECT)),
        at_next(terms.END_COMBAT, doomed, "The Ring-bearer's blocker is sacrificed."),
    )
    hit = s.Pattern(terms.DAMAGE, bearer, s.Is("player"), detail="combat")
    drain = e.Do(s.OPPONENTS, e.LoseLife(s.Const(3)))
    powers: list[Ability] = [
        a.Static(bearers, (c.Retype(types.LEGENDARY), c.Rule(c.CANT_BE_BLOCKED, stronger))),
        a.Triggered((s.Pattern(terms.ATTACK, bearer),), a.script_of(loot)),
        a.Triggered((s.Pattern(terms.BLOCK, other=bearer),), a.script_of(later)),
        a.Triggered((hit,), a.script_of(drain)),
    ]
    gains = [
        e.If(
            s.Compare(times, "=", s.Const(place)),
            e.Establish(replace(it, text=f"The Ring's power {place + 1}.", rule="701.54c")),
        )
        for place, it in enumerate(powers)
    ]
    chosen = s.Choice(s.All(s.both(CREATURE, YOURS)), name="bearer")
    return e.then(
        *gains,
        e.Designate(s.YOU, "temptations", s.Sum(times, s.ONE)),
        e.Select(chosen),
        e.Designate(s.Only(bearers, s.Not(s.Among(s.Var(chosen.name)))), "Ring-bearer", s.ZERO),
        e.Designate(s.Var(chosen.name), "Ring-bearer"),
        e.Announce("is tempted", s.YOU),
    )


simple.add("the ring tempts you", lambda: d.Ready(_temptation()))


verb(
    "return <group> <destination> except for <described-and>",
    lambda what, to, parts: replace(
        to,
        what=s.Only(what, s.Not(either([s.both(a or s.ANYTHING, it.filter) for a, it in parts]))),
    ),
)
verb(
    "put <some-counters> on <object> if <fact> and <some-counters> on <object> if <fact>",
    lambda one, here, first, other, there, second: e.then(
        d.Provided(e.PutCounters(one[0], one[1], here), first),
        d.Provided(e.PutCounters(other[0], other[1], there), second),
    ),
)
PHRASES["statement"].add(
    "when <target> dies this turn , <statement>",
    lambda target, it: e.then(
        e.Select(target),
        e.Establish(
            d.Whenever(d.Watch((deaths(s.Among(d.IT)),)), None, a.script_of(it)), c.THIS_TURN, True
        ),
    ),
)
