"""Instructions of every family of verbs."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Effect, Ref
from manypaths.model.mana import COLOR_WORDS
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import reading
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.drafts import SAME
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.statics.characteristics import Changes, protection_from
from manypaths.oracle.grammar.statics.predicates import losing
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.lexicon import of_every_family
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

action = of_every_family(Phrase("action", "draw a card"))


order = Phrase("order", "draw a card")
order.add("<action@>", lambda said: said[0] if begins_in(said[1], "plain") else None)
order.add("<resizing>", lambda effect: effect)

deed = Phrase("deed", "draws a card")
deed.include("casting-deed")
deed.add(
    "<action@>", lambda said: said[0] if begins_in(said[1], "third person") else None, deed.sample
)

# The same two forms, for verbs whose subject is an object.
object_verb = of_every_family(Phrase("object-verb", "gets +1/+1 until end of turn"))


_OF_CHOSEN = (e.Discard, e.Sacrifice, e.Tap, e.Move, e.Select)


def for_each(effect: Effect, number: Amount) -> Effect | None:
    """ "Draw a card for each ...": the verb's amount is multiplied."""
    if isinstance(effect, (e.CopySpell, e.Repeat)) and effect.times is not None:
        return replace(effect, times=times(effect.times, number))
    if isinstance(effect, _OF_CHOSEN) and isinstance(effect.what, s.Choice):
        low, high = (times(bound, number) for bound in (effect.what.low, effect.what.high))
        return replace(effect, what=replace(effect.what, low=low, high=high))
    if isinstance(effect, e.RemoveCounters) and effect.amount and effect.on == s.THIS:
        return replace(effect, amount=times(effect.amount, number))
    if isinstance(effect, e.Move) and isinstance(effect.what, s.Top) and effect.zone == terms.EXILE:
        return replace(effect, what=replace(effect.what, count=times(effect.what.count, number)))
    if isinstance(effect, e.ExtraTurn):
        return e.Repeat(number, effect)
    if isinstance(effect, e.Mill) and isinstance(effect.what, s.Top):
        return e.Mill(replace(effect.what, count=times(effect.what.count, number)))
    return None if isinstance(effect, (e.Seq, e.Do, e.AddMana)) else multiplied(effect, number)


action.add("<action> for each ( <countable> / <unit> )", for_each)
action.add("<action> <for-every>", for_each)
action.add(
    "<action> <times-over>",
    lambda effect, number: None if isinstance(effect, e.CopySpell) else e.Repeat(number, effect),
    prefer=FALLBACK,
)
object_verb.add("<timed>", lambda parts: e.Apply(SAME, *parts))

# Changes of which one is chosen as the effect begins, each with its label.
Options = tuple[tuple[Changes, str], ...]
options = Phrase("change-options", "gets +1/-1 or -1/+1")
options.add(
    "get(s) <boost@> or <boost@>",
    lambda *boosts: tuple(((c.ModifyPT(*boost),), text) for boost, text in boosts),
)
options.add(
    "gain(s) your choice of <granted-options>",
    lambda said: tuple(((c.Grant(abilities),), text) for abilities, text in said),
)
options.add(
    "has base power <number@> or base toughness <number@>",
    lambda power, toughness: (
        ((c.SetPT(power[0], None),), f"power {power[1]}"),
        ((c.SetPT(None, toughness[0]),), f"toughness {toughness[1]}"),
    ),
)
options.add(
    "become(s) [your choice of] <identity@> or <identity@>",
    lambda *said: said if all(text.startswith(("a ", "an ")) for _, text in said) else None,
    "becomes a Plains or an Island",
)
options.add(
    "lose(s) [your choice of] <keyword-names-or>",
    lambda names: tuple((losing((name,)), name) for name in names) if len(names) > 1 else None,
    "loses flying or trample",
)


@object_verb.rule("[<predicate> and] <change-options> [<duration>]")
def one_of(common: Changes | None, among: Options, lasts: c.Duration | None) -> Effect:
    effects = [e.Apply(SAME, (common or ()) + changes, lasts or c.ALWAYS) for changes, _ in among]
    return e.Either(tuple(label for _, label in among), tuple(effects))


granted_option = Phrase("granted-option", "flying")
granted_option.add("<granted@>", lambda said: said)
listing("granted-options", "granted-option", "or")
order.add("<play>", lambda cast: cast if cast.terms.kind != RuleKind.MAY_PLAY_LAND else None)


def _protection_of_choice(other: str | None, chooser: Ref, lasts: c.Duration) -> Effect:
    qualities = (*([other] if other else []), *COLOR_WORDS)
    options = [
        e.Apply(SAME, (c.Grant(reading.read_quoted(f"Protection from {quality}")),), lasts)
        for quality in qualities
    ]
    return e.Either(qualities, tuple(options), chooser)


object_verb.add(
    "gain(s) protection from [<guard@> or from] the color of <whose> choice <duration>",
    lambda guard, chooser, lasts: _protection_of_choice(guard and guard[1], chooser, lasts),
)


@object_verb.rule("gain(s) protection from the card type of your choice <duration>")
def _protection_from_a_type(lasts: c.Duration) -> Effect:
    among = tuple(((c.Grant(protection_from(test, word)),), word) for word, test in EACH_CARD_TYPE)
    choice: Effect = one_of(None, among, lasts)
    return choice
