"""One-of-a-kind instructions."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.abilities import Permission, Replacement, script_of
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.restrictions import Permit, WayOut
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.grammar.replacements.zones import exiled_instead
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import MUST_BLOCK
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.values.comparisons import happened
from manypaths.oracle.grammar.values.counting import deaths
from manypaths.oracle.grammar.verbs.casting import FOR_LIFE
from manypaths.oracle.grammar.verbs.choosing import PERMANENT_TYPES, one_of_each
from manypaths.oracle.parsing.phrases import Phrase, listing


def _as_an_aura(host: Ref, price: e.Cost) -> Effect:
    changes = (
        c.Retype(types.ENCHANTMENT, ("Aura",), replace_types=True),
        c.Remove(this_ability=True),
        c.Grant(reading.read_quoted("Enchant creature", True)),
        WayOut(RuleKind.SPECIAL_ACTION, players=s.YOU, cost=price, to="end"),
    )
    return e.then(e.Apply(s.THIS, changes), e.Attach(s.THIS, host))


sentence = Phrase("idiomatic-sentence")
sentence.add(
    "this creature loses this ability and becomes an aura enchantment with enchant creature ."
    " attach it to <target> . you may pay <price> to end this effect .",
    _as_an_aura,
)
sentence.add(
    "if an ability of a|an <kind> is countered this way , that permanent <timed> .",
    lambda noun, timed: e.Apply(
        s.Only(
            s.Related("source of", d.ThisWay("countered")),
            s.both(noun.filter, s.InZone(terms.BATTLEFIELD)),
        ),
        timed[0],
        timed[1],
    ),
)


def _search_for_each(lost: Ref, search: Effect, afterwards: Effect) -> Effect | None:
    """Each player searches just once, for all their cards (701.23h)."""
    if not isinstance(search, e.Search) or len(search.wanted) > 1:
        return None
    (choice,) = search.wanted
    if not isinstance(choice, s.Choice) or choice.high != s.ONE:
        return None
    number = s.Count(s.Only(lost, s.ControlledBy(s.ACTOR)))
    for_all = replace(search, wanted=(replace(choice, low=number, high=number),))
    steps = afterwards.steps if isinstance(afterwards, e.Seq) else (afterwards,)
    return e.then(*(e.Do(s.ControllerOf(lost), step) for step in (for_all, *steps)))


sentence.add(
    "for each <each-of> , its controller <deed> . those players <orders> .",
    _search_for_each,
    "For each creature, its controller searches their library for a land card. Those players"
    " shuffle.",
)

statement = Phrase("idiomatic-statement")
statement.add(
    "if a|an <basic-noun> dealt damage by <this> would die this turn , exile it instead",
    lambda noun, _: e.Establish(
        exiled_instead(
            s.both(noun.filter, happened(s.Pattern(terms.DAMAGE, s.ITSELF, s.Among(s.CANDIDATE))))
        ),
        c.THIS_TURN,
    ),
)
statement.add(
    "if <permanent> would enter [the battlefield] under an opponent 's control this turn ,"
    " it enters under your control instead",
    lambda noun: e.Establish(
        Replacement(s.Pattern(terms.ENTER, noun.filter, player=OPPONENT), e.EnterUnder(s.YOU)),
        c.THIS_TURN,
    ),
)
_ANOTHER_PLAYER = s.Target(s.both(s.Is("player"), s.Not(s.Among(d.THAT_PLAYER))), (terms.PLAYERS,))
sentence.add(
    "choose another target player . <this> deals damage equal to <amount> to the chosen player .",
    lambda source, amount: d.About(source, e.Damage(d.SAME, (e.Hit(amount, _ANOTHER_PLAYER),))),
)


@statement.rule(
    "whenever a|an <basic-noun> dealt damage by that creature dies this turn , <statement>"
)
def _when_a_victim_dies(noun: d.Noun, effect: Effect) -> Effect:
    dealer = s.Among(d.Pronoun("that", CREATURE, terms.BATTLEFIELD))
    victim = s.both(noun.filter, happened(s.Pattern(terms.DAMAGE, dealer, s.Among(s.CANDIDATE))))
    return e.Establish(d.Whenever(d.Watch((deaths(victim),)), None, script_of(effect)), c.THIS_TURN)


@sentence.rule(
    "starting with you , each player may pay any amount of life . repeat this process until no one"
    " pays life . each player <deed> for each 1 life they paid this way .",
)
def _for_life_paid_in_rounds(reward: Effect) -> Effect | None:
    """What each has paid is what their payments this turn have grown by."""
    paid = s.EventTotal(s.Pattern(terms.DEED, player=s.Among(s.ACTOR), detail=terms.PAYS_LIFE))
    before, bid, has_paid = s.Result("paid before"), s.Result("bid"), s.Result("has paid")
    bidding = e.then(
        e.Vary(e.Pay(e.Cost(actions=(e.PayLife(bid),))), bid.name),
        e.Note(has_paid.name, s.Sum(has_paid, bid)),
    )
    one_round = e.then(
        e.Note(has_paid.name, s.ZERO),
        e.ForEach(s.Related("in turn from", s.YOU), e.Do(s.EACH, bidding), s.EACH.name),
        e.If(s.some(has_paid), e.Again()),
    )
    rounds = e.then(e.Do(s.EVERYONE, e.Note(before.name, paid)), e.Repeat(None, one_round))
    rewards = multiplied(reward, s.Sum(paid, s.Product(s.Const(-1), before)))
    return rewards and e.then(d.Ready(rounds), e.Do(s.EVERYONE, rewards))


@sentence.rule("for each card less than <number> a player draws this way , that player <deed> .")
def _for_cards_not_drawn(most: Amount, reward: Effect) -> Effect | None:
    drawn = s.Count(s.Only(d.ThisWay("drawn"), s.OwnedBy(s.ACTOR)))
    rewards = multiplied(reward, s.AtLeastZero(s.Sum(most, s.Product(s.Const(-1), drawn))))
    return rewards and e.Do(s.EVERYONE, rewards)


statement.add(
    "the controller of each of <group> <deeds>",
    lambda group, action: d.Each(group, e.Do(s.ControllerOf(d.IT), action)),
    "the controller of each of those artifacts gains 1 life",
)
statement.add(
    "<this> deals <hits@> or <this> deals <hits@>",
    lambda one, first, other, second: e.Either(
        (first[1], second[1]), (e.Damage(one, first[0]), e.Damage(other, second[0]))
    ),
    "this spell deals 1 damage to you or this spell deals 2 damage to each creature",
)
_LOYALTY_ABILITY = s.Pattern(
    terms.ACTIVATE, s.both(s.OfType(types.PLANESWALKER), YOURS), s.Is("loyalty ability")
)
statement.add(
    "for each planeswalker you control , you may activate one of its loyalty abilities once this"
    " turn as though none of its loyalty abilities have been activated this turn",
    e.Apply(s.YOU, (Permit(_LOYALTY_ABILITY, "player", "limit", more=s.ONE),), c.THIS_TURN),
)

simple_clause = Phrase("idiomatic-simple-clause")
simple_clause.add(
    "rather than pay the mana cost of the next spell you cast this turn , you may pay life equal to"
    " that spell 's mana value",
    e.Apply(
        s.All(s.both(YOURS, s.Is("being cast")), ON_STACK),
        (Permission(RuleKind.OTHER_COST, way=FOR_LIFE),),
        c.Duration(c.NEXT_SPELL),
    ),
)
simple_clause.add(
    "<group> block this turn if able , and you choose how those creatures block",
    lambda creatures: e.Apply(creatures, MUST_BLOCK + rule(RuleKind.BLOCKS_AS_TOLD), c.THIS_TURN),
)
simple_clause.add(
    "choose a player or planeswalker <player> is attacking . <this> is attacking that player or"
    " planeswalker",
    lambda who, attackers: e.Aim(
        attackers, s.Only(s.AttackedBy(s.All(s.ControlledBy(who))), s.Not(s.OfType(types.BATTLE)))
    ),
)
_BURIED = s.All(s.OwnedBy(s.YOU), (terms.GRAVEYARD,))

# One from each, and the rest
simple_clause.add(
    "for each permanent type , return up to one card of that type from your graveyard"
    " <destination>",
    lambda to: e.then(
        one_of_each(PERMANENT_TYPES, _BURIED, True),
        replace(to, what=d.THEM),
    ),
)


@simple_clause.rule(
    "<group> gets <boost> if it has <possession> , <boost> if it has <possession> , and so on for"
    " <possessions>",
    "each creature gets +1/+1 if it has flying, +1/+1 if it has reach, and so on for haste",
)
def _for_each_keyword(
    group: Ref, boost: tuple[Amount, Amount], first: Filter, again: Any, second: Filter, rest: Any
) -> Effect | None:
    if not isinstance(group, s.All) or again != boost:
        return None
    having = [s.All(s.both(group.filter, test)) for test in (first, second, *rest)]
    return e.then(*[e.Apply(affected, (c.ModifyPT(*boost),)) for affected in having])


listing("possessions", "possession", "and")
simple_clause.add(
    "<object> <predicate> , <predicate> if it's <being> , and <predicate> if it's <being>",
    lambda subject, always, one, if_one, other, if_other: d.About(
        subject,
        e.then(
            e.Apply(d.SAME, always),
            e.If(s.Matches(d.SAME, if_one), e.Apply(d.SAME, one)),
            e.If(s.Matches(d.SAME, if_other), e.Apply(d.SAME, other)),
        ),
    ),
)

_HAND_SIZE = s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.HAND,)))
_SHORT_BY = s.Sum(
    s.Result("most"), s.Product(s.Const(-1), s.Count(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,))))
)
simple_clause.add(
    "each player with fewer cards in hand than the player with the most cards in hand draws cards"
    " equal to the difference",
    d.Ready(
        e.then(
            e.Note("most", s.Across("greatest", s.EVERYONE, _HAND_SIZE)),
            e.Do(s.EVERYONE, e.Draw(_SHORT_BY)),
        )
    ),
)


_HAS_A_LOCKED_DOOR = s.Satisfies(s.Compare(s.Stat("unlocked doors", s.CANDIDATE), "<", s.Const(2)))


@statement.rule("<order@> or unlock a locked door of a room you control")
def _or_unlock(other: tuple[Effect, str]) -> Effect:
    room = s.Choice(s.All(s.both(s.OfSubtype("Room"), YOURS, _HAS_A_LOCKED_DOOR)))
    return e.Either((other[1], "unlock a door"), (other[0], e.UnlockDoor(room)))


@statement.rule(
    "until the end of defending player 's next turn , that player <deed> whenever they cast a spell"
)
def _dogging_the_defender(action: Effect) -> Effect:
    """Who that is is settled now, since nobody will be defending then."""
    foe = s.Var("dogged")
    casting = d.Watch((s.Pattern(terms.CAST, s.Is("spell"), player=s.Among(foe)),))
    delayed = d.Whenever(casting, None, script_of(e.Do(s.PLAYER, action)))
    lasts = c.Duration(c.END_OF_YOUR_NEXT_TURN, player=foe)
    return e.then(
        d.Ready(e.Select(s.Bind(foe.name, s.DefendingPlayer(s.THIS)))), e.Establish(delayed, lasts)
    )


@statement.rule(
    "destroy <target> unless either one is a color the other isn't",
    "destroy two target creatures unless either one is a color the other isn't",
)
def _if_alike_in_color(pair: s.Target) -> Effect | None:
    """Nothing can be known of an illegal target's colors (608.2b)."""
    fewest = s.Across("least", d.THEM, s.Variety("colors", s.CANDIDATE))
    are_alike = s.Compare(s.Variety("colors", d.THEM), "=", fewest)
    are_two = s.Compare(s.Count(d.THEM), "=", s.Const(2))
    destroy = d.Provided(e.Destroy(pair), s.AllOf((are_two, are_alike)))
    return destroy if pair.low == pair.high == s.Const(2) else None


