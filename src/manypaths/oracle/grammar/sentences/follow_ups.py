"""Sentences that complete the one before them: "If you do, ...", "It can't be regenerated"."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeGuard

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import script_of
from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Filter, Node, Ref
from manypaths.model.mana import ManaCost
from manypaths.model.qualities import Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import CREATURE, OWN_STAT, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import (
    Amend,
    FollowUp,
    amend_last,
    anywhere,
    in_each_option,
    with_fields,
    without_regeneration,
)
from manypaths.oracle.grammar.sentences.clauses import ANY
from manypaths.oracle.grammar.sentences.instead import found_not_left_on_top, found_put_elsewhere
from manypaths.oracle.grammar.statics.predicates import only_that, rules_of_variants
from manypaths.oracle.grammar.verbs.text_changing import barring
from manypaths.oracle.parsing.phrases import Phrase, listing

follow_up = Phrase("follow-up", "if you do, draw a card")
follow_up.include(
    "aura-follow-up",
    "control-follow-up",
    "clash-follow-up",
    "copying-follow-up",
    "countering-follow-up",
    "dice-follow-up",
    "entering-follow-up",
    "permission-follow-up",
    "prevention-follow-up",
    "instead-follow-up",
    "granting-follow-up",
)
_ATTEMPTS = (
    e.MoveCounter,
    e.Sacrifice,
    e.Discard,
    e.Move,
    e.Tap,
    e.RemoveCounters,
    e.Mill,
    e.PutCounters,
    e.Create,
    e.ExchangeControl,
    e.Attach,
    e.Transform,
    e.TurnFaceUp,
    e.Show,
)


def _is_attempt_by_another(action: Effect) -> bool:
    takes_control = isinstance(action, e.Apply) and isinstance(action.changes[0], c.GiveControl)
    return takes_control or isinstance(action, _ATTEMPTS)


def _is_amassing(effect: Effect) -> bool:
    """That is done even if no Army comes of it (701.47b)."""
    return isinstance(effect, e.Seq) and getattr(effect.steps[-1], "makes", "") == "army"


def _with_its_result(option: e.May, result: Effect) -> Effect:
    """After "pay life equal to its power", "that many" is the number that it was then."""
    parts = option.action.cost.actions if isinstance(option.action, e.Pay) else ()
    life = parts[0].amount if len(parts) == 1 and isinstance(parts[0], e.PayLife) else None
    if not isinstance(life, s.Stat) or d.Tallied() not in tree.walk(result):
        return replace(option, then=result)
    paid = s.Result("life paid")
    payment, sequel = (
        tree.substitute(option, life, paid),
        tree.substitute(result, d.Tallied(), paid),
    )
    return e.then(e.Note(paid.name, life), replace(payment, then=sequel))


def _if_not_moved(usual: e.If | d.Provided, option: e.May, result: Effect) -> Effect | None:
    """A card is left where it is if its mover declines, or if it fails the test."""
    measured = [node.of for node in tree.walk(usual.condition) if isinstance(node, s.Stat)]
    is_answered = (usual.otherwise, option.then, option.otherwise) != (e.NOTHING,) * 3
    if (
        is_answered
        or tree.contains(result, s.Target)
        or not {d.IT, d.Pronoun("its")} & {getattr(usual.condition, "ref", None), *measured}
    ):
        return None
    return e.If(usual.condition, replace(option, otherwise=result), result)


def _with_a_further_penalty(threat: d.OrElse, result: Effect) -> Effect | None:
    """After "unless that player pays", what else they do if they don't."""
    if not isinstance(result, e.Do) or result.players != d.THAT_PLAYER:
        return None
    action = tree.substitute(result.action, d.THAT_PLAYER, s.ACTOR)
    if tree.contains((action, threat.player), s.Target) or tree.contains(action, d.Draft):
        return None
    return replace(threat, effect=e.then(threat.effect, e.Do(threat.player, d.Ready(action))))


def _is_asked_of_each(effect: Effect) -> TypeGuard[d.Each]:
    """ "For each attacking creature, its controller may pay {1}"."""
    offer = effect.effect if isinstance(effect, d.Each) else None
    return isinstance(offer, e.May) and isinstance(offer.action, e.Pay)


