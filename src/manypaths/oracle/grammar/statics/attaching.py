"""What can't be attached to what (301.5, 303.4)."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Static
from manypaths.model.base import Filter
from manypaths.oracle.grammar.statics.characteristics import Changes
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.parsing.phrases import Phrase


def _cant_bear(attachment: Filter) -> Changes:
    return cant(terms.DEED, "other", subject=attachment, detail=terms.ATTACHES)


predicate = Phrase("attaching-predicate")
predicate.add("can't be enchanted", _cant_bear(s.OfSubtype("Aura")))
predicate.add(
    "can't be enchanted by other auras", _cant_bear(s.both(s.OfSubtype("Aura"), s.Not(s.ITSELF)))
)
predicate.add("can't be equipped", _cant_bear(s.OfSubtype("Equipment")))

static_effect = Phrase("attaching-static-effect")
static_effect.add(
    "<this> can be attached only to a|an <noun>",
    lambda this, host: Static(
        this, cant(terms.DEED, other=s.Not(host.filter), detail=terms.ATTACHES)
    ),
)