@statement.rule(
    "if that opponent 's speed is greater than each other player 's speed , reduce that opponent 's"
    " speed by 1 . this effect can't reduce their speed below 1"
)
def _slowing_the_leader() -> Effect:
    speed = s.Marked("speed", s.ACTOR)
    others = s.Only(s.EVERYONE, s.Not(s.Among(s.ACTOR)))
    leads = s.Compare(speed, ">", s.Across("greatest", others, s.Marked("speed", s.CANDIDATE)))
    slow = e.Designate(s.ACTOR, "speed", s.Sum(speed, s.Const(-1)))
    return e.Do(d.THAT_PLAYER, d.Ready(e.If(s.AllOf((leads, s.Compare(speed, ">", s.ONE))), slow)))


@statement.rule(
    "put <objects> on top of their owners ' libraries , then those players shuffle",
    "put all creatures on top of their owners' libraries, then those players shuffle",
)
def _shuffled_away(permanents: Ref) -> Effect:
    return e.Move(permanents, terms.LIBRARY, "shuffled")


sentence.add(
    "its <inactivity> .", lambda changes: e.Apply(d.IT, changes, c.Duration(d.REST_OF_GAME))
)


@simple_clause.rule(
    "its controller chooses target permanent another player controls that shares a card type with"
    " it . exchange control of those permanents"
)
def _exchange_on_entering() -> Effect:
    chooser = s.ControllerOf(d.IT)
    is_alike = s.both(s.Not(s.ControlledBy(chooser)), s.Shares("card types", d.IT))
    return e.ExchangeControl(
        s.Both(d.IT, s.Target(is_alike, (terms.BATTLEFIELD,), chooser=chooser))
    )


