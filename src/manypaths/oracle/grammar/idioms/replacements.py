"""One-of-a-kind replacement effects."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.grammar.triggers.parties import damage_pattern
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase

replacement = Phrase("idiomatic-replacement")
replacement.add(
    "if <source> would deal an amount of <damage> less than <amount> to <harmed> ,"
    " that source deals damage equal to <amount> instead .",
    lambda by, kind, least, to, new: Replacement(
        damage_pattern(kind, subject=by, other=to),
        e.SetAmount(new),
        s.Compare(s.ThatMuch(), "<", least),
    ),
)
replacement.add(
    "as <this> enters , you may have it become a copy of any <noun> <duration> [<exceptions>] .",
    lambda _, noun, lasts, changes: (
        noun.ref()
        and a.Replacement(
            s.Pattern(terms.ENTER, s.ITSELF),
            e.May(
                s.YOU,
                e.EnterAsCopy(s.Choice(noun.ref()), changes or (), lasts),
                text="have it become a copy",
            ),
            copies=True,
        )
    ),
    prefer=SET_PHRASE,
)
_FEUDING = s.ControlledBy(s.ChosenPlayer())
replacement.add(
    "if a source controlled by one of the chosen players would deal damage to the other chosen"
    " player or a permanent that player controls , that source deals double that damage to that"
    " player or permanent instead .",
    a.Replacement(
        s.Pattern(terms.DAMAGE, _FEUDING, _FEUDING),
        e.SetAmount(s.Product(s.Const(2), s.ThatMuch())),
        s.Unless(s.Matches(s.OTHER, s.ControlledBy(s.ControllerOf(s.SUBJECT)))),
    ),
)


@replacement.rule(
    "if you would draw a card during your draw step , instead you may skip that draw . if you do ,"
    " until your next turn , you can't be attacked except by creatures with <keyword-name> and/or"
    " <keyword-name> ."
)
def _shelter(*keywords: str) -> Replacement:
    others = s.Not(s.Or(tuple(map(s.HasKeyword, keywords))))
    safety = cant(terms.ATTACK, "other", subject=others)
    return Replacement(
        s.Pattern(terms.DRAW, player=s.Among(s.YOU)),
        e.Apply(s.YOU, safety, c.Duration(c.YOUR_NEXT_TURN)),
        s.AllOf((YOUR_TURN, s.During((terms.DRAW_STEP,)))),
        instead=True,
        optional=True,
    )