def _outcome(branch: str, result: Effect) -> FollowUp:
    """ "If you do" and "if you don't" (118.12)."""

    def amend(effect: Effect) -> Effect | None:
        if isinstance(effect, d.OrElse) and branch == "then" and effect.then == e.NOTHING:
            has_two_options = isinstance(effect.effect, e.May)
            return None if has_two_options else replace(effect, then=result)
        if isinstance(effect, d.OrElse) and branch == "otherwise":
            return _with_a_further_penalty(effect, result)
        is_earthbending = e.Announce("earthbends") in tree.walk(effect, Ability)
        if isinstance(effect, d.About) and is_earthbending and isinstance(result, e.Reflex):
            return replace(effect, body=e.then(effect.body, e.If(s.some(s.Count(d.SAME)), result)))
        if isinstance(effect, (d.Provided, e.If)) and isinstance(effect.otherwise, e.May):
            inner = amend(effect.otherwise)
            return None if inner is None else replace(effect, otherwise=inner)
        if branch == "otherwise" and isinstance(effect, (e.If, d.Provided)):
            option = effect.then if isinstance(effect, e.If) else effect.effect
            if isinstance(option, e.May) and isinstance(option.action, (e.Move, e.Cast)):
                return _if_not_moved(effect, option, result)
        if isinstance(effect, d.Provided) and isinstance(effect.effect, e.Sacrifice):
            is_plain = branch == "then" and effect.otherwise == e.NOTHING
            inner = amend(effect.effect) if is_plain else None
            return None if inner is None else replace(effect, effect=inner)
        if isinstance(effect, d.Provided) and isinstance(effect.effect, e.May):
            is_plain = effect.otherwise == e.NOTHING and isinstance(
                effect.effect.action, (e.Pay, e.Show)
            )
            return amend(e.If(effect.condition, effect.effect)) if is_plain else None
        if isinstance(effect, d.Where) or _is_asked_of_each(effect):
            inner = amend(effect.effect)
            return None if inner is None else replace(effect, effect=inner)
        if isinstance(effect, (e.AddMana, e.RollDie, e.Scry, e.ChoosePlayer)) and isinstance(
            result, e.Reflex
        ):
            return e.then(effect, result)
        if isinstance(effect, e.Draw) and isinstance(result, e.Reflex):
            return e.then(effect, e.If(s.Compare(d.Tallied("drawn"), ">=", effect.amount), result))
        if _is_amassing(effect) and isinstance(result, e.Reflex):
            return e.then(effect, result)
        ends_attached = isinstance(effect, e.Seq) and isinstance(effect.steps[-1], e.Attach)
        if isinstance(effect, _ATTEMPTS) or ends_attached:
            effect = e.May(s.YOU, effect, optional=False)
        if isinstance(effect, e.Do) and _is_attempt_by_another(effect.action):
            effect = e.May(effect.players, effect.action, optional=False)
        if isinstance(effect, e.May) and branch == "then" and effect.then == e.NOTHING:
            return _with_its_result(effect, result)
        if isinstance(effect, e.May) and getattr(effect, branch) == e.NOTHING:
            return with_fields(effect, **{branch: result})
        if isinstance(effect, (e.FlipCoin, e.May)) and branch == "then":  # it is nested in the last
            side = "then" if isinstance(effect, e.May) else "win"
            inner = (
                amend(getattr(effect, side)) if isinstance(getattr(effect, side), e.May) else None
            )
            return None if inner is None else with_fields(effect, **{side: inner})
        if (
            isinstance(effect, e.Seq)
            and effect.steps
            and isinstance(effect.steps[-1], (e.May, e.Move, d.OrElse))
        ):
            last = amend(effect.steps[-1])
            return None if last is None else e.Seq((*effect.steps[:-1], last))
        if isinstance(effect, e.If) and effect.otherwise == e.NOTHING and branch == "then":
            inner = amend(effect.then)
            return None if inner is None else replace(effect, then=inner)
        return None

    return FollowUp(amend, True)


follow_up.add(
    "if ( you do|pay / they do / that player does / the player does ) , <statement>",
    lambda effect: _outcome("then", effect),
)
follow_up.add(
    "if ( you don't [cast ( it / that card ) [this way]] / they don't"
    " / that player doesn't / the player doesn't ) , <statement>",
    lambda effect: _outcome("otherwise", effect),
)
follow_up.add(
    "if ( you / they / that player / the player ) can't , <statement>",
    lambda effect: _outcome("otherwise", effect),
)


follow_up.add(
    "if the first player does , that player <deeds>",
    lambda action: _outcome("then", e.Do(s.PLAYER, action)),
)


@follow_up.rule("if a player does , <statement>")
def _for_each_taker(result: Effect) -> FollowUp:
    """After "each player may ..."."""
    outcome = _outcome("then", result)
    return FollowUp(
        lambda offer: (
            outcome.amend(offer)
            if isinstance(offer, e.May) and offer.player == s.EVERYONE
            else None
        ),
        True,
    )


@follow_up.rule("x can't be greater than <amount>")
def _capped(most: Amount) -> FollowUp:
    """After "you may pay {X}" (107.3f)."""

    def amend(offer: Effect) -> Effect | None:
        if (
            isinstance(offer, e.May)
            and isinstance(offer.action, e.Pay)
            and offer.action.cost.variable
        ):
            return replace(offer, action=e.Vary(offer.action, most=most))
        return None

    return FollowUp(amend)


follow_up.add(
    "if those permanents are exchanged this way , destroy all <head> attached to them",
    lambda kind: _outcome("then", e.Destroy(s.All(s.both(kind.filter, s.AttachedTo(d.THEM))))),
)
follow_up.add(
    "if you don't or can't make an exchange , <statement>", partial(_outcome, "otherwise")
)


@follow_up.rule("if you don't reveal it , <statement>")
def _if_not_revealed(result: Effect) -> FollowUp:
    """That is so if it may not be revealed, too."""

    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, e.If) or not isinstance(usual.then, e.May):
            return None
        is_open = (usual.otherwise, usual.then.otherwise) == (e.NOTHING, e.NOTHING)
        if (
            not is_open
            or not isinstance(usual.then.action, e.Show)
            or tree.contains(result, s.Target)
        ):
            return None
        return e.If(usual.condition, replace(usual.then, otherwise=result), result)

    return FollowUp(amend, True)


follow_up.add(
    "if you do and <fact> , <statement>", lambda test, effect: _outcome("then", e.If(test, effect))
)


