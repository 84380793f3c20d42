"""One-of-a-kind things to do with cards that are revealed or fetched from a library."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS, measured
from manypaths.oracle.grammar.nouns.properties import held
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.clauses import later
from manypaths.oracle.grammar.values.timing import Moment
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE, one_of_each
from manypaths.oracle.grammar.verbs.libraries import Wanted, search
from manypaths.oracle.parsing.phrases import Phrase

sentence = Phrase("revealing-sentence")
paragraph = Phrase("revealing-paragraph")
_SEEN, _FOUND = s.Var("seen"), s.Var("found")


def _reveal_top(count: Amount) -> Effect:
    return e.Show(s.Bind(_SEEN.name, s.Top(count, s.ACTOR)), True)


def _entering(cards: Ref, controller: Ref = s.ACTOR, tapped: bool = False) -> Effect:
    return e.Move(cards, terms.BATTLEFIELD, controller=controller, tapped=tapped)


_LEFT = s.Rest(_SEEN, terms.LIBRARY)
_TO_THE_BOTTOM = e.Move(_LEFT, terms.LIBRARY, "bottom", random_order=True)


@sentence.rule(
    "that player chooses target player who controls more <basic-noun> than they do and is their"
    " opponent ."
)
def _choose_a_leader(noun: d.Noun) -> Effect:
    """It is the event's player who chooses."""
    ahead = s.Satisfies(s.Compare(held(noun, s.CANDIDATE), ">", held(noun, s.PLAYER)))
    return e.Select(s.Target(ahead, (terms.PLAYERS,), chooser=s.PLAYER))


@paragraph.rule(
    "<player> reveals the top <number> cards of their library , may put a creature card from among"
    " them onto the battlefield , then puts the rest into their graveyard . you do the same with"
    " the top <number> cards of your library . if two creatures are put onto the battlefield this"
    " way , those creatures fight each other ."
)
def _champions_fight(player: Ref, their_count: Amount, your_count: Amount) -> Effect:
    def picking(count: Amount, champion: s.Var) -> Effect:
        choice = s.Choice(s.Only(_LEFT, CREATURE), s.ZERO, name=champion.name)
        return e.then(_reveal_top(count), _entering(choice), e.Move(_LEFT, terms.GRAVEYARD))

    theirs, yours = s.Var("their creature"), s.Var("your creature")
    steps = (e.Do(d.SAME, picking(their_count, theirs)), picking(your_count, yours))
    return d.About(player, d.Ready(e.then(*steps, e.Fight(theirs, yours))))


@paragraph.rule(
    "reveal cards from the top of your library until you reveal a nonland card . put the revealed"
    " cards on the bottom of your library in a random order . when you reveal a nonland card this"
    " way , <this> deals damage equal to that card 's mana value to <target> .",
    prefer=SET_PHRASE,
)
def _blast_by_the_find(source: Ref, target: Ref) -> Effect:
    value = s.Result("value")
    dig = e.Dig(s.Not(s.OfType(types.LAND)), name=_FOUND.name, all_name=_SEEN.name)
    steps = e.then(dig, e.Note(value.name, s.Stat("mana value", _FOUND)), _TO_THE_BOTTOM)
    blast = a.script_of(e.Damage(source, (e.Hit(value, target),)))
    reflex = e.Reflex(d.Whenever(d.Watch(()), None, blast))
    return e.then(d.Ready(steps), e.If(s.some(s.Count(_FOUND)), reflex))


@sentence.rule(
    "for each card type among <involved> , you may put a card of that type from among the revealed"
    " cards into your hand ."
)
def _one_for_each_type_seen(spells: Ref) -> Effect:
    slots = tuple(
        (word, s.both(test, s.Satisfies(s.Matches(spells, test)))) for word, test in EACH_CARD_TYPE
    )
    chosen = replace(one_of_each(slots, s.Rest(d.THEM), True), name=_FOUND.name)
    return e.then(chosen, e.Move(_FOUND, terms.HAND))


@paragraph.rule(
    "each player chooses a card name . then each player reveals the top card of their library . if"
    " the card a player revealed has the name they chose , that player puts it into their hand . if"
    " it doesn't , that player puts it on the bottom of their library ."
)
def _everyone_guesses() -> Effect:
    """Whether a guess is right is settled as it is made, and shown to nobody until the reveal."""
    top = s.Top(s.ONE, s.ACTOR)
    named = e.Select(s.Bind(_FOUND.name, s.Only(top, s.Chose("name"))))
    steps = (
        e.then(e.ChooseName(s.ANYTHING), named),
        _reveal_top(s.ONE),
        e.Move(_FOUND, terms.HAND),
        e.Move(_LEFT, terms.LIBRARY, "bottom"),
    )
    return d.Ready(e.then(*[e.Do(s.EVERYONE, step) for step in steps]))


