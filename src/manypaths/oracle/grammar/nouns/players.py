"""Phrases that pick out players: "you", "each opponent who lost life this turn"."""

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle.drafts import THAT_PLAYER, THOSE_PLAYERS, Complied, Noun, Pronoun, ThisWay
from manypaths.oracle.grammar.nouns.kinds import OTHER, YOU_OR_PLANESWALKER, YOURS
from manypaths.oracle.grammar.nouns.properties import held
from manypaths.oracle.grammar.nouns.targets import targeted
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.values.standings import LIFE, MOST_LIFE, WANING, more_than
from manypaths.oracle.parsing.phrases import Phrase

player = Phrase("player", "target player")
player.include("seated-player")
player.add("you", s.YOU)
player.add("[<how-many>] target <player-noun>", lambda number, noun: targeted(noun, number))
player.add(
    "target <player-noun> chosen at random [from among your opponents]",
    lambda noun: s.Target(noun.filter, noun.zones, at_random=True),
)
player.add("they", THAT_PLAYER)
player.add("another target <player-noun>", lambda noun: targeted(noun, None, OTHER))
player.add("that|the player", Pronoun("player", title="player"))
player.add("that opponent", Pronoun("player", title="opponent"))
player.add("each opponent", s.OPPONENTS)
player.add("each of that player 's opponents", s.Only(s.EVERYONE, s.Not(s.Among(THAT_PLAYER))))
player.add(
    "each of its controller 's opponents",
    s.Only(s.EVERYONE, s.Not(s.Among(s.ControllerOf(Pronoun("its controller"))))),
)
player.add("each player", s.EVERYONE)
player.add("[the] defending player", s.DefendingPlayer(s.THIS))
player.add("enchanted player|opponent", s.Host())
player.add("its controller", s.ControllerOf(Pronoun("its controller")), prefer=SET_PHRASE)
player.add("<owning> controller", s.ControllerOf, "that creature's controller")
player.add("<owning> owner", s.OwnerOf)
player.add("the owner of <target>", s.OwnerOf)
player.add("the controller of <target>", s.ControllerOf)
player.add(
    "the controller of those <type-word>",
    lambda noun: s.ControllerOf(Pronoun("those", noun.filter, terms.BATTLEFIELD)),
    "the controller of those creatures",
)
player.add("[the] attacking player", s.ActivePlayer())  # 506.2
player.add(
    "<this> 's controller and that player", lambda this: s.Both(THAT_PLAYER, s.ControllerOf(this))
)  # in this order, "that player" can't be taken for the controller
player.add("the first player", s.PLAYER)  # the event's, and not the one whom they have targeted
player.add("the voter", s.VOTER)
player.add("the active player", s.ActivePlayer())
player.add("the player whose turn it is", s.ActivePlayer())
player.add("the [last] chosen player|opponent", s.ChosenPlayer())
player.add("the other chosen player", s.Only(s.ChosenPlayer(), s.Not(s.Among(s.OTHER))))
player.add(
    "( that player|opponent or that permanent|planeswalker 's controller"
    " / that permanent 's controller or that player )",
    s.ControllerOf(Pronoun("either")),
)


def is_several(players: Ref) -> bool:
    return isinstance(players, (s.Opponents, s.Everyone, s.Only, s.Both))


player.add(
    "you and <player>",
    lambda other: None if other == s.YOU or is_several(other) else s.Both(s.YOU, other),
    "you and target opponent",
)

# Who controls or owns something.
holder = Phrase("holder", "you")
holder.add("<player>", lambda ref: None if is_several(ref) else ref, "you")
holder.add("( an opponent / your opponents / another player )", s.OPPONENTS)
holder.add("the monarch", s.Only(s.EVERYONE, s.Is("monarch")))
holder.add("those players|opponents", THOSE_PLAYERS)
holder.add("your team", s.YOU)  # there are no teams of more than one

