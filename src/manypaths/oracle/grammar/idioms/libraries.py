"""One-of-a-kind ways of searching a library, or of turning up its cards."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Permission, Static
from manypaths.model.base import Amount, Condition, Effect, Ref
from manypaths.model.changes import Duration
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.properties import held
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import FollowUp
from manypaths.oracle.grammar.statics.looking import LOOKING
from manypaths.oracle.grammar.statics.rule_changes import for_a_time
from manypaths.oracle.grammar.verbs.libraries import Wanted, search
from manypaths.oracle.parsing.phrases import Phrase

sentence = Phrase("library-sentence")
paragraph = Phrase("library-paragraph")

_SEEN = s.Var("seen")
_OWN = s.OwnedBy(s.ACTOR)


def _entering(cards: Ref) -> e.Move:
    return e.Move(cards, terms.BATTLEFIELD, controller=s.ACTOR)


def _minus(amount: Amount, less: Amount) -> Amount:
    return s.Sum(amount, s.Product(s.Const(-1), less))


@sentence.rule(
    "look at the top <number> cards of your library . as many times as you choose , you may pay"
    " <price@> , put those cards on the bottom of your library in any order , then look at the top"
    " <number> cards of your library . then shuffle and put the last cards you looked at this way"
    " on top in any order ."
)
def _until_satisfied(first: Amount, price: tuple[e.Cost, str], later: Amount) -> Effect:
    look, look_again = (e.Show(s.Bind(_SEEN.name, s.Top(n, s.YOU)), False) for n in (first, later))
    go_on = e.then(e.Move(_SEEN, terms.LIBRARY, "bottom"), look_again, e.Again())
    looking = e.Repeat(None, e.May(s.YOU, e.Pay(price[0]), go_on, text=f"pay {price[1]}"))
    return d.Ready(e.then(look, looking, e.Shuffle(_SEEN), e.Move(_SEEN, terms.LIBRARY, "top")))


def _each_pays_for_the_other(players: Ref) -> Effect:
    reveal = e.Show(s.Bind(_SEEN.name, s.Top(s.ONE, d.SAME)), True)
    pay = e.Do(d.SAME, e.LoseLife(s.Stat("mana value", s.Only(_SEEN, s.Not(_OWN)))))
    return d.About(players, d.Ready(e.then(reveal, pay, e.Move(_SEEN, terms.HAND))))


_EACH_PAYS = (
    "<player> each reveal the top card of {your} library . {you} each lose life equal to the mana"
    " value of the card revealed by the other player . [then] {you} each put the card {you}"
    " revealed into {your} hand ."
)
sentence.add(_EACH_PAYS.format(you="they", your="their"), _each_pays_for_the_other)
sentence.add(
    _EACH_PAYS.format(you="you", your="your"),
    lambda players: _each_pays_for_the_other(players) if s.YOU in tree.walk(players) else None,
    "You and target opponent each reveal the top card of your library. You each lose life equal to"
    " the mana value of the card revealed by the other player. Then you each put the card you"
    " revealed into your hand.",
)


@sentence.rule(
    "if that card 's mana value is less than or equal to <amount> , put it onto the battlefield ."
    " if it's greater , you may pay {x} , where x is the difference . if you do , put it onto the"
    " battlefield . if you don't , put it into its owner 's graveyard ."
)
def _paying_the_difference(allowance: Amount) -> Effect:
    excess = s.Result("excess value")
    pay = e.May(
        s.YOU,
        e.Pay(e.Cost(generic=excess)),
        _entering(d.SAME),
        e.Move(d.SAME, terms.GRAVEYARD),
        text="pay the difference",
    )
    measure = e.Note(excess.name, _minus(s.Stat("mana value", d.SAME), allowance))
    fate = d.Ready(e.If(s.some(excess), pay, _entering(d.SAME)))
    return d.About(d.Pronoun("that", zone="card"), e.then(measure, fate))


@sentence.rule(
    "for each <each-of> , its controller reveals cards from the top of their library until"
    " <turned-up> and exiles that card . those players put the exiled cards onto the battlefield ,"
    " then shuffle ."
)
def _dig_for_each(lost: Ref, dig: e.Dig) -> Effect | None:
    """The cards that are passed over stay where they are, so one longer look comes to the same."""
    found = s.Var("found")
    number = s.Count(s.Only(d.SAME, s.ControlledBy(s.ACTOR)))
    steps = (
        replace(dig, count=number, name=found.name, all_name=_SEEN.name),
        e.Move(found, terms.EXILE),
        _entering(found),
        e.Shuffle(),
    )
    by_each = e.then(*[e.Do(s.ControllerOf(d.SAME), step) for step in steps])
    return d.About(lost, d.Ready(by_each)) if dig.count == s.ONE else None


sentence.add(
    "if that player does , they reveal cards from the top of that library until <turned-up> . the"
    " player <deeds> .",
    lambda dig, then: FollowUp(
        lambda usual: (
            e.May(
                usual.players, usual.action, e.Do(d.THAT_PLAYER, e.then(dig, then)), optional=False
            )
            if isinstance(usual, e.Do) and getattr(usual.action, "own_library", False)
            else None
        )
    ),
)

_TOP = s.Top(s.ONE, s.ACTOR)
_BEREFT = s.ControllerOf(s.Var("given up", pooled=True))
sentence.add(
    "those players sacrifice those permanents . each player who sacrificed a permanent this way"
    " reveals the top card of their library , then puts it onto the battlefield if it's a permanent"
    " card .",
    d.About(
        d.Pronoun("those", s.OfType(types.PERMANENT), terms.BATTLEFIELD),
        d.Ready(
            e.then(
                e.Do(
                    s.EVERYONE,
                    e.Tally(e.Sacrifice(s.Only(d.SAME, s.ControlledBy(s.ACTOR))), "given up"),
                ),
                e.Do(_BEREFT, e.Show(_TOP, True)),
                e.Do(_BEREFT, _entering(s.Only(_TOP, s.OfType(types.PERMANENT)))),
            )
        ),
    ),
)


@sentence.rule(
    "choose an opponent who controls more <basic-noun> than you . search your library for a number"
    " of <noun> equal to the difference , <orders> .",
    "Choose an opponent who controls more lands than you. Search your library for a number of land"
    " cards equal to the difference, exile them.",
    SET_PHRASE,
)
def _catching_up(kind: d.Noun, cards: d.Noun, afterwards: Effect) -> Effect:
    yours = held(kind, s.YOU)
    ahead = s.Only(s.OPPONENTS, s.Satisfies(s.Compare(held(kind, s.CANDIDATE), ">", yours)))
    behind_by = s.AtLeastZero(_minus(held(kind, s.ChosenPlayer()), yours))
    wanted = ((cards.filter, (behind_by, behind_by), None),)
    finding = search(s.ACTOR, (terms.LIBRARY,), wanted)
    return e.then(e.ChoosePlayer(s.Choice(ahead)), finding, afterwards)


_CHOSEN = d.Pronoun("chosen", plural=True)
_LEFT = s.Rest(d.Pronoun("looked at"))


@sentence.rule(
    "put those cards into your hand and the rest <destination> . if <condition> , instead put the"
    " chosen cards onto the battlefield or into your hand and the rest <destination> ."
)
def _to_hand_or_further(left: e.Move, condition: Condition, left_instead: e.Move) -> Effect | None:
    to_hand = e.Move(d.SAME, terms.HAND)
    either = e.Either(("battlefield", "hand"), (_entering(d.SAME), to_hand))
    taken = d.About(_CHOSEN, e.If(condition, d.Ready(either), d.Ready(to_hand)))
    return e.then(taken, replace(left, what=_LEFT)) if left == left_instead else None


@paragraph.rule(
    "each opponent may search their library for <sought-list> . they each put one of those cards"
    " onto <battlefield> and the rest onto <battlefield> . then each player who searched their"
    " library this way shuffles .",
    prefer=SET_PHRASE,
)
def _sharing_what_is_found(wanted: Wanted, one_to: e.Move, rest_to: e.Move) -> Effect:
    steps = e.then(
        search(s.ACTOR, (terms.LIBRARY,), wanted),
        replace(one_to, what=s.Choice(s.Rest(d.THEM))),
        replace(rest_to, what=_LEFT),
        e.Shuffle(),
    )
    return e.May(s.OPPONENTS, steps, text="search their library")


def _until_one_agrees(order: tuple[Effect, str], then: Effect, otherwise: Effect) -> Effect:
    """Once it has been done, there is nothing for the later opponents to choose."""
    agreed = s.Result("agreed")
    nobody_has = s.Compare(agreed, "=", s.ZERO)
    result = e.then(e.Note(agreed.name, s.Sum(agreed, s.ONE)), then)
    offer = e.May(
        d.THAT_PLAYER, e.Do(s.YOU, order[0]), result, text=f"have its controller {order[1]}"
    )
    return e.then(d.Each(s.OPPONENTS, e.If(nobody_has, offer)), e.If(nobody_has, otherwise))


sentence.add(
    "any opponent may have you <order@> . if a player does , <statement> . otherwise ,"
    " <statement> .",
    _until_one_agrees,
)
sentence.add(
    "any opponent may have you <order@> . if no player does , <statement> .",
    lambda order, otherwise: _until_one_agrees(order, e.NOTHING, otherwise),
)


@sentence.rule(
    "<duration> , <rule-change> , you may look at the top card of their library any time ,"
    " you may play the top card of their library , and <you-spend-any> to cast spells this way ."
)
def _using_their_library(lasts: Duration, static: Static, symbols: int) -> Effect | None:
    top, first = s.Top(s.ONE, d.THAT_PLAYER), for_a_time(static, lasts)
    playing = e.Apply(top, (Permission(RuleKind.MAY_PLAY, any_mana=symbols),), lasts)
    return first and e.then(first, e.Apply(top, LOOKING, lasts), playing)


@sentence.rule(
    "for as long as those cards remain exiled , you may look at them , you may <play> , and"
    " <any-mana> .",
    "For as long as those cards remain exiled, you may look at them, you may cast them, and mana of"
    " any type can be spent to cast them.",
)
def _using_exiled_cards(play: e.Cast, symbols: int) -> Effect:
    assert isinstance(play.terms, Permission)
    return e.then(
        e.Show(d.THEM, False), e.Apply(play.what, (replace(play.terms, any_mana=symbols),))
    )
