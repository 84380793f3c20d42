"""Where the players sit: going round the table, "left or right", and "friend or foe"."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.abilities import Static
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.clauses import Said, is_misattributed
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.parsing.phrases import Phrase

# Neighbors

neighbor = Phrase("seated-neighbor", "the player to your left")
for _side in ("left", "right"):
    neighbor.add(f"the player to your {_side}", s.Neighbor(s.YOU, _side))
    neighbor.add(f"the player to their {_side}", s.Neighbor(d.THAT_PLAYER, _side))
player = Phrase("seated-player")
player.add("<seated-neighbor>", lambda player: player)

_NEAREST = s.Neighbor(s.ActivePlayer(), "chosen")
_IS_CHOSEN = s.AnyOf((s.Chosen("left"), s.Chosen("right")))
_ONE_WAY = tuple(
    ban
    for out_of_reach in (s.Not(s.ControlledBy(_NEAREST)), s.OfType(types.BATTLE))
    for ban in cant(terms.ATTACK, "player", other=out_of_reach, condition=_IS_CHOSEN)
)
_ATTACKS_ONE_WAY = (
    "each player may attack only the nearest opponent in the [last] chosen direction and"
    " planeswalkers controlled by that opponent"
)
Phrase("seating-rule-change").add(_ATTACKS_ONE_WAY, Static(s.EVERYONE, _ONE_WAY))

statement = Phrase("seating-statement")
statement.add(
    f"<duration> , {_ATTACKS_ONE_WAY}", lambda lasts: e.Apply(s.EVERYONE, _ONE_WAY, lasts)
)

# Going round the table

first = Phrase("first-to-act", "you")
first.add("you", s.YOU)
first.add("the next opponent in turn order", s.Neighbor(s.YOU, "left"))


@statement.rule(
    "starting with <first-to-act> , <player> <deed@>",
    "starting with you, each player chooses a creature",
)
def _in_turn(first: Ref, players: Ref, said: Said) -> Effect | None:
    if players not in (s.EVERYONE, s.OPPONENTS) or is_misattributed(players, said):
        return None
    return None if isinstance(said[0], e.Seq) else e.Do(players, said[0], first)


@statement.rule(
    "starting with <first-to-act> , <player> may <order@>",
    "starting with you, each player may choose a creature",
)
def _may_in_turn(first: Ref, players: Ref, said: Said) -> Effect | None:
    """To decline is to choose nothing."""
    action, text = said
    if not isinstance(action, (e.Select, e.Move)) or not isinstance(action.what, s.Choice):
        return None
    optional = replace(action, what=replace(action.what, low=s.ZERO))
    return _in_turn(first, players, (optional, text)) if action.what.high == s.ONE else None


Phrase("seating-sentence").add(
    "repeat this process until no one puts a card onto the battlefield .",
    e.If(s.some(d.Tallied("entered")), e.Again()),
)

_TAKEN = s.Var("taken")
_CHOSEN = s.Var("chosen ones")


def _all_take(taking: Ref) -> Effect:
    """What each player is to get is settled before anything changes hands."""
    return e.Do(s.EVERYONE, e.then(e.Select(taking), e.Apply(_TAKEN, (c.GiveControl(s.ACTOR),))))


def _of_next_player(noun: d.Noun) -> Ref:
    return s.All(s.both(noun.filter, s.ControlledBy(s.Neighbor(s.ACTOR, "chosen"))))


statement.add(
    "each player gains control of all <noun> controlled by the next player in the chosen direction",
    lambda noun: _all_take(s.Bind(_TAKEN.name, _of_next_player(noun))),
    "each player gains control of all lands controlled by the next player in the chosen direction",
    prefer=SET_PHRASE,
)


def _all_take_their_own(choosing: Effect, neighbor: Ref) -> Effect:
    """Each takes what has been chosen from that neighbor."""
    theirs = s.Only(_CHOSEN, s.ControlledBy(neighbor))
    return e.then(d.Ready(choosing), _all_take(s.Bind(_TAKEN.name, theirs)))


@statement.rule(
    "starting with you and proceeding in the chosen direction , each player chooses a|an <head>"
    " controlled by the next player in that direction . each player gains control of the <head>"
    " they chose"
)
def _chosen_in_that_direction(noun: d.Noun, again: d.Noun) -> Effect | None:
    chooser = s.Var("chooser")
    turn = e.then(
        e.Do(chooser, e.Select(s.Choice(_of_next_player(noun), name=_CHOSEN.name))),
        e.Select(s.Bind(chooser.name, s.Neighbor(chooser, "chosen"))),
    )
    turns = e.Repeat(s.Count(s.EVERYONE), turn, gathers=(_CHOSEN.name,))
    choosing = e.then(e.Select(s.Bind(chooser.name, s.YOU)), turns)
    return _all_take_their_own(choosing, s.Neighbor(s.ACTOR, "chosen")) if noun == again else None


@statement.rule(
    "each player gains control of a|an <basic-noun> of your choice controlled by <seated-neighbor>",
    "each player gains control of a land of your choice controlled by the player to their left",
)
def _chosen_for_each(noun: d.Noun, neighbor: s.Neighbor) -> Effect | None:
    if neighbor.of != d.THAT_PLAYER:
        return None
    theirs = s.All(s.both(noun.filter, s.ControlledBy(replace(neighbor, of=s.EACH))))
    choose = e.Select(s.Choice(theirs, name=_CHOSEN.name))
    choosing = e.ForEach(s.EVERYONE, choose, s.EACH.name, gathers=(_CHOSEN.name,))
    return _all_take_their_own(choosing, replace(neighbor, of=s.ACTOR))


# Friends and foes

player.add("each friend", s.Only(s.EVERYONE, s.Among(s.FRIENDS)))
player.add("each foe", s.Only(s.EVERYONE, s.Among(s.FOES)))
_SIDES = (s.FRIENDS.name, s.FOES.name)
_NAMING = e.Either(("friend", "foe"), tuple(e.Select(s.Bind(word, s.EACH)) for word in _SIDES))
statement.add(
    "for each player , choose friend or foe",
    d.Ready(e.ForEach(s.EVERYONE, _NAMING, s.EACH.name, gathers=_SIDES)),
    prefer=SET_PHRASE,
)
