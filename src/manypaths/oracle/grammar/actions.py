"""Verbs. Each has two forms: an order ("draw a card"), and a deed ("draws a card")."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS, LETTERS
from manypaths.oracle.binding.shapes import multiplied
from manypaths.oracle.drafts import (
    IT,
    SAME,
    THAT_PLAYER,
    About,
    Each,
    Noun,
)
from manypaths.oracle.grammar import pieces
from manypaths.oracle.grammar.amounts import countable
from manypaths.oracle.grammar.kinds import ON_BATTLEFIELD
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.references import ANY_TARGET
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

order = Phrase("order", "draw a card")
deed = Phrase("deed", "draws a card")
# The same two forms, for verbs whose subject is an object.
object_order = Phrase("object-order", "deal 2 damage to any target")
object_deed = Phrase("object-deed", "deals 2 damage to any target")


def _third_person(text: str) -> str:
    first, _, rest = text.partition(" ")
    forms = [
        word[:-1] + "ies" if word.endswith("y") and word[-2] not in "aeiou"
        else word + ("es" if word.endswith(("ch", "sh", "s")) else "s")
        for word in first.split("|")
    ]  # fmt: skip
    return f"{'|'.join(forms)} {rest}".strip()


def verb(pattern: str, action: Any, like: str = "", prefer: Any = None) -> None:
    order.add(pattern, action, like, prefer)
    deed.add(_third_person(pattern), action, like and _third_person(like), prefer)


def object_verb(pattern: str, action: Any, like: str = "") -> None:
    object_order.add(pattern, action, like)
    object_deed.add(_third_person(pattern), action, like and _third_person(like))


def _actors(ref: Ref, test: Filter, zones: tuple[str, ...]) -> Ref:
    """A verb such as "sacrifice" chooses among the actor's own objects, in its own zone."""
    if isinstance(ref, s.Choice) and isinstance(ref.among, s.All):
        return replace(ref, among=_actors(ref.among, test, zones))
    return s.All(s.both(ref.filter, test), zones) if isinstance(ref, s.All) else ref


def from_hand(number: tuple[Amount, Amount], noun: Noun, at_random: bool = False) -> Effect | None:
    if noun.zones or noun.among is not None:
        return None
    hand = s.All(s.both(noun.filter, s.OwnedBy(s.ACTOR)), (terms.HAND,))
    return e.Discard(s.Choice(hand, *number, at_random=at_random))


_HAND = s.All(s.OwnedBy(s.ACTOR), (terms.HAND,))


def _half(of: Ref, way: str) -> Ref:
    half = s.Half(s.Count(of), way == "up")
    return s.Choice(of, half, half)


some_cards = Phrase("some-cards", "a")
some_cards.add("<quantity>", lambda number: (number, number))
some_cards.add("<how-many>", lambda bounds: bounds, "up to two")

card_naming = Phrase("card-naming", "card name")
card_naming.add("<noun> name", lambda it: None if it.zones else it.filter, "nonland card name")
card_naming.add("card name other than a|an <noun> name", lambda it: s.Not(it.filter))

