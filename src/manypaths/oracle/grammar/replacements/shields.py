"""Making an ability, or an instruction that sets one up, of what is done about some damage."""

from dataclasses import dataclass, replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, Static
from manypaths.model.base import Ability, Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.replacements.damage_events import Harm
from manypaths.oracle.grammar.replacements.damage_parties import named_by
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase

_STAND_IN = s.Var("substitute")
# A spell that is chosen is the same source as the permanent that it becomes (609.7a).
_EACH_SOURCE = s.Among(s.Both(s.EACH, s.Related("become of", s.EACH)))


@dataclass(frozen=True)
class Shield:
    """It is for all such damage, for the next so much (615.7), or `once` (615.8)."""

    harm: Harm
    effect: Effect
    size: Amount | None = None
    once: bool = False
    instead: bool = False
    optional: bool = False
    divided: bool = False  # its size is divided among its targets

    def ability(self) -> Replacement:
        return Replacement(
            replace(self.harm.pattern(), merge_others=self.once),
            self.effect,
            self.harm.condition,
            self.instead,
            prevents=tree.contains(self.effect, e.Prevent),
            optional=self.optional,
        )

    def between(self, by: Filter | None, to: Filter | None) -> "Shield":
        return replace(self, harm=replace(self.harm, by=by, to=to, both_ways=False))

    def each_way(self, party: Filter | None) -> tuple["Shield", "Shield"]:
        return self.between(None, party), self.between(party, None)


def _as_static(shield: Shield) -> Replacement | tuple[Replacement, ...] | None:
    harm = shield.harm
    if harm.lasts or shield.once or shield.size or tree.contains(harm.by, s.Sources):
        return None
    if harm.both_ways:
        return tuple(half.ability() for half in shield.each_way(harm.to))
    return shield.ability()


def _particular(party: Filter | None) -> Ref | None:
    """Such an object is fixed as the effect is set up. A description is tested later (611.2c)."""
    ref = named_by(party)
    return None if isinstance(ref, (s.All, s.Both, s.You, s.Everyone, s.Opponents)) else ref


def _is_named_permanent(ref: Ref) -> bool:
    return isinstance(ref, d.Pronoun) and (ref.word, ref.zone) == ("that", terms.BATTLEFIELD)


def _for_each(shield: Shield) -> tuple[Shield, Ref | None]:
    """The party for each of which there is a shield, which knows it as `EACH`."""
    by, to = shield.harm.by, shield.harm.to
    source = _particular(by)
    recipient = named_by(to) if shield.size else _particular(to)  # 615.11
    if isinstance(source, s.Choice) and isinstance(source.among, s.Sources):
        return shield.between(s.both(_EACH_SOURCE, source.among.filter), to), source  # 609.7b
    if recipient is not None and (source is None or shield.harm.recipient_first):
        return shield.between(by, s.Among(s.EACH)), recipient
    if source is None or _is_named_permanent(source):
        return shield, None
    may_be_spell = isinstance(source, d.Pronoun) or terms.STACK in getattr(source, "zones", ())
    return shield.between(_EACH_SOURCE if may_be_spell else s.Among(s.EACH), to), source


def _established(shield: Shield) -> Effect:
    """A color, and a stand-in that might be another one later, are settled first."""
    harm, effect = shield.harm, shield.effect
    assert harm.lasts is not None
    if harm.by == s.OfColor(d.YOUR_CHOICE):
        of_that_color = shield.between(s.OfColor(s.ChosenColor()), harm.to)
        return e.then(e.ChooseColor(s.Fixed(ALL_COLORS)), _established(of_that_color))
    if isinstance(effect, e.Deflect) and isinstance(effect.to, d.Pronoun):
        naming = d.About(effect.to, d.Ready(e.Select(s.Bind(_STAND_IN.name, d.SAME))))
        return e.then(naming, _established(replace(shield, effect=e.Deflect(_STAND_IN))))
    shield, party = _for_each(shield)
    return e.Establish(
        shield.ability(), harm.lasts, shield.once, shield.size, party, divided=shield.divided
    )


def _as_instruction(shield: Shield) -> Effect | None:
    harm = shield.harm
    if harm.lasts is None:
        return None
    if not harm.both_ways:
        return _established(shield)
    party = _particular(harm.to)
    halves = e.then(*map(_established, shield.each_way(s.Among(d.SAME) if party else harm.to)))
    return halves if party is None else d.About(party, halves)


shield = Phrase("shield", "prevent all damage that would be dealt")
shield.include("damage-shield", "prevention-shield")

replacement = Phrase("damage-replacement")
replacement.add("<shield> .", _as_static)
replacement.add(
    "during your turn , <shield> .",
    lambda shield: _as_static(replace(shield, harm=shield.harm.provided(YOUR_TURN))),
)


@replacement.rule(
    "<static> . otherwise , <shield> .",
    "This creature has flying during your turn. Otherwise, prevent all damage that would be dealt.",
)
def _otherwise(static: Static, shield: Shield) -> tuple[Ability, ...] | None:
    if static.condition is None or static.affects not in (s.THIS, s.Host()):
        return None
    holds = tree.substitute(static.condition, d.IT, static.affects)
    ability = _as_static(replace(shield, harm=shield.harm.provided(s.Unless(holds))))
    return (static, ability) if isinstance(ability, Replacement) else None


Phrase("prevention", "prevent all damage that would be dealt this turn").add(
    "<shield>", _as_instruction, "prevent all damage that would be dealt this turn"
)

statement = Phrase("damage-statement")


@statement.rule("<duration> , <shield>")
def _for_a_time(lasts: c.Duration, shield: Shield) -> Effect | None:
    harm = shield.harm.lasting(lasts)
    return None if harm is None else _as_instruction(replace(shield, harm=harm))