@paragraph.rule(
    "each player shuffles all creatures they own into their library . each player who shuffled a"
    " nontoken creature into their library this way reveals cards from the top of their library"
    " until they reveal a creature card , then puts that card onto the battlefield and the rest on"
    " the bottom of their library in a random order ."
)
def _everyone_starts_over() -> Effect:
    owners, gone = s.Var("owners"), s.Var("shuffled")
    cards = s.Only(gone, s.both(s.Not(s.Is("token")), s.MovedTo(terms.LIBRARY)))
    own = s.All(s.both(CREATURE, s.OwnedBy(s.ACTOR)))
    dig = e.Dig(CREATURE, name=_FOUND.name, all_name=_SEEN.name)
    shuffling = e.Move(own, terms.LIBRARY, "shuffled", own_library=True)
    steps = e.then(
        e.Do(s.EVERYONE, e.Tally(shuffling, gone.name)),
        e.Select(s.Bind(owners.name, s.OwnerOf(cards))),
        *[e.Do(owners, step) for step in (dig, _entering(_FOUND), _TO_THE_BOTTOM)],
    )
    return d.Ready(steps)


@paragraph.rule(
    "<player> reveals cards from the top of their library until an artifact card or x cards are"
    " revealed , whichever comes first . if an artifact card is revealed this way , put it onto the"
    " battlefield under your control and sacrifice <this> . put the rest of the revealed cards into"
    " that player 's graveyard ."
)
def _dig_so_far(player: Ref, this: Ref) -> Effect:
    artifact = s.OfType(types.ARTIFACT)
    within_reach = s.Top(s.X(), d.SAME)
    dig = e.Do(d.SAME, e.Dig(artifact, name=_FOUND.name, all_name=_SEEN.name))
    taking = e.then(dig, _entering(_FOUND, s.YOU), e.Sacrifice(this))
    either = e.If(s.Matches(within_reach, artifact), taking, e.Do(d.SAME, _reveal_top(s.X())))
    return d.About(player, d.Ready(e.then(either, e.Move(_LEFT, terms.GRAVEYARD))))


@paragraph.rule(
    "search your library for <sought-list> and reveal them . put one of them onto the battlefield"
    " tapped under an opponent 's control if <condition> . put two of them onto the battlefield"
    " tapped under your control and the rest into your hand . then shuffle ."
)
def _one_for_an_opponent(wanted: Wanted, condition: Condition) -> Effect:
    left, two = s.Rest(d.SAME, terms.LIBRARY), s.Const(2)
    gift = e.then(
        e.ChoosePlayer(s.Choice(s.OPPONENTS)), _entering(s.Choice(left), s.ChosenPlayer(), True)
    )
    kept = e.then(_entering(s.Choice(left, two, two), s.YOU, True), e.Move(left, terms.HAND))
    sharing = e.then(d.Ready(e.Show(d.SAME, True)), e.If(condition, d.Ready(gift)), d.Ready(kept))
    return e.then(search(s.ACTOR, (terms.LIBRARY,), wanted), d.About(d.THEM, sharing), e.Shuffle())


@paragraph.rule(
    "search that player 's library for a card , then that player chooses a card name . if you"
    " searched for a creature card that doesn't have that name , you may put it onto the"
    " battlefield under your control . then that player shuffles ."
)
def _unless_guessed() -> Effect:
    anything = s.Choice(s.All(s.OwnedBy(d.SAME), (terms.LIBRARY,)))
    is_unguessed = s.Matches(_FOUND, s.both(CREATURE, s.Not(s.Chose("name"))))
    steps = e.then(
        e.Search((terms.LIBRARY,), (anything,), True, _FOUND.name, d.SAME),
        e.Do(d.SAME, e.ChooseName(s.ANYTHING)),
        e.If(is_unguessed, e.May(s.YOU, _entering(_FOUND), text="put it onto the battlefield")),
        e.Do(d.SAME, e.Shuffle()),
    )
    return d.About(d.THAT_PLAYER, d.Ready(steps))


@sentence.rule(
    "each player who controls fewer lands than the player who controls the most lands searches"
    " their library for a number of <noun> less than or equal to the difference , <deeds> ."
)
def _everyone_catches_up(cards: d.Noun, afterwards: Effect) -> Effect:
    lands = d.Noun(s.OfType(types.LAND), (terms.BATTLEFIELD,))
    most = s.Across("greatest", s.EVERYONE, held(lands, s.CANDIDATE))
    behind = s.Only(s.EVERYONE, measured(held(lands, s.CANDIDATE), ("<", most)))
    wanted = ((cards.filter, (s.ZERO, s.Difference(most, held(lands, s.ACTOR))), None),)
    return e.Do(behind, e.then(search(s.ACTOR, (terms.LIBRARY,), wanted), afterwards))