@follow_up.rule("if you do or if <fact> , <statement>")
def _done_or(condition: Condition, result: Effect) -> FollowUp:
    def amend(option: Effect) -> Effect | None:
        if not isinstance(option, e.May) or (option.then, option.otherwise) != (e.NOTHING,) * 2:
            return None
        either = replace(option, then=result, otherwise=e.If(condition, result))
        return None if tree.contains(result, s.Target) else either

    return FollowUp(amend, True)


@follow_up.rule("if <condition> , you may search your library for an additional <noun>")
def _one_more(condition: Condition, card: d.Noun) -> FollowUp:
    """It is all one search (701.23h)."""

    def amend(search: Effect) -> Effect | None:
        if not isinstance(search, e.Search) or len(search.wanted) > 1:
            return None
        (choice,) = search.wanted
        if not isinstance(choice, s.Choice) or card.filter not in tree.walk(choice):
            return None
        most = s.Depending(condition, s.Sum(choice.high, s.ONE), choice.high)
        return replace(search, wanted=(replace(choice, high=most),))

    return FollowUp(amend)


def _reflexive(condition: Condition | None, effect: Effect, cause: Node | None = None) -> e.Reflex:
    """`cause` is what it asks to have happened, which may be that some permanents have entered."""
    return e.Reflex(d.Whenever(d.Watch(()), condition, script_of(effect)), _entrants_in(cause))


def _entrants_in(cause: Node | None) -> Ref | None:
    for affected in tree.find(cause, s.Only):
        if isinstance(affected.among, d.ThisWay) and affected.among.verb == "entered":
            entrants: Ref = tree.substitute(affected, s.CANDIDATE, s.YOU, s.Satisfies)
            return entrants
    return None


@follow_up.rule("when you <done-this-way> , <statement>")
def _when_done(did: Condition, effect: Effect) -> FollowUp:
    """ "That many" is as many as it was done to."""
    if isinstance(did, s.Compare):
        effect = tree.substitute(effect, d.Tallied(), tree.substitute(did.left, s.CANDIDATE, s.YOU))
    reflex = e.If(s.Matches(s.YOU, s.Satisfies(did)), _reflexive(None, effect, did))
    return FollowUp(lambda usual: e.then(usual, reflex))


@follow_up.rule("whenever you <done-this-way> , <statement>")
def _whenever_done(did: Condition, effect: Effect) -> FollowUp:
    """After "draw a card", it starts another ability that watches what is drawn."""
    when: FollowUp = _when_done(did, effect)
    return replace(
        when, amend=lambda earlier: None if isinstance(earlier, e.Draw) else when.amend(earlier)
    )


_ENTRANT = s.Var("entrant")


def _for_each_affected(noun: d.Noun, done: tuple[Ref, Filter], effect: Effect) -> FollowUp:
    """It triggers once for each such object (603.12a)."""
    count = s.Count(s.Only(done[0], s.both(noun.filter, done[1])))
    reflex = _reflexive(None, effect, count)
    each: Effect = e.Repeat(count, reflex)
    if reflex.entrants is not None:
        each = e.ForEach(reflex.entrants, replace(reflex, entrants=_ENTRANT), _ENTRANT.name)
    return FollowUp(lambda usual: e.then(usual, each))


follow_up.add("when a|an <noun> is <this-way> , <statement>", _for_each_affected)


@follow_up.rule("when one or more <noun> are <this-way> , <statement>")
def _if_any_affected(noun: d.Noun, done: tuple[Ref, Filter], effect: Effect) -> FollowUp:
    """It triggers just once, and "that many" is how many they are."""
    count, noted = s.Count(s.Only(done[0], s.both(noun.filter, done[1]))), s.Result("affected")
    reflex = _reflexive(None, tree.substitute(effect, d.Tallied(), noted), count)
    return FollowUp(
        lambda usual: e.then(usual, e.Note(noted.name, count), e.If(s.some(noted), reflex))
    )


@follow_up.rule("when that permanent enters , <statement>")
def _when_it_enters(effect: Effect) -> FollowUp:
    has_entered = s.some(s.Count(s.Only(d.ThisWay("entered"), s.ANYTHING)))
    reflex = e.If(has_entered, _reflexive(None, effect, has_entered))
    return FollowUp(lambda usual: e.then(usual, reflex) if isinstance(usual, e.Move) else None)


@follow_up.rule("if one or more <counter> are moved this way , <statement>")
def _if_any_moved(kind: str, effect: Effect) -> FollowUp:
    moved = s.Result("moved")
    sequel = e.If(s.some(moved), tree.substitute(effect, d.Tallied(), moved))
    return FollowUp(
        lambda usual: (
            e.then(e.Tally(usual, moved.name), sequel)
            if isinstance(usual, e.MoveCounter) and usual.kind == kind
            else None
        ),
        True,
    )


@follow_up.rule("then for each <countable> , you create another one of those tokens")
def _more_of_those(number: Amount) -> FollowUp:
    def amend(creation: Effect) -> Effect | None:
        if isinstance(creation, d.Where):
            both = amend(creation.effect)
            return both and replace(creation, effect=both)
        is_described = isinstance(creation, e.Create) and creation.token is not None
        return e.then(creation, with_fields(creation, amount=number)) if is_described else None

    return FollowUp(amend)


