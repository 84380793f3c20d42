"""What "that many", "that much" and "this way" refer to: an earlier instruction, or the event."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree, types
from manypaths.model.base import Amount, Effect
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, instruction
from manypaths.oracle.binding.mentions import EITHER, Mention
from manypaths.oracle.binding.names import by_name
from manypaths.oracle.binding.participles import TO_GRAVEYARD, destination_of, participle
from manypaths.oracle.binding.scope import Scope, Tallying
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.parsing.parser import UnreadableError


@bind.register
def _tallied_instruction(draft: Effect, scope: Scope) -> Effect:
    """Bind an instruction, and tally it if later text comes back to it."""
    effect = instruction(draft, scope)
    if not participle(draft):
        return effect
    name, verbs = scope.names.new("tally"), [participle(draft)]
    if isinstance(draft, (e.Move, *TO_GRAVEYARD)):
        verbs.append("put")
    if isinstance(draft, (e.Sacrifice, e.Discard)) and isinstance(draft.what, s.Choice):
        verbs.append("given up")
    what = getattr(effect, "what", None)
    single = what is not None and any(
        mention.ref == by_name(what) and not mention.plural for mention in scope.mentions.seen
    )
    tallying = Tallying(name, tuple(verbs), effect, destination_of(draft), not single)
    scope.tallies = [*scope.tallies, tallying]
    is_wanted = scope.names.is_wanted(name) and not isinstance(draft, e.RollDie)
    return e.Tally(effect, name) if is_wanted else effect


def this_way(ref: d.ThisWay, scope: Scope) -> Mention:
    paid = scope.setting.paid
    if paid is not None and paid.verb == ref.verb and not scope.tallies:
        return paid
    tallying = _tallying(ref.verb, scope)
    return Mention(s.Var(tallying.name, pooled=not ref.own), tallying.zone or EITHER, plural=True)


@bind.register
def _that_much(amount: d.Tallied, scope: Scope) -> Amount:
    of_event = _amount_of_event(amount.verb, scope)
    if of_event is not None:
        return of_event
    tallying = _tallying(amount.verb, scope)
    if isinstance(tallying.instruction, e.RollDie):
        return s.ThatMuch()
    if not amount.verb and not tallying.varies:
        raise UnreadableError('"that much" has nothing to refer to')
    name, pooled = tallying.name, bool(amount.verb)
    said = {part for node in tree.walk(tallying.instruction) for part in conjuncts(node)}
    is_general = amount.filter in (s.ANYTHING, s.OfType(types.PERMANENT))
    if is_general or set(conjuncts(amount.filter)) <= said:
        return s.Result(name, pooled)
    return s.Count(s.Only(s.Var(name, pooled), bind(amount.filter, scope)))


def _amount_of_event(verb: str, scope: Scope) -> Amount | None:
    """The amount of the event that the ability watches, if that is what is meant."""
    if verb == "event life":
        if scope.event_amount != "life":
            raise UnreadableError("no life has been gained or lost to speak of")
        return s.ThatMuch()
    if verb != "event damage" and (verb or not scope.event_amount):
        return None
    if verb and scope.event_amount != "damage":
        raise UnreadableError('"that damage" has nothing to refer to')
    if not scope.tallies or _is_fixed_or_echo(scope.tallies[-1].instruction):
        return s.Count(s.SUBJECT) if scope.event_amount == "objects" else s.ThatMuch()
    if verb or scope.event_amount != "objects":
        raise UnreadableError('"that much" could mean two things')
    return None


def _tallying(verb: str, scope: Scope) -> Tallying:
    """With no verb, the last instruction whose amount is not simply printed."""
    fitting = [tally for tally in scope.tallies if not verb or verb in tally.verbs]
    if not fitting:
        raise UnreadableError("an amount has nothing to refer to")
    varying = [tally for tally in fitting if verb or not _is_fixed_or_echo(tally.instruction)]
    meant = (varying or fitting)[-1]
    scope.names.used.append(meant.name)
    return meant


def _is_fixed_or_echo(effect: Effect) -> bool:
    """Whether an instruction's own amount is a plain number, or itself just "that much"."""
    effect = tree.substitute(effect, s.Count(s.SUBJECT), s.ThatMuch())
    choices = [node for node in tree.walk(effect) if isinstance(node, s.Choice)]
    if any(choice.low != choice.high for choice in choices):
        return False
    if isinstance(effect, e.RemoveCounters) and (effect.up_to or not effect.amount):
        return False
    varying = (e.Vary, e.Dig, s.Count, s.Stat, s.X, s.Product, s.Sum, s.CountersOn)
    if choices:
        return not tree.contains(effect, varying, s.Choice)
    return not tree.contains(effect, (*varying, s.All))
