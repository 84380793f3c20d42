"""Binding what is said of counters: their kind, their number, and what gets them."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Node
from manypaths.model.candidates import with_candidate
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, instruction
from manypaths.oracle.binding.names import by_name
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError

_FRAMES = (e.Seq, e.May, e.Do, e.Establish, d.About)


@instruction.register
def _for_kinds(effect: e.ForKinds, scope: Scope) -> Effect:
    holder = refer(effect.of, scope, passing=isinstance(effect.of, s.All))
    with scope.mentions.within(effect.effect):
        scope.mentions.repeat(by_name(holder.ref))
        body = bind(effect.effect, scope)
    return replace(effect, of=holder.ref, effect=body)


@instruction.register
def _repeat_counters(effect: e.RepeatCounters, scope: Scope) -> Effect:
    watches = [
        clause.draft.watch
        for clause in scope.mentions.clauses
        if isinstance(clause.draft, d.Whenever)
    ]
    events = watches[-1].patterns if watches else ()
    watched = [(event.kind, event.detail, event.per_unit) for event in events]
    if watched != [(terms.COUNTERS, "", False)]:
        raise UnreadableError("which counters are meant is in doubt")
    return replace(effect, onto=refer(effect.onto, scope, "permanent").ref)


def check_kinds(ability: Ability) -> None:
    if any(getattr(node, "kind", "") == e.THAT_KIND for node in tree.walk(ability, e.ForKinds)):
        raise UnreadableError('"that kind" has nothing to refer to')


@instruction.register
def _spell_enters(effect: d.Enters, scope: Scope) -> Effect:
    """The number is worked out now, for when the spell resolves."""
    on_stack = [mention.ref for mention in scope.mentions.seen if mention.zone == terms.STACK]
    if len(set(on_stack)) != 1 or (effect.subject == s.THIS) != (on_stack[0] == s.THIS):
        raise UnreadableError("what is to enter is not one spell")
    stock = effect.how
    if isinstance(stock, d.Where):
        stock = tree.substitute(stock.effect, s.X(), stock.x)
    if not isinstance(stock, e.EnterWith):
        raise UnreadableError("a spell is to enter in more than one way")
    number = e.Note("counters", bind(stock.amount, scope))
    entering = s.Pattern(terms.ENTER, s.Among(s.Related("become of", s.EACH)))
    how = a.Replacement(entering, replace(stock, amount=s.Result(number.name)), text=scope.text)
    return e.then(number, e.Establish(how, c.THIS_TURN, once=True, for_each=scope.use(on_stack[0])))


def first_verb(script: a.Script) -> Node | None:
    nodes = tree.walk(script)
    return next(
        (node for node in nodes if isinstance(node, Effect) and not isinstance(node, _FRAMES)), None
    )


def on_what_is_targeted(script: a.Script, patterns: tuple[s.Pattern, ...]) -> a.Script:
    """After "a spell that targets this creature", a counter put on "it" is not for the spell."""
    verb = first_verb(script)
    is_aimed = s.Matches(s.TargetsOf(s.CANDIDATE), s.ITSELF) in tree.walk(patterns)
    if is_aimed and isinstance(verb, e.PutCounters) and verb.on == d.IT:
        script = tree.substitute(script, verb, replace(verb, on=s.THIS))
    return script


def with_number_asked(script: a.Script, event: s.Pattern, condition: Condition) -> a.Script:
    """A script that begins with "that many" takes it from the intervening "if"."""
    primes = [node.number for node in tree.walk(condition) if isinstance(node, s.IsPrime)]
    if len(primes) == 1 and event.kind == terms.STEP:
        script = tree.substitute(script, d.Tallied(), primes[0])
    number = _number_asked(event, condition)
    if number is None or d.Tallied() not in tree.walk(first_verb(script)):
        return script
    if s.SUBJECT in tree.walk(number) and tree.contains(script, e.Establish):
        return script  # a later event has a subject of its own
    numbered: a.Script = tree.substitute(script, d.Tallied(), number)
    return numbered


def _number_asked(event: s.Pattern, condition: Condition) -> Amount | None:
    """Only if the event has no amount of its own."""
    if event.kind not in (terms.LEAVE, terms.STEP) or event.merge_subjects:
        return None
    if isinstance(condition, s.Matches) and isinstance(condition.filter, s.Satisfies):
        condition = with_candidate(condition.filter.condition, condition.ref)
    number = condition.left if isinstance(condition, s.Compare) and condition.op == ">=" else None
    if isinstance(number, s.Occurrences) and number.event.kind == terms.GAIN_LIFE:
        return s.EventTotal(number.event, number.span)
    is_deaths = isinstance(number, s.Occurrences) and number.event.kind == terms.LEAVE
    return (
        number
        if is_deaths
        or isinstance(number, s.CountersOn)
        or number == s.Stat("mana value", s.SUBJECT)
        else None
    )


ALL_OF_THEM = e.RemoveCounters(e.THAT_KIND, None, d.ELIDED)


def with_counters_asked(script: a.Script, condition: Condition) -> a.Script:
    """A script that begins by removing "all of them" means those of the intervening "if"."""
    piles = [node for node in tree.walk(condition) if isinstance(node, s.CountersOn)]
    if len(piles) != 1 or first_verb(script) != ALL_OF_THEM:
        return script
    holder = condition.ref if isinstance(condition, s.Matches) else piles[0].of
    named: a.Script = tree.substitute(
        script, ALL_OF_THEM, e.RemoveCounters(piles[0].kind, None, holder)
    )
    return named