@sentence.rule(
    "for each of <group> , choose a different opponent . each opponent gains control of the"
    " <type-word> for which they were chosen .",
    "For each of them, choose a different opponent. Each opponent gains control of the creature"
    " for which they were chosen.",
)
def _one_to_each_opponent(permanents: Ref, _: d.Noun) -> Effect:
    gift, taker, served = s.Var("gift"), s.Var("taker"), s.Var("served")
    giving = e.then(
        e.Select(s.Choice(s.Only(s.OPPONENTS, s.Not(s.Among(served))), name=taker.name)),
        e.Select(s.Bind(served.name, s.Both(served, taker))),
        e.Do(taker, e.Apply(gift, (c.GiveControl(s.ACTOR),))),
    )
    return d.About(permanents, d.Ready(e.ForEach(d.SAME, giving, gift.name, ordered=True)))


@simple_clause.rule("<bracket> <signed> <bracket>", "[+1]")
def _loyalty_symbol(_: str, change: Amount, __: str) -> Effect | None:
    """107.7."""
    if not isinstance(change, s.Const):
        return None
    verb = e.PutCounters if change.value > 0 else e.RemoveCounters
    return verb("loyalty", s.Const(abs(change.value)), s.THIS)


simple_clause.add(
    "you may activate <this> 's loyalty ability <number> more times this turn",
    lambda this, more: e.Apply(
        this,
        (
            Permit(
                s.Pattern(terms.ACTIVATE, other=s.Is("loyalty ability"), player=s.Among(s.YOU)),
                despite="limit",
                more=more,
            ),
        ),
        c.THIS_TURN,
    ),
)
