"""Attaching and unattaching (701.3)."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree, types
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import CREATURE, either
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed

verbs = Verbs("attaching")

_ITS_HOST = s.Related("host of", d.SAME)


def _all_to_one(choice: s.Choice) -> Effect:
    """Only what could bear them all can be chosen (608.2d)."""
    hosts = s.Var("hosts")
    fitting = s.Only(hosts, s.Among(s.Related("enchantable by", s.EACH)))
    return d.Ready(
        e.then(
            e.Select(s.Bind(hosts.name, choice.among)),
            e.ForEach(d.SAME, e.Select(s.Bind(hosts.name, fitting)), s.EACH.name),
            e.Attach(d.SAME, s.Choice(hosts, name="host")),
        )
    )


def _attach(what: Ref, host: Ref) -> Effect | None:
    """ "Another" is than the one that it is attached to."""
    if isinstance(host, s.Choice) and d.ANOTHER in tree.walk(host):
        is_one = what == d.IT or (isinstance(what, s.Target) and what.high == s.ONE)
        elsewhere = tree.substitute(host, d.ANOTHER, s.Not(s.Among(_ITS_HOST)))
        if kinds := [node.parts for node in tree.walk(what) if isinstance(node, s.Or)]:
            alike = [s.both(kind, s.Satisfies(s.Matches(_ITS_HOST, kind))) for kind in kinds[0]]
            elsewhere = tree.substitute(elsewhere, s.OfChosenType(), either(alike))  # "that type"
        return d.About(what, e.Attach(d.SAME, elsewhere) if is_one else _all_to_one(elsewhere))
    if isinstance(what, s.All) and host == d.IT:  # which is none of the group
        return d.About(host, e.Attach(what, d.SAME))
    return e.Attach(what, host)


verbs.add("attach <objects> to <objects>", _attach)
verbs.add("attach <object> to <choice> ( of their choice / it can enchant )", _attach)
verbs.add(
    "attach <objects> to another <head> with the same controller",
    lambda what, noun: _attach(
        what,
        s.Choice(s.All(s.both(noun.filter, d.ANOTHER, s.ControlledBy(s.ControllerOf(_ITS_HOST))))),
    ),
)
verbs.add("attach <objects> to that player", lambda what: e.Attach(what, d.THAT_PLAYER))
verbs.add("attach <objects> to a player", lambda what: e.Attach(what, s.Choice(s.EVERYONE)))
verbs.add(
    "attach <objects> to one of your opponents", lambda what: e.Attach(what, s.Choice(s.OPPONENTS))
)
verbs.add("unattach <objects>", e.Unattach)
verbs.add(
    "unattach all <head> from ( <object> / <group> )",
    lambda kind, hosts: e.Unattach(s.All(s.both(kind.filter, s.AttachedTo(hosts)))),
    "unattach all Equipment from target creature",
)
verbs.add(
    "unattach a|an <head> from <this>",
    lambda kind, this: e.Unattach(s.Choice(s.All(s.both(kind.filter, s.AttachedTo(this))))),
    "unattach an Equipment from this creature",
)


def _unattach_from(attachment: d.Noun, hosts: d.Noun) -> Effect | None:
    """The creature is noted first, so that later text can still speak of it."""
    if CREATURE not in conjuncts(hosts.filter) or tree.contains(hosts.filter, d.Draft):
        return None
    among = s.All(s.both(attachment.filter, s.AttachedTo(s.All(hosts.filter))))
    chosen, host = s.Var("unattached"), s.Var("host")
    steps = e.then(
        e.Select(s.Choice(among, name=chosen.name)),
        e.Select(s.Bind(host.name, s.Related("host of", chosen))),
        e.Unattach(chosen),
    )
    return d.Ready(steps, host.name)


verbs.add(
    "unattach a|an <head> from a|an <noun>",
    _unattach_from,
    "unattach an Equipment from a creature you control",
)

# As events

verbs.event_of_object(
    "become attached to <party>",
    lambda host: deed("becomes attached to", "subject", other=host.in_its_zone()),
    "becomes attached to a creature",
)
verbs.event_of_object(
    "become unattached from a permanent",
    deed("becomes unattached", "subject", other=s.OfType(types.PERMANENT)),
)