whose = Phrase("whose", "your")
whose.add("your", s.YOU)
whose.add("their", THAT_PLAYER)
whose.add("<player> 's", lambda ref: ref)

recipient = Phrase("recipient", "target creature")
recipient.add("<player>", lambda ref: ref)
recipient.add("them", Pronoun("them or player"), prefer=SET_PHRASE)
recipient.add("<objects>", lambda ref: ref)
recipient.add("an opponent chosen at random", s.Choice(s.OPPONENTS, at_random=True))
recipient.add(
    "that player or a planeswalker that player controls",
    s.Choice(
        s.Both(
            THAT_PLAYER, s.All(s.both(s.OfType(types.PLANESWALKER), s.ControlledBy(THAT_PLAYER)))
        )
    ),
)
_EVER_HIT = s.Involved(s.Pattern(terms.DAMAGE, s.ITSELF), "other", s.Span("this game"))
recipient.add(
    "each opponent and planeswalker it has dealt damage to this game",
    s.All(
        s.both(s.Or((s.Among(s.OPPONENTS), s.OfType(types.PLANESWALKER))), s.Among(_EVER_HIT)),
        (terms.PLAYERS, terms.BATTLEFIELD),
    ),
)
_PROTECTED = s.Satisfies(s.Matches(s.Related("defender of", s.CANDIDATE), s.Among(THAT_PLAYER)))
recipient.add(
    "target planeswalker that player controls or battle that player protects",
    s.Target(s.both(s.OfType(types.PLANESWALKER | types.BATTLE), _PROTECTED)),
)
recipient.add("itself|himself|herself", Pronoun("itself"))
recipient.add(
    "the <type-word> it's attached to",
    lambda noun: s.Only(s.Related("host of", Pronoun("dealing")), noun.filter),
)


# Who or what is dealt damage.
def _with_theirs(players: Ref, things: Ref) -> Ref:
    """ "Each opponent and each creature they control"."""
    several = is_several(players)
    return s.Both(players, tree.substitute(things, THAT_PLAYER, players) if several else things)


recipient.add(
    "( <player> and <group> / <player> and <object> )", _with_theirs, "you and each creature"
)
recipient.add("<group> and <player>", s.Both, "each creature and each player")
recipient.add(
    "the player or planeswalker ( it's / <object> is ) attacking",
    lambda attacker=None: s.Only(
        s.AttackedBy(attacker or Pronoun("attacker")), s.Not(s.OfType(types.BATTLE))
    ),
)

someone = Phrase("someone", "you")
someone.add("<player>", lambda ref: None if is_several(ref) else ref, "you")
someone.add("an opponent", s.OPPONENTS)
someone.add("a player", s.EVERYONE)
someone.add("a player other than you", s.OPPONENTS)
someone.add("your team", s.YOU)

who = Phrase("who", "who lost life this turn")
who.include("history-who", "vote-who", "coin-who")
who.add("( who has|have / with ) <standing>", s.Satisfies)
_THEIRS = s.ControlledBy(s.CANDIDATE)


def _controls_more(noun: Noun) -> Filter:
    theirs, yours = (s.Count(s.All(s.both(noun.filter, control))) for control in (_THEIRS, YOURS))
    return s.Satisfies(s.Compare(theirs, ">", yours))


who.add("who control(s) more <basic-noun> than you", _controls_more)
who.add(
    "who control(s) <quantified>",
    lambda counted: s.Satisfies(
        s.Compare(s.Count(s.All(s.both(counted[0].filter, _THEIRS))), *counted[1])
    ),
)