follow_up.add(  # it does so even if it has left (701.50b)
    "when it connives this way , <statement>",
    lambda effect: FollowUp(lambda usual: e.then(usual, _reflexive(None, effect))),
)


@follow_up.rule("when its power becomes <number> this way , <statement>")
def _on_reaching(power: Amount, effect: Effect) -> FollowUp:
    now, before = s.Stat("power", s.THIS), s.Result("power")
    reached = s.AllOf((s.Compare(now, "=", power), s.Unless(s.Compare(before, "=", power))))
    sequel = e.If(reached, _reflexive(None, effect))
    return FollowUp(
        lambda usual: (
            e.then(e.Note(before.name, now), usual, sequel)
            if isinstance(usual, d.About) and usual.subject == s.THIS
            else None
        )
    )


follow_up.add(
    "when it deals excess damage this way , <statement>",
    lambda effect: FollowUp(
        lambda usual: e.then(usual, e.If(s.some(d.Tallied("excess")), _reflexive(None, effect)))
    ),
)


def _on_excess_in_fight(effect: Effect) -> FollowUp:
    """The engine keeps the excess that the second of two fighters is dealt."""
    excess = s.Result("excess")
    sequel = e.If(s.some(excess), tree.substitute(effect, d.Tallied(), excess))

    def amend(usual: Effect) -> Effect | None:
        rivals = [node.second for node in tree.walk(usual) if isinstance(node, e.Fight)]
        is_theirs = len(rivals) == 1 and s.ControlledBy(s.OPPONENTS) in tree.walk(rivals[0])
        return e.then(usual, sequel) if is_theirs else None

    return FollowUp(amend)


follow_up.add(
    "if the creature the opponent controls is dealt excess damage this way , <statement>",
    _on_excess_in_fight,
)
follow_up.add(
    "when excess damage is dealt to the creature an opponent controls this way , <statement>",
    lambda effect: _on_excess_in_fight(_reflexive(None, effect)),
)


def _on_entry(changes: tuple[Change, ...]) -> FollowUp:
    """What a permanent "is" applies as it enters (611.2e), or is turned face down (708.2)."""

    def amend(last: Effect) -> Effect | None:
        enters = isinstance(last, e.Move) and last.zone == terms.BATTLEFIELD
        is_said_of = enters or isinstance(last, e.TurnFaceDown)
        return with_fields(last, changes=changes) if is_said_of else None

    return FollowUp(lambda earlier: amend_last(earlier, amend))


follow_up.add(
    "( it's / he|she 's / that|the creature|permanent is / those creatures are"
    " / each of ( them / those creatures ) is / they're / they are ) <identity>",
    _on_entry,
)
follow_up.add(
    "( it's / that creature is ) <identity> and is <identity>",
    lambda first, more: _on_entry(first + more),
)
follow_up.add(
    "it's <identity> and has no abilities", lambda changes: _on_entry((*changes, c.Remove()))
)
follow_up.add(
    "they're <identity> and they gain <grants>",
    lambda changes, abilities: FollowUp(
        lambda usual: (
            (entered := _on_entry(changes).amend(usual))
            and e.then(entered, e.Apply(d.THEM, (c.Grant(abilities),)))
        )
    ),
)
follow_up.add(
    "it has <grants> and is <identity>", lambda has, changes: _on_entry((c.Grant(has), *changes))
)
follow_up.add(
    "it's <identity> [,] and it loses all other card types",
    lambda changes: (only := only_that(changes, False)) and _on_entry(only),
    "it's an artifact and it loses all other card types",
)


@follow_up.rule("put <some-counters> on it . it's <identity>")
def _with_counters_and_on_entry(
    counters: tuple[str, Amount], changes: tuple[Change, ...]
) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        entering = _on_entry(changes).amend(effect)
        return entering and e.then(entering, e.PutCounters(*counters, d.IT))

    return FollowUp(amend)


def _entering_otherwise(amend: Amend, test: Condition) -> FollowUp:
    """How it enters depends on a condition, so the cards are settled first."""

    def either_way(move: Effect) -> Effect | None:
        if not isinstance(move, e.Move) or move.zone != terms.BATTLEFIELD:
            return None
        card = s.Var("entering") if isinstance(move.what, s.Choice) else d.SAME
        usual = replace(move, what=card)
        both = e.If(tree.substitute(test, d.SAME, card), amend(usual) or usual, usual)
        if isinstance(move.what, s.Choice):
            return e.then(e.Select(replace(move.what, name="entering")), both)
        return d.About(move.what, both)

    return FollowUp(lambda effect: amend_last(effect, either_way))


follow_up.add(
    "if <condition> , those permanents are <identity>",
    lambda test, changes: _entering_otherwise(_on_entry(changes).amend, test),
)
follow_up.add(
    "if that card is <being> , it enters tapped and attacking",
    lambda test: _entering_otherwise(
        anywhere(e.Move, tapped=True, attacking=True).amend, s.Matches(d.SAME, test)
    ),
    prefer=SET_PHRASE,
)


def _token_has(abilities: tuple[Ability, ...]) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Create) or last.token is None or last.others:
            return None
        return replace(last, token=replace(last.token, abilities=last.token.abilities + abilities))

    return FollowUp(lambda earlier: amend_last(earlier, amend))


follow_up.add("those creatures have <quotation> [.]", _token_has)


