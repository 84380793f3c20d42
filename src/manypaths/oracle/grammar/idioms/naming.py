"""One-of-a-kind uses of a card name or a type that has been chosen."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import script_of
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.sentences.clauses import later
from manypaths.oracle.grammar.verbs.choosing import Slots
from manypaths.oracle.grammar.verbs.permanents import goad
from manypaths.oracle.parsing.phrases import Phrase, listing

statement = Phrase("naming-statement")


@statement.rule(
    "choose a land type and a basic land type . each land of the first chosen type becomes the"
    " second chosen type <duration>"
)
def _from_type_to_type(lasts: c.Duration) -> Effect:
    lands = s.Var("lands")
    of_the_first = s.All(s.both(s.OfType(types.LAND), s.OfChosenType()))
    return d.Ready(
        e.then(
            e.ChooseType("land"),
            e.Select(s.Bind(lands.name, of_the_first)),
            e.ChooseType("basic land"),
            e.Apply(lands, (c.Retype(replace_subtypes=True, chosen_subtype=True),), lasts),
        )
    )


statement.add(  # "that turn" is the one in which the delayed ability resolves
    "<moment> , <order> . <this> <predicates> until the end of that turn",
    lambda when, first, this, changes: later(
        when, e.then(first, e.Apply(this, changes, c.THIS_TURN))
    ),
)

kind_option = Phrase("kind-option", "artifact")
kind_option.add("<plain-noun@>", lambda said: (said[1], said[0].filter))
listing("kind-options", "kind-option", "or")


@statement.rule(
    "that player chooses <kind-options> . <group> phase out",
    "that player chooses artifact or non-Aura enchantment. All permanents of that type phase out",
)
def _one_kind_phases_out(kinds: Slots, group: Ref) -> Effect | None:
    if len(kinds) < 2 or s.OfChosenType() not in tree.walk(group):
        return None
    options = [e.PhaseOut(tree.substitute(group, s.OfChosenType(), test)) for _, test in kinds]
    return e.Either(tuple(label for label, _ in kinds), tuple(options), d.THAT_PLAYER, free=True)


@statement.rule(
    "<player> reveals cards from the top of their library until a card with that name is revealed ."
    " if it is , that player puts the rest of the revealed cards into their graveyard and puts the"
    " card with the chosen name on top of their library . otherwise , the player shuffles"
)
def _down_to_the_name(player: Ref) -> Effect:
    """That card is on top once the others have gone."""
    found, seen = s.Var("named card"), s.Var("revealed cards")
    burying = e.Move(s.Only(seen, s.Not(s.Among(found))), terms.GRAVEYARD)
    digging = e.Dig(s.Chose("name"), name=found.name, all_name=seen.name)
    return e.Do(
        player, d.Ready(e.then(digging, e.If(s.some(s.Count(found)), burying, e.Shuffle())))
    )


@statement.rule(
    "when you cast a|an <noun> for the first time this turn , <statement>",
    "when you cast a red spell for the first time this turn, draw a card",
)
def _on_the_first(spell: d.Noun, effect: Effect) -> Effect:
    casting = s.Pattern(terms.CAST, spell.filter, player=ME)
    watch = d.Watch((casting,), only_while=s.Compare(s.Occurrences(casting), "=", s.ONE))
    return e.Establish(d.Whenever(watch, None, script_of(effect)), c.THIS_TURN, once=True)


statement.add(
    "choose a|an <card-naming> , then goad all <head> with a name chosen for <this>",
    lambda among, noun, _: e.then(
        e.ChooseName(among, joins=True), goad(s.All(s.both(noun.filter, s.Chose("name"))))
    ),
)