lead = Phrase("lead", "at least two more lands than you")  # of the `Candidate`
lead.add(
    "at least <number> more <basic-noun> than you",
    lambda more, noun: s.Satisfies(
        s.Compare(held(noun, s.CANDIDATE), ">=", s.Sum(held(noun, s.YOU), more))
    ),
)
who.add("who control(s) <lead>", lambda test: test)
who.add("who <done-this-way>", s.Satisfies)
who.add("who didn't <done-this-way>", lambda did: s.Not(s.Satisfies(did)))
who.add("who can't", s.Not(s.Satisfies(s.Matches(ThisWay("put"), _THEIRS))))
who.add("who doesn't|didn't", s.Not(Complied()))
_ATTACKED_YOU = s.Pattern(terms.ATTACK, other=YOU_OR_PLANESWALKER, player=s.Among(s.CANDIDATE))
who.add(
    "who attacked you or a planeswalker you control this turn",
    s.Satisfies(s.some(s.Occurrences(_ATTACKED_YOU))),
)
_DISCARDED = ThisWay("discarded")
who.add(
    "who discarded a card that shares a <shared> with the card you discarded",
    lambda quality: s.Satisfies(
        s.Matches(
            s.Only(_DISCARDED, s.OwnedBy(s.CANDIDATE)),
            s.Shares(quality, s.Only(_DISCARDED, s.OwnedBy(s.YOU))),
        )
    ),
)
who.add("who does", Complied())
who.add("who copied the spell this way", Complied())
who.add("who ( discarded their hand / investigated ) this way", Complied())


@who.rule("who was dealt combat damage by <comparison> <basic-noun> this turn")
def _hit_by(test: tuple[s.Comparison, Amount], noun: Noun) -> Filter | None:
    hits = s.Pattern(terms.DAMAGE, noun.filter, s.Among(s.CANDIDATE), detail="combat")
    return s.Satisfies(s.Compare(s.Count(s.Involved(hits)), *test))


who.add("dealt damage this way", s.Among(ThisWay("dealt")))
who.add("who chose <option-word>", lambda word: s.Satisfies(s.Chosen(word, s.CANDIDATE)))


def _chose(number: Amount) -> Filter:
    return s.Satisfies(s.Compare(number, "=", s.ChosenNumber(s.CANDIDATE)))


who.add("who chose <term>", _chose)
who.add("who didn't choose <term>", lambda number: s.Not(_chose(number)))
who.add("who searches|searched a|their library this way", s.Among(s.SEARCHED))
who.add("other than <player>", lambda other: s.Not(s.Among(other)))
who.add("being attacked", s.Is("attacked"))
who.add(
    "who controlled a|an <noun>",
    lambda noun: (
        s.Satisfies(s.Matches(noun.ref(), _THEIRS)) if isinstance(noun.among, ThisWay) else None
    ),
    "who controlled a creature destroyed this way",
)
who.add(
    "attacking <player>",
    lambda defender: s.Satisfies(s.Matches(s.AttackedBy(s.All(_THEIRS)), s.Among(defender))),
)

some_players = Phrase("some-players", "opponent")


def _those(players: Ref, test: Filter | None) -> Ref:
    return players if test is None else s.Only(players, test)


some_players.add(
    "( opponent(s) / other player(s) ) [<who>]", lambda test: _those(s.OPPONENTS, test)
)
some_players.add("player(s) [<who>]", lambda test: _those(s.EVERYONE, test))
player.add("each <some-players>", lambda ref: ref)
player.add("each of your opponents [<who>]", lambda test: _those(s.OPPONENTS, test))

players = Phrase("players", "you")
players.add("( players / any player )", s.EVERYONE)
players.add("[your] opponents", s.OPPONENTS)
players.add("players <who>", lambda test: s.Only(s.EVERYONE, test))
players.add("<player>", lambda ref: ref)
who.add("who doesn't have <standing>", lambda standing: s.Not(s.Satisfies(standing)))
who.add("whose life total is less than half their starting life total", s.Satisfies(WANING))
who.add(
    "who controls fewer <basic-noun> than you",
    lambda noun: s.Satisfies(s.Compare(held(noun, s.CANDIDATE), "<", held(noun, s.YOU))),
)
who.add(
    "who controls the most <basic-noun>",
    lambda noun: s.Satisfies(
        s.Compare(
            held(noun, s.CANDIDATE), "=", s.Across("greatest", s.EVERYONE, held(noun, s.CANDIDATE))
        )
    ),
)
who.add(
    "who controls the fewest <basic-noun>",
    lambda noun: s.Satisfies(
        s.Compare(
            held(noun, s.CANDIDATE), "=", s.Across("least", s.EVERYONE, held(noun, s.CANDIDATE))
        )
    ),
)
who.add(
    "who doesn't control a|an <noun>",
    lambda noun: s.Satisfies(s.Compare(held(noun, s.CANDIDATE), "=", s.ZERO)),
)
player.add("each other opponent", s.Only(s.OPPONENTS, s.Not(s.Among(THAT_PLAYER))))
who.add("with the most life or tied for most life", s.Satisfies(MOST_LIFE))