# Cards
verb("draw <quantity> [additional] card(s)", e.Draw)
verb("draw cards equal to <amount>", e.Draw)
verb("draw <quantity> cards plus <number>", lambda a, b: e.Draw(s.Sum(a, b)))
verb("draw half x cards <rounding>", lambda way: e.Draw(s.Half(s.X(), way == "up")))
verb(
    "gain life and draw(s) cards equal to <amount>",
    lambda n: e.then(e.Note("both", n), e.GainLife(s.Result("both")), e.Draw(s.Result("both"))),
)
verb(
    "discard all <noun>",
    lambda it: (
        None
        if it.zones or it.among
        else e.Discard(s.All(s.both(it.filter, s.OwnedBy(s.ACTOR)), (terms.HAND,)))
    ),
    "discard all creature cards",
)
verb("discard <some-cards> <noun>", from_hand, "discard a card")
verb(
    "discard <some-cards> <noun> at random",
    lambda n, it: from_hand(n, it, True),
    "discard a card at random",
)
verb("discard ( your hand / their hand / all the cards in your|their hand )", e.Discard(_HAND))
verb("discard half the cards in their hand <rounding>", lambda way: e.Discard(_half(_HAND, way)))
verb("discard <object>", e.Discard, "discard this card")
verb("mill <quantity> card(s)", lambda number: e.Mill(s.Top(number, s.ACTOR)))
verb("mill cards equal to <amount>", lambda number: e.Mill(s.Top(number, s.ACTOR)))
verb("scry <number>", e.Scry)
verb("surveil <number>", lambda number: e.Scry(number, surveil=True))
verb("reveal <objects>", lambda what: e.Show(what, True))
verb("look at <objects>", lambda what: e.Show(what, False))
verb("shuffle [your|their library]", e.Shuffle())
verb("choose <choice>", e.Select)
verb("choose <target>", e.Select)
verb("choose <target> and <target>", lambda a, b: e.Select(s.Both(a, b)))
verb(
    "choose any target , then choose another target for each <countable>",
    lambda n: e.Select(replace(ANY_TARGET, low=s.Sum(s.ONE, n), high=s.Sum(s.ONE, n))),
)
for _words, _but in (("an|a", s.ANYTHING), ("another", s.Not(s.Among(s.ACTOR)))):
    verb(
        f"choose {_words} <some-players> ?at ?random [<who>]",
        lambda among, at, random, test, but=_but: (
            e.ChoosePlayer(s.Choice(s.Only(among, s.both(test or s.ANYTHING, but)), at_random=at))
            if at == random
            else None
        ),
        f"choose {_words.split('|')[0]} opponent at random",
    )
verb("choose a|an|any <card-naming>", e.ChooseName)
verb("choose odd or even", e.ChooseType("word", ("odd", "even")))
verb("choose land or nonland", e.ChooseType("card", ("land", "nonland")))
verb("count the number of <countable>", lambda number: e.Note("number", number))
verb(
    "look at an opponent 's hand",
    e.then(
        e.ChoosePlayer(s.Choice(s.OPPONENTS)),
        e.Show(s.All(s.OwnedBy(s.ChosenPlayer()), (terms.HAND,)), False),
    ),
)
verb("choose target <player-noun>", lambda noun: e.Select(s.Target(noun.filter, noun.zones)))

# Moving. A destination is a `Move` that still lacks its objects.
_NOTHING = s.THIS
control = Phrase("control", "under your control")
control.add("under your control", s.YOU)
control.add("under ( its|his|her|their owner 's / their owners ' ) control", "owner")
control.add("under the control of that card 's owner", "owner")

battlefield = Phrase("battlefield", "the battlefield")
battlefield.add("the battlefield", e.Move(_NOTHING, terms.BATTLEFIELD, controller=s.ACTOR))
battlefield.add("<battlefield> tapped", lambda it: replace(it, tapped=True))
battlefield.add(
    "<battlefield> tapped and attacking", lambda it: replace(it, tapped=True, attacking=True)
)
battlefield.add("<battlefield> face up", lambda it: it)
battlefield.add("<battlefield> [and] transformed", lambda it: replace(it, transformed=True))
battlefield.add(
    "<battlefield> <control>",
    lambda it, who: replace(it, controller=None if who == "owner" else who),
)
battlefield.add(
    "<battlefield> with <count> [additional] <counter> on it|them|him|her",
    lambda it, number, kind: replace(it, counters=(*it.counters, (kind, number))),
)
battlefield.add(
    "<battlefield> attached to <objects>", lambda it, host: replace(it, attached_to=host)
)

owners = Phrase("owners", "its owner's")
owners.add(
    "( your / their / its|his|her owner 's / their owner 's / their owners ' / that player 's )",
    "owner",
)

destination = Phrase("destination", "to its owner's hand")
destination.add("to|onto <battlefield>", lambda it: it)
destination.add("to|into <owners> hand(s)", lambda _: e.Move(_NOTHING, terms.HAND))
destination.add("to|into <owners> graveyard(s)", lambda _: e.Move(_NOTHING, terms.GRAVEYARD))
destination.add("( on top / back ) [in any order]", e.Move(_NOTHING, terms.LIBRARY, "top"))
destination.add(
    "[back] on top of <owners> library|libraries [in any order]",
    lambda _: e.Move(_NOTHING, terms.LIBRARY, "top"),
)
destination.add(
    "on the bottom [of <owners> library|libraries] [in any order]",
    lambda _: e.Move(_NOTHING, terms.LIBRARY, "bottom"),
)
destination.add(
    "on the bottom [of <owners> library] in a random order",
    lambda _: e.Move(_NOTHING, terms.LIBRARY, "bottom", random_order=True),
)


