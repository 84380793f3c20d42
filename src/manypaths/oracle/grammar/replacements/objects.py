"""What happens in place of a permanent's being destroyed, or doing a keyword action."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.model.base import Condition, Effect, Filter
from manypaths.model.replaceable import would
from manypaths.oracle.grammar.sentences.paragraphs import Paragraph
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.verbs.events import undergone
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event
from manypaths.oracle.parsing.phrases import Phrase

replacement = Phrase("object-replacement")


@replacement.rule(
    "if <permanent> would <object-event@> , instead <paragraph>",
    "If a creature would explore, instead draw a card.",
)
def _instead(party: Party, said: tuple[Event, str], effect: Effect) -> Replacement | None:
    """Zone changes and damage have wordings of their own, which change the event."""
    event, text = said
    patterns = undergone(event, party) or ()
    if len(patterns) != 1 or event.only_while or party.merged or not begins_in(text, "plain"):
        return None
    proposed = would(patterns[0])
    if proposed is None or proposed.kind not in (terms.DESTROY, terms.DEED) or proposed.other:
        return None
    return Replacement(proposed, effect, instead=True)


def _in_place_of_untapping(party: Filter, when: Condition, sentences: Paragraph) -> Replacement:
    condition = s.AllOf((s.During((terms.UNTAP_STEP,)), when))
    return Replacement(s.Pattern(terms.UNTAP, party), sentences.effect(), condition, instead=True)


replacement.add(
    "if <this> would untap during your untap step , <sentences-instead>",
    lambda _, sentences: _in_place_of_untapping(s.ITSELF, YOUR_TURN, sentences),
)
replacement.add(
    "if <permanent> would untap during its controller 's untap step , <sentences-instead>",
    lambda party, sentences: _in_place_of_untapping(
        party.filter, s.Matches(s.SUBJECT, s.ControlledBy(s.ActivePlayer())), sentences
    ),
)