@paragraph.rule(
    "search your library for a nonland card and reveal it . each opponent who cast a spell this"
    " turn with the same name as that card loses <number> life . then shuffle ."
)
def _punish_its_casters(life: Amount) -> Effect:
    nonland = s.All(s.both(s.Not(s.OfType(types.LAND)), s.OwnedBy(s.YOU)), (terms.LIBRARY,))
    casters = s.Involved(s.Pattern(terms.CAST, s.SharesName(_FOUND)), "player")
    steps = e.then(
        e.Search((terms.LIBRARY,), (s.Choice(nonland),), name=_FOUND.name),
        e.Show(_FOUND, True),
        e.Do(s.Only(s.OPPONENTS, s.Among(casters)), e.LoseLife(life)),
        e.Shuffle(),
    )
    return d.Ready(steps)


@paragraph.rule(
    "that player reveals the top card of their library . if that card is a land card , destroy that"
    " creature . otherwise , it gets <boost> until end of turn .",
    prefer=SET_PHRASE,
)
def _doomed_or_boosted(boost: tuple[Amount, Amount]) -> Effect:
    boosted = d.Ready(e.Apply(d.SAME, (c.ModifyPT(*boost),), c.THIS_TURN))
    fate = e.If(s.Matches(_SEEN, s.OfType(types.LAND)), d.Ready(e.Destroy(d.SAME)), boosted)
    creature = d.Pronoun("that", CREATURE, terms.BATTLEFIELD)
    return e.then(e.Do(d.THAT_PLAYER, d.Ready(_reveal_top(s.ONE))), d.About(creature, fate))


@sentence.rule(
    "<duration> , <this> 's base power becomes twice that card 's power and its base toughness"
    " becomes twice that card 's toughness ."
)
def _twice_its_size(lasts: c.Duration, this: Ref) -> Effect:
    card = d.Pronoun("that", zone="card")
    size = [s.Product(s.Const(2), s.Stat(stat, card)) for stat in ("power", "toughness")]
    return e.Apply(this, (c.SetPT(size[0], size[1]),), lasts)


@sentence.rule(
    "if it's a creature card , <this> gets <boost> until end of turn , where x is the exiled"
    " creature card 's power and y is its toughness .",
    "If it's a creature card, this creature gets +X/+Y until end of turn, where X is the exiled"
    " creature card's power and Y is its toughness.",
)
def _boosted_by_its_size(this: Ref, boost: tuple[Amount, Amount]) -> Effect | None:
    size = c.ModifyPT(
        s.AtLeastZero(s.Stat("power", d.SAME)), s.AtLeastZero(s.Stat("toughness", d.SAME))
    )
    boosted = e.If(s.Matches(d.SAME, CREATURE), e.Apply(this, (size,), c.THIS_TURN))
    return d.About(d.IT, d.Ready(boosted)) if boost == (s.X(), d.Y()) else None


@sentence.rule(
    "put <this> and <target> on top of their owners ' libraries , then those players shuffle their"
    " libraries ."
)
def _both_shuffled_away(this: Ref, target: Ref) -> Effect:
    owners = s.Var("owners")
    both = s.Only(s.Both(this, d.SAME), s.InZone(terms.BATTLEFIELD))
    steps = e.then(
        e.Select(s.Bind(owners.name, s.Only(s.EVERYONE, s.Among(s.OwnerOf(s.Both(this, d.SAME)))))),
        e.Move(both, terms.LIBRARY, "top"),
        e.Do(owners, e.Shuffle()),
    )
    return d.About(target, d.Ready(steps))


@paragraph.rule(
    "exile all creatures you control . <moment> , reveal cards from the top of your library until"
    " you reveal that many creature cards , put all creature cards revealed this way onto the"
    " battlefield , then shuffle the rest of the revealed cards into your library .",
    prefer=SET_PHRASE,
)
def _replaced_later(when: Moment) -> Effect:
    lost = s.Result("creatures exiled")
    exile = e.Tally(e.Move(s.All(s.both(CREATURE, YOURS)), terms.EXILE), lost.name)
    dig = e.Dig(CREATURE, lost, name=_FOUND.name, all_name=_SEEN.name)
    return e.then(d.Ready(exile), later(when, d.Ready(e.then(dig, _entering(_FOUND), e.Shuffle()))))


@paragraph.rule(
    "search your library for an aura card that could enchant it . if <this> is still on the"
    " battlefield , put that aura card onto the battlefield attached to it . otherwise , reveal the"
    " aura card and put it into your hand . then shuffle ."
)
def _fetch_its_aura(this: Ref) -> Effect:
    """If it has left, the Aura is one that could enchant it as it last was."""
    auras = s.Only(s.Related("able to enchant", this), s.OwnedBy(s.YOU))
    fate = e.If(
        s.Matches(this, s.InZone(terms.BATTLEFIELD)),
        e.Move(_FOUND, terms.BATTLEFIELD, controller=s.YOU, attached_to=this),
        e.then(e.Show(_FOUND, True), e.Move(_FOUND, terms.HAND)),
    )
    finding = e.Search((terms.LIBRARY,), (s.Choice(auras),), name=_FOUND.name)
    return d.Ready(e.then(finding, fate, e.Shuffle()))