destination.add(
    "into <owners> library <ordinal> from the top",
    lambda _, n: e.Move(_NOTHING, terms.LIBRARY, "top", depth=n.value - 1),
)


def _move(what: Ref, to: e.Move) -> Effect:
    return replace(to, what=what)


verb("return|put <objects> <destination>", _move)
verb("return <destination> <objects>", lambda to, what: _move(what, to))
verb(
    "put <objects> <destination> and <objects> <destination>",
    lambda a, to, b, other: e.then(_move(a, to), _move(b, other)),
)
verb(
    "put <object> on their choice of the top or bottom of their library",
    lambda what: About(
        what,
        e.Either(
            ("top", "bottom"), tuple(e.Move(SAME, terms.LIBRARY, it) for it in ("top", "bottom"))
        ),
    ),
)
verb(
    "return from <zone> <destination> <how-many> target <noun> <limit-on-all>",
    lambda place, to, n, it, limit: _move(
        s.Target(s.both(it.filter, place[1]), place[0], n[0], n[1], limit=limit), to
    ),
    "return from your graveyard to the battlefield two target cards with different names",
)
verb("exile <objects> face down", lambda what: e.Move(what, terms.EXILE, face_down="exile"))
verb(
    "exile <objects> with <count> <counter> on it|them",
    lambda what, n, kind: e.Move(what, terms.EXILE, counters=((kind, n),)),
)
verb(
    "shuffle <objects> into your|their library",
    lambda it: e.Move(it, terms.LIBRARY, "shuffled", own_library=True),
    prefer=SET_PHRASE,
)
verb(
    "shuffle <objects> into <owners> library|libraries",
    lambda it, _: e.Move(it, terms.LIBRARY, "shuffled"),
)
verb("exile <objects>", lambda what: e.Move(what, terms.EXILE))  # 701.13a
verb(
    "exile <objects> until <this> leaves the battlefield",
    lambda what, source: e.Move(what, terms.EXILE, until=source),
)
verb("destroy <objects>", e.Destroy)
verb(
    "sacrifice <objects> [of their choice]",
    lambda it: e.Sacrifice(_actors(it, s.ControlledBy(s.ACTOR), ON_BATTLEFIELD)),
)
verb(
    "sacrifice half the <noun> of their choice <rounding>",
    lambda noun, way: e.Sacrifice(_half(s.All(s.both(noun.filter, s.ControlledBy(s.ACTOR))), way)),
)


def _take_over(player: Ref) -> Effect:
    """723.1."""
    lasts = c.Duration(c.NEXT_TURN, player=THAT_PLAYER)
    return e.then(e.Select(player), e.Apply(THAT_PLAYER, rule(c.CONTROLLED), lasts))


# Life and players
verb("gain <quantity> life", e.GainLife)
verb("gain life equal to <amount>", e.GainLife)
verb("lose <quantity> life", e.LoseLife)
verb("lose life equal to <amount>", e.LoseLife)
verb(
    "lose half your|their life <rounding>",
    lambda way: e.LoseLife(s.Half(s.Stat("life", s.ACTOR), way == "up")),
)
verb("get <energy>", lambda number: e.PutCounters("energy", s.Const(number), s.ACTOR))
verb("get <count> <counter>", lambda number, kind: e.PutCounters(kind, number, s.ACTOR))
verb(
    "get an emblem with <emblem-texts>",
    lambda lists: e.then(*[e.Establish(it, emblem=True) for some in lists for it in some]),
)
verb("get x {e}", e.PutCounters("energy", s.X(), s.ACTOR))
verb("lose all counters", e.RemoveCounters("", None, s.ACTOR))
verb("skip your|their next turn", e.Skip("turn"))
verb("skip your|their next <number> turns", lambda n: e.Skip("turn", n))
verb("skip your|their next <step>", e.Skip)
verb("skip your|their next untap step", e.Skip(terms.UNTAP_STEP))
verb("skip your|their next combat phase", e.Skip(terms.BEGIN_COMBAT))
verb("get an additional upkeep step after this step", e.ExtraSteps((terms.UPKEEP,), False))
verb(
    "get <quantity> additional upkeep steps after this phase",
    lambda n: e.If(  # 500.10, 500.10a
        s.Matches(s.ActivePlayer(), s.Among(s.ACTOR)),
        e.Repeat(n, e.ExtraSteps((terms.UPKEEP,), True)),
    ),
)
verb("restart the game , leaving in exile <group>", e.Restart)
verb("end the turn", e.EndTurn())
verb("repeat this process", e.Again())
verb(
    "gain control of <player> during that player 's next turn",
    _take_over,
)
verb("control <player> during that player 's next turn", _take_over)
verb("take an extra turn after this one", e.ExtraTurn())
verb("become the monarch", e.BecomeMonarch())
verb("win the game", e.EndGame(True))
verb("lose the game", e.EndGame(False))
verb("flip a coin", e.FlipCoin())
verb(
    "flip <number> coins",
    lambda n: e.then(
        e.Note("heads", s.ZERO),
        e.Repeat(n, e.FlipCoin(e.Note("heads", s.Sum(s.Result("heads"), s.ONE)))),
    ),
)
countable.add("coins that came|come up heads", s.Result("heads"))
for _sides in (4, 6, 8, 10, 12, 20):
    verb(f"roll a d{_sides}", e.RollDie(_sides))