follow_up.add("( it has / they [each] have / the|those tokens have ) <grants>", _token_has)


@follow_up.rule("if you lost life this way , draw that many cards")
def _draw_for_life_lost() -> FollowUp:
    """What an exchange of life totals costs is what has been lost since just before it."""
    lost, before = s.EventTotal(s.Pattern(terms.LOSE_LIFE, player=s.Among(s.YOU))), s.Result("lost")

    def amend(usual: Effect) -> Effect | None:
        draw = e.Draw(s.Difference(lost, before))
        exchanges = tree.contains(usual, e.ExchangeLife)
        return e.then(e.Note(before.name, lost), usual, draw) if exchanges else None

    return FollowUp(amend)


def _likewise(players: Ref) -> FollowUp:
    return FollowUp(
        lambda earlier: (
            None
            if tree.contains(earlier, s.Target)
            else e.then(earlier, e.Do(players, tree.substitute(earlier, s.YOU, s.ACTOR)))
        )
    )


follow_up.add("[then] <player> does the same", _likewise)


def _again_for(*kinds: d.Noun) -> FollowUp:
    """ "Repeat this process for an enchantment and a planeswalker", where it was for a creature."""

    def amend(effect: Effect) -> Effect | None:
        same = tree.rewrite(
            effect, lambda node: d.THAT_PLAYER if isinstance(node, s.Target) else node
        )
        others = [tree.substitute(same, CREATURE, noun.filter) for noun in kinds]
        return None if same in others else e.then(effect, *others)

    return FollowUp(amend)


follow_up.add("then repeat this process for a|an <head> and a|an <head>", _again_for)


@follow_up.rule(
    "then repeat this process for <basic-noun> with mana values <number> and <number>",
    "then repeat this process for instant cards with mana values 2 and 1",
)
def _again_for_values(cards: d.Noun, *values: Amount) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        nodes = tree.walk(effect)
        tests = [node for node in nodes if isinstance(node, s.Compare)]
        if [test.left for test in tests] != [OWN_STAT["mana value"]] or cards.filter not in nodes:
            return None
        again = [tree.substitute(effect, tests[0], replace(tests[0], right=n)) for n in values]
        return e.then(effect, *again)

    return FollowUp(amend)


likewise = Phrase("likewise", "flying")  # a keyword, or the rule of a family of them
likewise.add("<granted>", lambda granted: granted)
likewise.add("landwalk", "702.14")
likewise.add("protection", "702.16")
listing("likewise-list", "likewise", "and")


def _same_for(keywords: tuple[tuple[Ability, ...] | str, ...]) -> FollowUp:
    """ "The same is true for flying, ...", where it was said of one keyword."""

    def amend(effect: Effect) -> Effect | None:
        old = [node for node in tree.walk(effect) if isinstance(node, (c.Grant, s.HasKeyword))]
        if [type(node) for node in old] != [c.Grant, s.HasKeyword]:
            return None
        holders = [
            node
            for node in tree.walk(effect)
            if isinstance(node, s.All) and old[1] in tree.walk(node)
        ]
        steps = [effect]
        for new in keywords:
            rules = rules_of_variants(new)
            if rules and len(holders) != 1:
                return None
            for rule in rules:
                granting = tree.substitute(effect, old[0], c.Borrow(holders[0], rule))
                steps.append(tree.substitute(granting, old[1], s.ANYTHING))
            if not rules and not isinstance(new, str):
                granting = tree.substitute(effect, old[0], c.Grant(new))
                steps.append(tree.substitute(granting, old[1], s.HasKeyword(new[0].keyword)))
        return e.then(*steps)

    return FollowUp(amend)


follow_up.add("the same is true for <likewise-list>", _same_for)


def _only_once(effect: Effect) -> Effect | None:
    if isinstance(effect, d.Where):
        inner = _only_once(effect.effect)
        return None if inner is None else replace(effect, effect=inner)
    return replace(effect, action=e.Once(effect.action)) if isinstance(effect, e.May) else None


follow_up.add(
    "do this only once each turn",
    FollowUp(_only_once),
)


follow_up.add(
    "the new creature type can't be <subtype>", lambda word: FollowUp(partial(barring, word[0]))
)


def _tapped_on_return(effect: Effect) -> Effect | None:
    held = [node for node in tree.walk(effect) if isinstance(node, e.PhaseOut) and node.until]
    return tree.substitute(effect, held[0], replace(held[0], tapped=True)) if held else None


follow_up.add("tap that creature as it phases in this way", FollowUp(_tapped_on_return))


def _tie_broken(how: s.Aggregate, stat: Quantity) -> FollowUp:
    """The choice is the controller's anyway (608.2d), if that is the superlative that was used."""

    def amend(effect: Effect) -> Effect | None:
        extremes = [
            (node.how, node.amount) for node in tree.walk(effect) if isinstance(node, s.Across)
        ]
        return effect if extremes == [(how, s.Stat(stat, s.CANDIDATE))] else None

    return FollowUp(amend)


follow_up.add(
    "if two or more creatures|cards are tied for <extreme> <stat> , you choose one of them",
    _tie_broken,
)


def _reflex(condition: Condition | None, effect: Effect) -> FollowUp:
    return _outcome("then", _reflexive(condition, effect))