def _the_leader(measure: Amount) -> Ref:
    """Nobody is, if there is a tie."""
    others = s.Only(s.EVERYONE, s.Not(s.Among(s.CANDIDATE)))
    return s.Only(s.EVERYONE, s.Satisfies(more_than(measure, others)))


player.add("the player with the most life", _the_leader(LIFE))
player.add(
    "the player who has the most cards in hand",
    _the_leader(s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.HAND,)))),
)
player.add(
    "the player who controls the most <basic-noun>",
    lambda noun: _the_leader(held(noun, s.CANDIDATE)),
)

# What is attacked.
attacked = Phrase("attacked", "that player")
attacked.add("<player>", lambda player: player)
attacked.add(
    "that player|opponent or a planeswalker ( they control / that player controls )",
    s.Both(THAT_PLAYER, s.All(s.both(s.OfType(types.PLANESWALKER), s.ControlledBy(THAT_PLAYER)))),
)
attacked.add(
    "defending player or a planeswalker they control",
    s.Both(
        s.DefendingPlayer(s.THIS),
        s.All(s.both(s.OfType(types.PLANESWALKER), s.ControlledBy(s.DefendingPlayer(s.THIS)))),
    ),
)
player.add("you and those players", s.Both(s.YOU, THOSE_PLAYERS))
player.add(
    "you and each <some-players>",
    lambda others: s.Only(s.EVERYONE, s.Among(s.Both(s.YOU, others))),
    "you and each opponent who lost life this turn",
)
who.add("whose turn it is", s.Among(s.ActivePlayer()))


who.add("who controls more <basic-noun> than you do", _controls_more)
who.add(
    "who controls one or more of those permanents",
    s.Satisfies(
        s.Matches(
            Pronoun("those", s.ANYTHING, terms.BATTLEFIELD),
            s.both(s.InZone(terms.BATTLEFIELD), _THEIRS),
        )
    ),
)
player.add("each of your teammates", s.TEAMMATES)
recipient.add("a creature or player", s.Choice(s.Both(s.All(s.OfType(types.CREATURE)), s.EVERYONE)))


@who.rule(
    "who has at least <number> fewer <basic-noun> in their graveyard than you do",
    "who has at least two fewer creature cards in their graveyard than you do",
)
def _has_buried_fewer(lead: Amount, cards: Noun) -> Filter:
    theirs, yours = (
        s.Count(s.All(s.both(cards.filter, s.OwnedBy(owner)), (terms.GRAVEYARD,)))
        for owner in (s.CANDIDATE, s.YOU)
    )
    return s.Satisfies(s.Compare(s.Sum(theirs, lead), "<=", yours))


player.add("each player on your team", s.YOU)  # there are no teams of more than one
player.add("the opponent to your left", s.Neighbor(s.YOU, "left"))
player.add("the opponent to your right", s.Neighbor(s.YOU, "right"))
who.add(
    "who has at least <number> more cards in hand than you [do]",
    lambda more: s.Satisfies(
        s.Compare(
            s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.HAND,))),
            ">=",
            s.Sum(s.Count(s.All(s.OwnedBy(s.YOU), (terms.HAND,))), more),
        )
    ),
)