verb("roll a six-sided die", e.RollDie(6))
verb("add [an additional] <added>", lambda effect: effect)
_UNSPENT = [(kind, s.Stat(f"unspent {letter}", s.ACTOR)) for letter, kind in LETTERS.items()]
verb(
    "double the amount of each type of unspent mana you have",  # 701.10f
    e.then(*[e.If(s.some(n), e.AddMana(((kind,),), amount=n)) for kind, n in _UNSPENT]),
)
verb("choose a color", e.ChooseColor(s.Fixed(ALL_COLORS)))
verb("choose a color other than <color>", lambda color: e.ChooseColor(s.Fixed(ALL_COLORS & ~color)))
verb("choose a color of <producer>", lambda of: e.ChooseColor(s.ColorsOf(of)))
verb("choose a creature type", e.ChooseType("creature"))
verb("choose a basic land type", e.ChooseType("basic land"))
verb(
    "choose <card-type@> or <card-type@>",
    lambda *two: e.ChooseType("card", tuple(said.lower() for _, said in two)),
)

# Permanents
verb("tap <objects>", e.Tap)
verb("untap <objects>", e.Untap)
verb(
    "tap or untap <object>",
    lambda it: About(it, e.Either(("tap", "untap"), (e.Tap(SAME), e.Untap(SAME)), free=True)),
)
verb("attach <objects> to <objects>", e.Attach)
verb("unattach <objects>", e.Unattach)
verb("transform|convert <objects>", e.Transform)
verb("flip <this>", lambda it: e.Designate(it, "flipped"))
verb("flip it", e.Designate(IT, "flipped"))
verb("turn <objects> face up", e.TurnFaceUp)
verb("remove <objects> from combat", e.RemoveFromCombat)
verb(
    "put <quantity> [additional] <counter> on <objects>",
    lambda n, kind, on: e.PutCounters(kind, n, on),
)
verb(
    "put a number of <counter> on <objects> equal to <amount>",
    lambda kind, on, n: e.PutCounters(kind, n, on),
)
verb("put a number of <counter> equal to <amount> on <objects>", e.PutCounters)
Phrase("some-counters", "a +1/+1 counter").add("<count> <counter>", lambda n, kind: (kind, n))
listing("counter-list", "some-counters", "and")
verb(
    "put <counter-list> on <objects>",
    lambda parts, on: (
        About(on, e.then(*[e.PutCounters(kind, n, SAME) for kind, n in parts]))
        if len(parts) > 1
        else None
    ),
    "put a flying counter and a +1/+1 counter on it",
)
verb("put its|those counters on <object>", lambda on: e.CopyCounters(s.SUBJECT, on))
verb(
    "distribute <number> <counter> among <target>",
    lambda number, kind, among: e.PutCounters(kind, None, replace(among, divides=number)),
)
verb(
    "remove <count> <counter> from <objects>",
    lambda number, kind, on: e.RemoveCounters(kind, number, on),
)
verb("remove <count> counter(s) from <objects>", lambda n, on: e.RemoveCounters("", n, on))
verb("remove all counters from <objects>", lambda on: e.RemoveCounters("", None, on))
verb("remove all <counter> from <objects>", lambda kind, on: e.RemoveCounters(kind, None, on))
verb(
    "remove up to <number> counters from <object>", lambda n, on: e.RemoveCounters("", n, on, True)
)
verb(
    "remove <number> <counter> from among <group>",
    lambda n, kind, on: e.RemoveCounters(kind, n, on, spread=True),
)
verb("double the number of each kind of counter on <objects>", lambda on: e.DoubleCounters("", on))
verb("double the number of <counter> on <objects>", e.DoubleCounters)
verb("proliferate", e.Proliferate())
verb(
    "gain control of <objects> [<duration>]",
    lambda it, lasts: e.Apply(it, (c.GiveControl(s.ACTOR),), lasts or c.ALWAYS),
)
verb(
    "exchange control of <objects>",
    lambda it: e.ExchangeControl(it) if _is_pair(it) else None,
    "exchange control of two target creatures",
)
verb(
    "switch <owning> power and toughness <duration>",
    lambda it, lasts: e.Apply(it, (c.SwitchPT(),), lasts),
)


