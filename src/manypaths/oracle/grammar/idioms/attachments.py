"""One-of-a-kind sentences about Auras and Equipment."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.abilities import Static, script_of
from manypaths.model.base import Ability, Amount, Effect, Ref
from manypaths.model.qualities import Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME, YOU_OR_PLANESWALKER, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import Changes
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.values.comparisons import happened
from manypaths.oracle.grammar.values.counting import deaths
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.parsing.phrases import Phrase

_AURA = s.OfSubtype("Aura")


def _any_number(among: Ref) -> s.Choice:
    return s.Choice(among, s.ZERO, s.ANY_NUMBER)


simple_clause = Phrase("attachment-simple-clause")


@simple_clause.rule(
    "you may attach to it any number of auras on the battlefield and you may put onto the"
    " battlefield attached to it any number of aura cards that could enchant it from your graveyard"
    " and/or hand"
)
def _gather_auras() -> Effect:
    fits = s.Satisfies(s.Matches(s.Related("enchantable by", s.CANDIDATE), s.Among(d.SAME)))
    cards = s.All(s.both(_AURA, s.OwnedBy(s.YOU), fits), (terms.GRAVEYARD, terms.HAND))
    attach = e.Attach(_any_number(s.All(s.both(_AURA, fits))), d.SAME)
    bring = e.Move(_any_number(cards), terms.BATTLEFIELD, controller=s.YOU, attached_to=d.SAME)
    return d.About(d.IT, d.Ready(e.then(attach, bring)))


@simple_clause.rule(
    "return any number of aura cards that were attached to it from your graveyard to the"
    " battlefield attached to <target> , then attach any number of equipment that were attached to"
    " it to that creature"
)
def _pass_on_attachments(heir: Ref) -> Effect:
    auras, equipment = (
        s.All(s.both(kind, s.AttachedTo(s.SUBJECT))) for kind in (_AURA, s.OfSubtype("Equipment"))
    )
    is_buried = s.both(_AURA, s.InZone(terms.GRAVEYARD), s.OwnedBy(s.YOU))
    cards = _any_number(s.Only(s.Related("cards of", auras), is_buried))
    bring = e.Move(cards, terms.BATTLEFIELD, controller=s.YOU, attached_to=d.SAME)
    return d.About(heir, d.Ready(e.then(bring, e.Attach(_any_number(equipment), d.SAME))))


@simple_clause.rule(
    "any number of target players other than that player each draw cards equal to the number of"
    " <head> attached to that player",
    prefer=SET_PHRASE,
)
def _others_draw(kind: d.Noun) -> Effect:
    is_another = s.both(s.Is("player"), s.Not(s.Among(s.PLAYER)))
    others = s.Target(is_another, (terms.PLAYERS,), s.ZERO, s.ANY_NUMBER)
    return e.Do(others, e.Draw(s.Count(s.All(s.both(kind.filter, s.AttachedTo(s.PLAYER))))))


@simple_clause.rule("exile <target> and all <head> attached to them", prefer=SET_PHRASE)
def _exile_with_attachments(hosts: Ref, kind: d.Noun) -> Effect:
    attachments = s.All(s.both(kind.filter, s.AttachedTo(d.SAME)))
    return d.About(hosts, d.Ready(e.Move(s.Both(d.SAME, attachments), terms.EXILE)))


simple_clause.add(
    "choose a creature card name and a creature type",
    e.then(e.ChooseName(CREATURE), e.ChooseType("creature")),
)

static_effect = Phrase("attachment-static-effect")


@static_effect.rule(
    "<host> <predicate> , it <predicate> , and its name and creature type are the last chosen name"
    " and creature type"
)
def _disguised(host: Ref, first: Changes, second: Changes) -> Static:
    identity = c.Rename(chosen=True), c.Retype(replace_subtypes=True, chosen_subtype=True)
    return Static(host, (*first, *second, *identity))


watch = Phrase("attachment-watch")
_HOSTS_SIDE = s.both(s.ControlledBy(s.Host()), s.Not(s.OfType(types.BATTLE)))
watch.add(
    "you attack enchanted opponent or a planeswalker they control or when they attack you or a"
    " planeswalker you control",
    d.Watch(
        tuple(
            s.Pattern(terms.ATTACK, None, whom, who, merge_subjects=True, merge_others=True)
            for who, whom in ((ME, _HOSTS_SIDE), (s.Among(s.Host()), YOU_OR_PLANESWALKER))
        )
    ),
)


@watch.rule(
    "<permanent> becomes attached to <permanent> with <stat> less than or equal to that aura 's"
    " <stat>",
    prefer=SET_PHRASE,
)
def _attached_to_a_lesser(aura: Party, host: Party, theirs: Quantity, own: Quantity) -> d.Watch:
    attaching = s.Pattern(terms.DEED, aura.filter, host.in_its_zone(), detail=terms.ATTACHES)
    is_lesser = s.Compare(s.Stat(theirs, s.OTHER), "<=", s.Stat(own, s.SUBJECT))
    return d.Watch((attaching,), only_while=is_lesser)


statement = Phrase("attachment-statement")


@statement.rule(
    "<this> deals <number> damage to each <head> for each <head> attached to that <head>",
    prefer=SET_PHRASE,
)
def _by_its_attachments(
    source: Ref, damage: Amount, noun: d.Noun, kind: d.Noun, again: d.Noun
) -> Effect | None:
    attached = s.Count(s.All(s.both(kind.filter, s.AttachedTo(s.CANDIDATE))))
    hit = e.Hit(s.Product(damage, attached), s.All(noun.filter))
    return d.Ready(e.Damage(source, (hit,))) if noun == again else None


@statement.rule("its controller chooses target <head> one of their opponents controls")
def _passed_on_by_the_victim(noun: d.Noun) -> Effect:
    chooser = s.ControllerOf(d.Pronoun("died"))
    return e.Select(s.Target(s.both(noun.filter, s.Not(s.ControlledBy(chooser))), chooser=chooser))


@statement.rule(
    "if you control <head> named <name> , <later-name> , and <later-name> , <order> . attach those"
    " equipment to it",
    "if you control Equipment named Example, Lark, and Roc, create a Treasure token. Attach those"
    " Equipment to it",
)
def _with_the_whole_set(
    noun: d.Noun, first: str, second: str, third: str, creation: Effect
) -> Effect:
    names = tuple(map(s.Named, (first, second, third)))
    has_all = s.AllOf(tuple(s.Matches(s.All(s.both(noun.filter, name)), YOURS) for name in names))
    attach = d.About(d.IT, e.Attach(s.All(s.both(noun.filter, YOURS, s.Or(names))), d.SAME))
    return e.If(has_all, e.then(creation, attach))


ability = Phrase("attachment-ability")

_OWN_ENTRY = s.Pattern(terms.ENTER, s.ITSELF)


@ability.rule(
    "when <this> enters attached to a creature , each other <noun> becomes a copy of that"
    " creature ."
)
def _all_copy_the_bearer(_: Ref, noun: d.Noun) -> Ability:
    """That stays the same creature if the Aura is moved."""
    entering = s.Pattern(terms.ENTER, s.both(s.ITSELF, s.AttachedTo(s.All(CREATURE))))
    copying = e.BecomeCopy(s.All(s.both(noun.filter, s.Not(s.Among(s.BEARER)))), s.BEARER)
    return d.Whenever(d.Watch((entering,)), None, script_of(copying))


@ability.rule(
    "whenever a creature dealt damage by enchanted creature this turn dies , put <some-counters> on"
    " that creature .",
    prefer=SET_PHRASE,
)
def _the_bearer_feeds(counters: tuple[str, Amount]) -> Ability:
    bitten = happened(s.Pattern(terms.DAMAGE, s.Among(s.Host()), s.Among(s.CANDIDATE)))
    watch = d.Watch((deaths(s.both(CREATURE, bitten)),))
    return d.Whenever(watch, None, script_of(e.PutCounters(*counters, s.BEARER)))


ability.add(
    "when <this> enters , if you cast it during your main phase , <script>",
    lambda _, script: d.Whenever(
        d.Watch((_OWN_ENTRY,)),
        d.AsCast(s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2))))),
        script,
    ),
)
