"""What is attached to what: "Aura attached to a land", "enchanted by two or more Auras"."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Condition, Filter, Ref
from manypaths.oracle.drafts import Noun, Pronoun
from manypaths.oracle.grammar.nouns.kinds import ON_BATTLEFIELD, YOURS, narrowed
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.parsing.phrases import Phrase


def _permanents(noun: Noun) -> Ref | None:
    return noun.ref() if noun.zones == ON_BATTLEFIELD else None


hosts = Phrase("hosts", "a creature")
hosts.add("<object>", lambda host: host)
hosts.add("<player>", lambda player: player)
hosts.add("them", Pronoun("them or player"))
hosts.add("a|an <noun>", _permanents)
hosts.add("<noun>", lambda noun: _permanents(noun) if noun.plural else None, "creatures")


def _are_attached(counted: tuple[Noun, Test], host: Ref) -> Condition | None:
    attachments = _permanents(narrowed(counted[0], s.AttachedTo(host)))
    return None if attachments is None else s.Compare(s.Count(attachments), *counted[1])


def _bearing(counted: tuple[Noun, Test]) -> Filter | None:
    condition = _are_attached(counted, s.CANDIDATE)
    return None if condition is None else s.Satisfies(condition)


qualifier = Phrase("attachment-qualifier")
qualifier.add("attached to <hosts>", s.AttachedTo)
qualifier.add("enchanting <target>", s.AttachedTo)
qualifier.add("that was|were attached to <object>", s.AttachedTo)  # as that left (608.2h)
qualifier.add(
    "you controlled that was|were attached to <object>",
    lambda host: s.both(YOURS, s.AttachedTo(host)),
)

possession = Phrase("attachment-possession")
possession.add("<quantified> attached to it|them|him|her", _bearing)

being = Phrase("attachment-being")
being.add("attached to a|an <noun>", lambda noun: noun.ref() and s.AttachedTo(noun.ref()))
being.add(
    "enchanted by ( an aura / auras ) you control",
    s.Among(s.Related("host of", s.All(s.both(s.OfSubtype("Aura"), YOURS)))),
)
being.add("enchanted by <comparison> <basic-noun>", lambda test, noun: _bearing((noun, test)))

fact = Phrase("attachment-fact")
fact.add("<quantified> is|are attached to <hosts>", _are_attached)
fact.add(
    "a|an <noun> you controlled was attached to <object>",
    lambda noun, host: _are_attached((narrowed(noun, YOURS), (">=", s.ONE)), host),
)
_STILL_ATTACHED = s.both(s.InZone(terms.BATTLEFIELD), s.AttachedTo(Pronoun("second party")))
fact.add("<this> remains attached to it", lambda this: s.Matches(this, _STILL_ATTACHED))
fact.add(
    "that <type-word> is attached to it",
    lambda kind: s.Matches(Pronoun("that", kind.filter, terms.BATTLEFIELD), _STILL_ATTACHED),
)