@follow_up.rule("when you pay this cost one or more times , <statement>")
def _when_paid(effect: Effect) -> FollowUp:
    """It triggers just once (603.12a), and "that many" is how many times."""
    reflex = _reflexive(None, tree.substitute(effect, d.Tallied(), ANY))

    def amend(offer: Effect) -> Effect | None:
        is_repeatable = isinstance(offer, e.May) and getattr(offer.action, "name", "") == ANY.name
        return with_fields(offer, then=e.If(s.some(ANY), reflex)) if is_repeatable else None

    return FollowUp(amend, True)


follow_up.add("when you|they do , [if <condition> ,] <statement>", _reflex)


@follow_up.rule(
    "when one or more equipment become attached to that creature this way , <statement>"
)
def _when_attached(effect: Effect) -> FollowUp:
    reflex = _reflex(None, effect)
    return replace(
        reflex, amend=lambda usual: reflex.amend(usual) if isinstance(usual, e.Attach) else None
    )


def _as_much(result: Effect, other: Effect) -> Effect:
    """ "Otherwise, you lose that much life": as much as the instruction not followed says."""
    if isinstance(other, (e.GainLife, e.LoseLife)):
        result = tree.substitute(result, d.Tallied(), other.amount)
    return result


def _are_both_searches(*options: Effect) -> bool:
    """Whoever declines one search is not offered the other."""
    return all(isinstance(option, e.May) and tree.contains(option, e.Search) for option in options)


def _is_put_or_cast(first: Effect, second: Effect) -> bool:
    """Whoever declines to put a card onto the battlefield doesn't get to cast it."""
    actions = [option.action for option in (first, second) if isinstance(option, e.May)]
    return [type(action) for action in actions] == [e.Move, e.Cast]


def _is_cast_if_fit(option: Effect) -> bool:
    """ "You may cast it if ...": a card that is not cast, for either reason, is "otherwise"."""
    cast = option.action if isinstance(option, e.May) else None
    return isinstance(cast, e.Cast) and tree.contains(cast.terms, s.Compare)


def _otherwise(result: Effect) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        if _is_cast_if_fit(effect) and isinstance(result, e.Move):
            return _outcome("otherwise", result).amend(effect)
        if isinstance(effect, (e.If, e.May)) and effect.otherwise == e.NOTHING != effect.then:
            if _are_both_searches(effect.then, result):
                return replace(effect, otherwise=result)
            if _is_put_or_cast(effect.then, result):
                return replace(effect, otherwise=result)
            if isinstance(effect.then, e.May):  # a card not put where it may be is "otherwise" too
                moves = isinstance(effect.then.action, e.Move) and isinstance(
                    result.action if isinstance(result, e.May) else result, e.Move
                )
                if not moves or effect.then.then != e.NOTHING:
                    return None
                effect = replace(effect, then=replace(effect.then, otherwise=result))
            return replace(effect, otherwise=_as_much(result, effect.then))
        if isinstance(effect, e.FlipCoin) and effect.lose == e.NOTHING != effect.win:
            return replace(effect, lose=result)
        if isinstance(effect, d.Provided):
            both = amend(e.If(effect.condition, effect.effect))
            if isinstance(both, e.If):
                return d.Provided(both.then, effect.condition, both.otherwise)
        return None

    return FollowUp(amend, True)


follow_up.add("otherwise , <statement>", _otherwise)


@follow_up.rule("if that cost wasn't paid , <statement>")
def _unpaid(result: Effect) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        is_of_a_cost = isinstance(effect, e.If) and isinstance(effect.condition, d.PaidInstead)
        return _otherwise(result).amend(effect) if is_of_a_cost else None

    return FollowUp(amend, True)


@follow_up.rule("if it doesn't , <statement>")
def _if_it_does_not(result: Effect) -> FollowUp:
    """After "... if it has a counter on it"."""
    otherwise = _otherwise(result)
    return FollowUp(
        lambda earlier: (
            otherwise.amend(earlier)
            if isinstance(earlier, (d.Provided, e.If)) and isinstance(earlier.condition, s.Matches)
            else None
        ),
        True,
    )


@follow_up.rule("when you search your library this way , <statement>")
def _when_searched(effect: Effect) -> FollowUp:
    reflex = e.If(s.some(s.Count(s.SEARCHED)), _reflexive(None, effect))
    return FollowUp(lambda usual: e.then(usual, reflex) if tree.contains(usual, e.Search) else None)


@follow_up.rule("put <some-counters> on each <type-word> that became a creature this way")
def _on_those_animated(counters: tuple[str, Amount], _: d.Noun) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, d.About) or not tree.contains(last.body, c.Retype):
            return None
        return replace(last, body=e.then(last.body, e.PutCounters(*counters, d.SAME)))

    return FollowUp(amend)


def _last(kind: type, **fields: Any) -> FollowUp:
    """A follow-up that sets fields of the last instruction, which must be of some kind."""
    return FollowUp(
        lambda earlier: amend_last(
            earlier, lambda x: with_fields(x, **fields) if isinstance(x, kind) else None
        )
    )


def _flip(branch: str, result: Effect) -> FollowUp:
    return replace(_last(e.FlipCoin, **{branch: result}), conditional=True)