def _double(what: Ref, toughness: bool, lasts: c.Duration | None, triple: bool = False) -> Effect:
    """701.10b, 701.11b."""
    more = c.ModifyPT(s.Stat("power", SAME), s.Stat("toughness", SAME) if toughness else s.ZERO)
    if triple:
        more = c.ModifyPT(times(s.Const(2), more.power), times(s.Const(2), more.toughness))
    if isinstance(what, (s.All, s.Only)):
        return Each(what, About(IT, e.Apply(SAME, (more,), lasts or c.ALWAYS)))
    return About(what, e.Apply(SAME, (more,), lasts or c.ALWAYS))


doubled = Phrase("doubled", "power")
doubled.add("power", lambda: False)
doubled.add("power and toughness", lambda: True)
verb("double <owning> <doubled> [<duration>]", _double)
verb("triple <owning> <doubled> [<duration>]", partial(_double, triple=True))
verb(
    "double the <doubled> of <objects> [<duration>]",
    lambda both, it, lasts: _double(it, both, lasts),
)
verb(
    "goad <objects>",
    lambda it: e.Apply(s.Only(it, s.ANYTHING), rule(c.GOADED), c.Duration(c.YOUR_NEXT_TURN)),
)
_REGENERATION = Replacement(
    s.Pattern(terms.DESTROY, s.Among(s.EACH)), e.Regenerated(s.EACH), instead=True,
    text="A regeneration shield.", rule="701.19a",
)  # fmt: skip
verb(
    "regenerate <objects>",
    lambda it: e.Establish(_REGENERATION, c.THIS_TURN, once=True, for_each=it),
)
verb("create <created-list>", pieces.together)
verb("investigate", lambda: e.Create(s.ONE, pieces.predefined("Clue")))  # 701.16a


def _is_pair(ref: Ref) -> bool:
    if isinstance(ref, s.Target):
        return ref.low == ref.high == s.Const(2)
    return isinstance(ref, s.Both) and not tree.contains(ref, s.All)


# The stack
verb("counter <objects>", e.Counter, "counter target spell")
verb("copy <object> ?twice", lambda it, twice: e.CopySpell(it, s.Const(1 + twice)))
verb(
    "copy <object> and [you] may choose ( a new target / new targets ) for that|the copy",
    lambda it: e.CopySpell(it, new_targets=True),
)
verb(
    "copy <object> , except that the copy is <coloring>",
    lambda it, colors: e.CopySpell(it, exceptions=(c.Recolor(s.Fixed(colors)),)),
)
verb("change the target of <target> [to <this>]", e.ChangeTarget)
verb("choose new targets for <object>", lambda it: e.ChangeTarget(it, any_number=True))


def _for_each(effect: Effect, number: Amount) -> Effect | None:
    """ "Draw a card for each ...": the verb's amount is multiplied."""
    if isinstance(effect, e.CopySpell):
        return replace(effect, times=times(effect.times, number))
    if isinstance(effect, (e.Discard, e.Sacrifice)) and isinstance(effect.what, s.Choice):
        low, high = (times(it, number) for it in (effect.what.low, effect.what.high))
        return replace(effect, what=replace(effect.what, low=low, high=high))
    if isinstance(effect, e.Mill) and isinstance(effect.what, s.Top):
        return e.Mill(replace(effect.what, count=times(effect.what.count, number)))
    return None if isinstance(effect, (e.Seq, e.Do)) else multiplied(effect, number)


order.add("<order> for each <countable>", _for_each)
deed.add("<deed> for each <countable>", _for_each)
