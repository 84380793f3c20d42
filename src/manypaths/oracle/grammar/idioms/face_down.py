"""One-of-a-kind instructions about face-down cards (406.3, 708)."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.keywords.defining import at_next
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase

_OWN_PERMANENT_CARD = s.both(s.OfType(types.PERMANENT), s.OwnedBy(s.ACTOR))

paragraph = Phrase("face-down-paragraph")


@paragraph.rule(
    "turn the exiled card face up . if it's <being> , <simple-clause> .", prefer=SET_PHRASE
)
def _turn_up_and_test(test: Filter, effect: Effect) -> Effect:
    """If several were exiled, "it" is those of them that pass (607.3)."""
    passing = s.Only(s.Exiled(), test)
    for pronoun in (d.IT, d.Pronoun("its")):
        effect = tree.substitute(effect, pronoun, passing)
    return e.then(e.TurnFaceUp(s.Exiled()), e.If(s.Matches(s.Exiled(), test), effect))


@paragraph.rule(
    "you may put the exiled card onto the battlefield if it's <being> . if you don't put it onto"
    " the battlefield , put it into its owner 's hand .",
    prefer=SET_PHRASE,
)
def _onto_the_battlefield_or_to_hand(test: Filter) -> Effect:
    bring = e.Move(s.Only(s.Exiled(), test), terms.BATTLEFIELD, controller=s.YOU)
    option = e.May(s.YOU, bring, text="put the exiled card onto the battlefield")
    return e.then(e.If(s.Matches(s.Exiled(), test), option), e.Move(s.Exiled(), terms.HAND))


paragraph.add(
    "each player turns face up all cards they own exiled with <this> , then puts all permanent"
    " cards among them onto the battlefield .",
    lambda _: e.then(
        e.TurnFaceUp(s.Exiled()),
        e.Do(s.EVERYONE, e.Move(s.Only(s.Exiled(), _OWN_PERMANENT_CARD), terms.BATTLEFIELD)),
    ),
)


@paragraph.rule(
    "each player exiles all cards from their hand face down and <deed> . at the beginning of the"
    " next end step , each player discards their hand and returns to their hand each card they"
    " exiled this way .",
    prefer=SET_PHRASE,
)
def _set_hands_aside(meanwhile: Effect) -> Effect:
    hands = s.Var("hands")
    exile = e.Move(
        s.Bind(hands.name, s.All(s.ANYTHING, (terms.HAND,))), terms.EXILE, face_down="exile"
    )
    discard = e.Do(s.EVERYONE, e.Discard(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,))))
    restore = at_next(
        terms.END_STEP,
        e.then(discard, e.Move(hands, terms.HAND)),
        "Each player discards their hand, and takes back the cards that they exiled.",
    )
    return e.then(d.Ready(exile), e.Do(s.EVERYONE, meanwhile), d.Ready(restore))


@paragraph.rule(
    "return it to the battlefield face down under its owner 's control if it's <being> , then turn"
    " it face up ."
)
def _return_and_turn_up(test: Filter) -> Effect:
    """It is the card that is tested, and not the face-down permanent that it was."""
    back = e.Move(s.SUBJECT, terms.BATTLEFIELD, face_down="effect")
    is_fit = s.Matches(s.Related("cards of", s.SUBJECT), test)
    return d.Ready(e.If(is_fit, e.then(back, e.TurnFaceUp(s.SUBJECT))))