follow_up.add("if you win the flip , <statement>", lambda effect: _flip("win", effect))
follow_up.add("if you lose the flip , <statement>", lambda effect: _flip("lose", effect))
for _side in ("win", "lose"):
    follow_up.add(
        f"when you {_side} the flip , <statement>",
        lambda result, side=_side: _flip(side, _reflexive(None, result)),
    )
    follow_up.add(  # what follows is still for the ability's controller to do
        f"if they {_side} the flip , <statement>",
        lambda result, side=_side: _flip(side, e.Do(s.YOU, result)),
    )


def _instead(condition: Condition, replacement: Effect) -> FollowUp:
    def amend(usual: Effect) -> Effect:
        """What was done "this way" as an option changes only what follows from taking it."""
        if (
            isinstance(usual, e.May)
            and usual.then != e.NOTHING
            and tree.contains(condition, d.ThisWay)
        ):
            return replace(usual, then=d.Instead(usual.then, condition, replacement))
        if isinstance(replacement, e.Move) and getattr(replacement.what, "zone", "") == "card":
            if (rerouted := found_put_elsewhere(condition, replacement).amend(usual)) is not None:
                return rerouted
            if (rerouted := found_not_left_on_top(condition, replacement, usual)) is not None:
                return rerouted
        return d.Instead(usual, condition, replacement)

    return FollowUp(amend)


follow_up.add("if <condition> , ( <statement> instead / instead [only] <statement> )", _instead)
follow_up.add(
    "if <condition> , <this> deals damage equal to <amount> instead",
    lambda test, this, amount: _instead(
        test, d.About(this, e.Damage(d.SAME, (e.Hit(amount, d.ELIDED),)))
    ),
)
follow_up.add("<statement> instead if <condition>", lambda effect, test: _instead(test, effect))
follow_up.add(
    "( it / they / that|the creature / those creatures ) can't be regenerated",
    FollowUp(lambda effect: amend_last(effect, without_regeneration)),
)


def _no_regeneration_for(noun: d.Noun) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if isinstance(last, e.Either):
            return in_each_option(last, amend)
        if isinstance(last, e.Seq) and [type(step) for step in last.steps] == [e.Destroy, e.Create]:
            first = amend(last.steps[0])
            return first and e.then(first, last.steps[1])
        what = last.what if isinstance(last, e.Destroy) else None
        if isinstance(what, (s.Target, s.All)) and noun.filter in conjuncts(what.filter):
            return without_regeneration(last)
        if isinstance(what, s.All):
            return with_fields(last, no_regeneration_for=noun.filter)
        is_called_so = isinstance(what, d.Pronoun) and what.noun == noun.filter
        return without_regeneration(last) if is_called_so else None

    return FollowUp(lambda effect: amend_last(effect, amend))


follow_up.add("[a|an] <head> destroyed this way can't be regenerated", _no_regeneration_for)


def _excess_to_controller(keyword: str | None) -> FollowUp:
    """120.4a. The creature that may need a keyword is the one that deals the damage."""
    fields = {
        "excess_to": s.ControllerOf(s.CANDIDATE),
        "excess_if": None if keyword is None else s.Matches(d.SAME, s.HasKeyword(keyword)),
    }

    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, d.About) or not isinstance(last.body, e.Damage):
            return None
        if keyword is not None and YOURS not in conjuncts(getattr(last.subject, "filter", None)):
            return None
        if len(last.body.hits) > 1:
            return None
        return replace(last, body=with_fields(last.body, **fields))

    return FollowUp(lambda effect: amend_last(effect, amend))


follow_up.add(
    "[if the creature you control has <keyword-name> ,]"
    " excess damage is dealt to that creature 's controller instead",
    _excess_to_controller,
)
follow_up.add("the new target must be a player", _last(e.ChangeTarget, to=s.EVERYONE))
follow_up.add(
    "the new target must be a|an <head>", lambda noun: _last(e.ChangeTarget, to=noun.ref())
)
follow_up.add("the copy targets <object>", lambda ref: _last(e.CopySpell, onto=ref))


def _restrict(spending: e.Spending) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        earlier = [node for node in tree.walk(effect, Ability) if isinstance(node, e.Spending)]
        if earlier and not spending.lasts:
            return None
        both = replace(earlier[0], lasts=spending.lasts) if earlier else spending
        changed: Effect = tree.rewrite(
            effect,
            lambda node: replace(node, spending=both) if isinstance(node, e.AddMana) else node,
        )
        return None if changed is effect else changed

    return FollowUp(amend)


@follow_up.rule("this cost is reduced by <mana-cost> for each <countable>")
def _reduced(less: ManaCost, number: Amount) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        if not isinstance(effect, d.OrElse) or not isinstance(effect.payment, e.Pay):
            return None
        cost = replace(effect.payment.cost, generic=s.Product(s.Const(-less.generic), number))
        return replace(effect, payment=e.Pay(cost)) if less.generic == less.value() else None

    return FollowUp(amend)


follow_up.add("<spending>", _restrict)


def _still(effect: Effect) -> Effect | None:
    """ "It's still a land" (205.1b)."""

    def keep(node: Any) -> Any:
        is_retype = isinstance(node, c.Retype)
        return replace(node, replace_types=False, replace_subtypes=False) if is_retype else node

    changed: Effect = tree.rewrite(effect, keep, Ability)
    return None if changed is effect else changed


follow_up.add(
    "( it's still a|an [cave] land|enchantment|artifact / they're still lands"
    " / he|she 's still a planeswalker )",
    FollowUp(_still),
)
follow_up.add(
    "( it / they / the token(s) ) enter(s) tapped and attacking",
    FollowUp(
        lambda earlier: (
            anywhere(e.Create, tapped=True, attacking=True).amend(earlier)
            or anywhere(e.Move, tapped=True, attacking=True).amend(earlier)
        )
    ),
)


@follow_up.rule("its power is equal to <amount> and its toughness is equal to <amount>")
def _token_size(power: Amount, toughness: Amount) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Create) or last.token is None or last.token.power is not None:
            return None
        return replace(last, token=replace(last.token, power=power, toughness=toughness))

    return FollowUp(lambda effect: amend_last(effect, amend))


@follow_up.rule("if <condition> , they enter tapped and attacking")
def _attacking_if(condition: Condition) -> FollowUp:
    return FollowUp(
        lambda usual: (
            e.If(condition, replace(usual, tapped=True, attacking=True), usual)
            if isinstance(usual, e.Create)
            else None
        )
    )


follow_up.add(
    "it enters tapped and attacking and <object-verb>",
    lambda verb: FollowUp(
        lambda usual: (
            (entered := anywhere(e.Move, tapped=True, attacking=True).amend(usual))
            and e.then(entered, d.About(d.IT, verb))
        )
    ),
)


follow_up.add(
    "the token(s) enter(s) tapped and attacking <attacked>",
    lambda whom: _last(e.Create, tapped=True, attacking=True, against=whom),
)
follow_up.add("they enter tapped", _last(e.Move, tapped=True))
follow_up.add(
    "it enters tapped and attacking <attacked>",
    lambda whom: _last(e.Move, tapped=True, attacking=True, against=whom),
)


@follow_up.rule("<title-word> enters tapped and attacking", "Wren enters tapped and attacking")
def _named_token_attacks(name: str) -> FollowUp | None:
    def amend(last: Effect) -> Effect | None:
        is_named = isinstance(last, e.Create) and getattr(last.token, "name", "") == name
        return with_fields(last, tapped=True, attacking=True) if is_named else None

    return None if name == "It" else FollowUp(amend)


def _destroy_the_rest(effect: Effect) -> Effect | None:
    """Of all that the choices were made among, whoever made them."""
    choosing = effect.action if isinstance(effect, e.Do) else effect
    what = choosing.what if isinstance(choosing, e.Select) else None
    if not isinstance(what, s.Choice) or not isinstance(what.among, s.All):
        return None
    kind = what.among.filter
    if isinstance(effect, e.Do):
        kind = tree.substitute(kind, s.ControlledBy(d.THAT_PLAYER), s.ControlledBy(effect.players))
    named = tree.substitute(effect, what, replace(what, name="spared"))
    return e.then(named, e.Destroy(s.All(s.both(kind, s.Not(s.Among(s.Var("spared")))))))


follow_up.add("destroy the rest", FollowUp(_destroy_the_rest))


def _round_each_time(way: str) -> FollowUp:
    """107.1a."""

    def rounded(node: Any) -> Any:
        return node.rounded(way) if isinstance(node, d.Unrounded) else node

    return FollowUp(
        lambda effect: tree.rewrite(effect, rounded) if tree.contains(effect, d.Unrounded) else None
    )


follow_up.add("round up each time", _round_each_time("up"))
follow_up.add("round down each time", _round_each_time("down"))


def _then_an_extra_turn(effect: Effect) -> Effect | None:
    if c.Duration(c.NEXT_TURN, player=d.THAT_PLAYER) not in tree.walk(effect, Ability):
        return None
    return e.then(effect, e.Do(d.THAT_PLAYER, e.ExtraTurn(after_next=True)))


follow_up.add("after that turn , that player takes an extra turn", FollowUp(_then_an_extra_turn))


@follow_up.rule(
    "if ( they / that player ) don't|didn't put ( it / the|that card ) <destination> , <statement>"
)
def _if_not_put(to: e.Move, result: Effect) -> FollowUp:
    def amend(offer: Effect) -> Effect | None:
        is_that_move = isinstance(offer, e.May) and offer.action == replace(to, what=d.IT)
        return _outcome("otherwise", result).amend(offer) if is_that_move else None

    return FollowUp(amend, True)


@follow_up.rule("the creature you control <timed> before it fights if <condition>")
def _before_the_fight(timed: tuple[Any, c.Duration], condition: Condition) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, d.About) or not isinstance(usual.body, e.Fight):
            return None
        boost = e.If(condition, e.Apply(d.SAME, *timed))
        is_yours = YOURS in tree.walk(usual.subject)
        return replace(usual, body=e.then(boost, usual.body)) if is_yours else None

    return FollowUp(amend)


@follow_up.rule("if <condition> , copy that spell twice instead", prefer=SET_PHRASE)
def _copied_twice(condition: Condition) -> FollowUp:
    """The spell may be one that a delayed ability is still waiting for."""
    twice = e.CopySpell(d.Pronoun("that", s.Is("spell"), terms.STACK), s.Const(2))
    later = anywhere(e.CopySpell, times=s.Depending(condition, twice.times, s.ONE))

    def amend(usual: Effect) -> Effect | None:
        is_waiting = isinstance(usual, e.Establish) and tree.contains(condition, s.TimesPaid)
        return (later if is_waiting else _instead(condition, twice)).amend(usual)

    return FollowUp(amend)
