"""What concerns several abilities of a face: spell text, overload, and linked abilities (607)."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability
from manypaths.model.card import Abilities, Traits
from manypaths.model.restrictions import Forbid, Permit
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.names import by_name
from manypaths.oracle.binding.participles import participle
from manypaths.oracle.binding.scope import Setting
from manypaths.oracle.parsing.parser import UnreadableError

ENCODED = "encoded"
_PAID_SEPARATELY = {"replicate", "conspire", "casualty", "squad", "offspring"}


def join_spell_text(drafted: reading.Drafted) -> reading.Drafted:
    """An instant's or sorcery's paragraphs are one series of instructions."""
    parts = [(ability, text) for ability, text in drafted if isinstance(ability, a.SpellAbility)]
    if len(parts) < 2:
        return drafted
    first, *later = [ability.script for ability, _ in parts]
    has_one_mode = first.low == first.high == s.ONE and not first.optional
    if not has_one_mode or any(len(script.modes) > 1 for script in later):
        raise UnreadableError("a modal spell has instructions outside its modes")
    rest = [script.modes[0].effect for script in later]  # it follows whichever mode is chosen
    modes = tuple(replace(mode, effect=e.then(mode.effect, *rest)) for mode in first.modes)
    script = replace(first, modes=modes) if len(modes) > 1 else a.script_of(modes[0].effect)
    joined = a.SpellAbility(script), "\n".join(text for _, text in parts)
    return [pair for pair in drafted if not isinstance(pair[0], a.SpellAbility)] + [joined]


def what_is_paid(drafted: reading.Drafted) -> Mention | None:
    """The objects that an additional cost uses, which the rest of the text may speak of."""
    for ability, _ in drafted:
        if isinstance(ability, a.AdditionalCost) and ability.rule == "118.8":
            actions = ability.cost.actions + (ability.instead or e.Cost()).actions
            for action in actions:
                for node in tree.walk(action):
                    if isinstance(node, s.Choice) and node.name == "paid":
                        verb = participle(action) or "chosen"
                        return Mention(
                            s.Recalled("paid"), terms.GRAVEYARD, 0, node.high != s.ONE, verb, True
                        )
    return None


def placed(drafted: reading.Drafted, setting: Setting) -> reading.Drafted:
    """Put in its place each ability that depends on the card's type or on its other lines."""
    found: reading.Drafted = []
    for place, (ability, text) in enumerate(drafted):
        if isinstance(ability, d.OnResolving):
            spell = a.SpellAbility(a.script_of(d.Ready(ability.effect)))
            ability = spell if setting.is_spell() else ability.permanent
        elif isinstance(ability, d.ByType):
            ability = ability.spell if setting.is_spell() else ability.permanent
        elif isinstance(ability, a.Static) and _has_flash_at_times(ability):  # 113.6e
            to_begin = Permit(s.Pattern(terms.CAST), "subject", "timing")  # 601.3d
            ability = replace(ability, changes=(*ability.changes, to_begin), zone=terms.STACK)
        elif isinstance(ability, d.Backup):
            later = [pair for pair in drafted[place:] if not isinstance(pair[0], d.Backup)]
            ability = _backup(ability, _as_granted(later))
        elif isinstance(ability, (a.Replacement, a.Activated)) and tree.contains(
            ability, d.OtherAbilities
        ):
            others = _as_granted(drafted[:place] + drafted[place + 1 :])
            ability = tree.substitute(ability, d.OtherAbilities(), c.Grant(others))
        found.append((ability, text))
    for leave, _ in [pair for pair in found if isinstance(pair[0], d.FromGraveyard)]:
        ways = [other for other, _ in found if isinstance(other, a.AlternativeCost)]
        if [cost.keyword for cost in ways] != [leave.keyword]:
            raise UnreadableError(f"it has no {leave.keyword} cost")
        way = replace(ways[0], also_from=terms.GRAVEYARD)
        found = [
            (way if other is ways[0] else other, text)
            for other, text in found
            if other is not leave
        ]
    found = _naming_chosen_abilities(_naming_alternative_cost(_naming_first_target(found)))
    extras = [ability.cost for ability, _ in found if isinstance(ability, a.AdditionalCost)]
    if e.PayLife(s.X()) in tree.walk(tuple(extras)):
        found = [
            (tree.substitute(other, d.LifePaid(), s.Stat("x", s.THIS)), text)
            for other, text in found
        ]
    asked = set(tree.find(tuple(found), d.AsCast))
    measured = set(tree.find(tuple(found), d.AmountAsCast))
    if len(asked) > 1 or len(measured) > 1:
        raise UnreadableError("it asks two things about the moment at which it was cast")
    found = found + [(a.NotedAmount(node.amount), "") for node in measured]
    return found + [(a.Noted(node.condition), "") for node in asked]


def _has_flash_at_times(ability: a.Static) -> bool:
    if ability.affects != s.THIS:
        return False
    gifts = [gift for change in ability.changes for gift in getattr(change, "abilities", [None])]
    return [getattr(gift, "keyword", "") for gift in gifts] == ["flash"]


_OWN_TRIGGER = s.both(
    s.Is("triggered ability"), s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), s.ITSELF))
)
_OWN_TRIGGERS = s.Involved(
    s.Pattern(terms.TARGET, s.Is("player"), _OWN_TRIGGER), "other", s.Span("this game")
)


def _naming_first_target(drafted: reading.Drafted) -> reading.Drafted:
    """As a permanent leaves, "that player" is the one whom it targeted on entering."""
    triggers = [ability for ability, _ in drafted if isinstance(ability, d.Whenever)]
    watched = [(s.Pattern(kind, s.ITSELF),) for kind in (terms.ENTER, terms.LEAVE)]
    if [trigger.watch.patterns for trigger in triggers] != watched:
        return drafted
    aims = [node.zones for node in tree.walk(triggers[0]) if isinstance(node, s.Target)]
    script = triggers[1].script
    effect = script.modes[0].effect if isinstance(script, a.Script) else None
    if (
        aims != [(terms.PLAYERS,)]
        or not isinstance(effect, e.Do)
        or effect.players != d.THAT_PLAYER
    ):
        return drafted
    as_they_ended = s.Var("earlier abilities")  # the history has them with their first targets
    aimed_at = s.Only(s.EVERYONE, s.Among(s.TargetsOf(as_they_ended)))
    recalled = d.Ready(e.Select(s.Bind(as_they_ended.name, _OWN_TRIGGERS)))
    named = e.then(recalled, replace(effect, players=aimed_at))
    return [
        (tree.substitute(ability, effect, named) if ability is triggers[1] else ability, text)
        for ability, text in drafted
    ]


def _naming_alternative_cost(drafted: reading.Drafted) -> reading.Drafted:
    """A text may call the card's one alternative cost by its mana."""
    ways = [ability for ability, _ in drafted if isinstance(ability, a.AlternativeCost)]

    def named(node: Any) -> Any:
        if not isinstance(node, d.PaidInstead):
            return node
        if [way.cost.mana for way in ways] != [node.mana]:
            raise UnreadableError(f"it has no one alternative cost of {node.mana.text}")
        return s.some(s.TimesPaid(ways[0].keyword))

    if not tree.contains(tuple(drafted), d.PaidInstead):
        return drafted
    return [(tree.rewrite(ability, named), text) for ability, text in drafted]


def _naming_chosen_abilities(drafted: reading.Drafted) -> reading.Drafted:
    """What gives "the chosen abilities" is one ability for each choice that can be made."""
    found: reading.Drafted = []
    for ability, text in drafted:
        if not isinstance(ability, a.Static) or ability.changes != (d.ChosenAbilities(),):
            found.append((ability, text))
            continue
        nodes = tree.walk(tuple(other for other, _ in drafted))
        choices = [node for node in nodes if isinstance(node, e.ChooseType)]
        if len(choices) != 1 or not choices[0].among or ability.condition is not None:
            raise UnreadableError("it refers to a choice that has not been made")
        for words in choices[0].among:
            grant = c.Grant(reading.read_quoted(words.replace(" and ", ", ")))
            found.append((replace(ability, changes=(grant,), condition=s.Chosen(words)), text))
    return found


def _as_granted(drafted: reading.Drafted) -> tuple[Ability, ...]:
    return tuple(done for draft, text in drafted for done in reading.finish((draft,), text))


def _backup(backup: d.Backup, granted: tuple[Ability, ...]) -> Ability:
    """702.165a."""
    share = e.Apply(d.SAME, (c.Grant(granted),), c.THIS_TURN)
    effect = e.then(
        e.PutCounters("+1/+1", backup.amount, d.SAME),
        e.If(s.Matches(d.SAME, s.Not(s.ITSELF)), share),
    )
    script = a.script_of(d.About(s.Target(s.OfType(types.CREATURE)), effect))
    entering = (s.Pattern(terms.ENTER, s.ITSELF),)
    return a.Triggered(entering, script, keyword=backup.keyword, rule=backup.rule)


def grants_only_to_itself(ability: Ability) -> bool:
    """An emblem's ability is its source's for this purpose."""
    nodes = tree.walk(ability, Ability)
    subjects = [node.subject for node in nodes if isinstance(node, d.About)]
    emblems = [node.ability for node in nodes if isinstance(node, e.Establish) and node.emblem]
    subjects += [
        node.affects for node in nodes if isinstance(node, a.Static) and node not in emblems
    ]
    if isinstance(ability, a.Replacement) and ability.copies:
        return ability.event.subject == s.ITSELF and not tree.contains(ability, e.Afterwards)
    grants = [place for place, node in enumerate(nodes) if isinstance(node, c.Grant)]
    earlier = nodes[: grants[-1]] if grants and not emblems else nodes  # what "it" may be
    others = any(isinstance(node, (s.Target, s.Host, s.Choice)) for node in earlier)
    others = others or tree.contains(ability, e.Create, Ability)
    return not others and all(subject in (s.THIS, d.IT) for subject in subjects)


def grants_only_to_tokens(ability: Ability) -> bool:
    """Only to those that it defines, and under a name that is not theirs too."""
    tokens = [node for node in tree.walk(ability, Ability) if isinstance(node, e.Token)]
    others = tree.contains(ability, (c.Grant, e.Establish), Ability)
    return bool(tokens) and not others and not any(token.name for token in tokens)


def fuse(halves: tuple[Traits, ...]) -> None:
    """702.102: the left half gets a way of casting both."""
    left, right = halves
    if not left.abilities.has("fuse"):
        return
    script = right.abilities.script
    if script is None or len(script.modes) > 1 or right.abilities.additional:
        raise UnreadableError("its halves can't be fused")
    both = a.AlternativeCost(
        e.Cost(printed=True), terms.HAND, script=left.abilities.script, added=script.modes[0],
        becomes="fused", text="Fuse", keyword="fuse", rule="702.102",
    )  # fmt: skip
    left.abilities = Abilities((*left.abilities.every, both))


def link_faces(faces: tuple[Traits, ...]) -> None:
    """The cards exiled with a transformed permanent include those that its front face exiled."""
    front, back = faces
    if s.Exiled(back.name) in tree.walk(back.abilities.every):
        mark = partial(_exiling_as, back.name)
        linked = [tree.rewrite(ability, mark, e.Token) for ability in front.abilities.every]
        front.abilities = Abilities(tuple(linked))


def _exiling_as(link: str, node: Any) -> Any:
    exiles = isinstance(node, e.Move) and node.zone == terms.EXILE and node.what != s.THIS
    return replace(node, linked=True, link=link) if exiles and not node.link else node


def _digging_as(link: str, node: Any) -> Any:
    """What a keyword such as cascade exiles is not linked. A tally is of the digging alone."""
    steps: tuple[Any, ...] = getattr(node.effect, "steps", ()) if isinstance(node, e.Tally) else ()
    if [type(step) for step in steps] == [e.Dig, e.Link]:
        return e.then(replace(node, effect=steps[0]), steps[1])
    exiles = isinstance(node, e.Dig) and node.exile and node.all_name != s.DUG.name
    return e.then(node, e.Link(s.Var(node.all_name), link)) if exiles else node


def link(
    done: list[Ability], drafted: reading.Drafted, face: Traits, setting: Setting
) -> tuple[Ability, ...]:
    _check_placement(done, face)
    done = _link_choices(done)
    done = _link_assimilation(_link_permanents(done))
    done = _link_exile([_overloaded(ability, drafted, setting) for ability in done], face.name)
    host = Abilities(tuple(done)).enchant
    if host is not None:
        host = _as_it_is_cast(host, done)
        done.append(a.SpellAbility(a.Script((a.Mode(e.NOTHING, (host,)),)), rule="303.4a"))
    return tuple(done)


def _as_it_is_cast(host: s.Target, abilities: list[Ability]) -> s.Target:
    """What an Aura spell can't target as it is cast is still a legal target later."""
    own = [
        ability
        for ability in abilities
        if isinstance(ability, a.Static) and ability.zone == terms.STACK
    ]
    for static in own:
        rule = static.changes[0]
        if isinstance(rule, Forbid) and rule.event.kind == terms.TARGET and rule.event.subject:
            assert static.condition is not None
            is_barred = s.both(rule.event.subject, s.Satisfies(static.condition))
            host = replace(host, filter=s.both(host.filter, s.Not(is_barred)))
    return host


def _check_placement(abilities: list[Ability], face: Traits) -> None:
    """Refuse abilities that would never work where the engine looks for them."""
    enchants = any(isinstance(other, a.Enchant) for other in abilities)
    if enchants != ("Aura" in face.subtypes):
        raise UnreadableError("an Aura, and nothing else, has an enchant ability")
    costs = [
        getattr(other, "alias", "") + other.keyword
        for other in abilities
        if isinstance(other, (a.AdditionalCost, a.AlternativeCost))
    ]
    if any(costs.count(kind) > 1 for kind in set(costs) - _PAID_SEPARATELY):
        raise UnreadableError("it has two costs of the same kind")
    modal = any(
        isinstance(other, a.SpellAbility) and len(other.script.modes) > 1 for other in abilities
    )
    if not modal and {"entwine", "escalate"} & set(costs):
        raise UnreadableError("it has a cost for modes, and no modes")
    if face.types & types.PERMANENT:
        return
    for ability in abilities:
        zone = getattr(ability, "zone", "")
        if zone == terms.BATTLEFIELD:
            raise UnreadableError("an instant or sorcery has an ability for the battlefield")


_MADE_BY: dict[type, type] = {
    s.ChosenColor: e.ChooseColor,
    s.ChosenPlayer: e.ChoosePlayer,
    s.ChosenPermanent: e.ChoosePermanent,
    s.ChosenNumber: e.ChooseNumber,
}


def _uses(node: Any) -> type | None:
    """The kind of choice that a node refers to."""
    if isinstance(node, (s.OfChosenType, s.Chosen, c.GrantByType)) or getattr(
        node, "chosen_subtype", False
    ):
        return e.ChooseType
    if isinstance(node, s.Neighbor) and node.side == "chosen":
        return e.ChooseType
    if isinstance(node, s.Chose):
        return e.ChooseName if node.what == "name" else e.ChooseType
    if isinstance(node, c.Rename) and node.chosen:
        return e.ChooseName
    return _MADE_BY.get(type(node))


def _keeping_chosen_permanent(abilities: list[Ability]) -> list[Ability]:
    """If another ability asks which permanent was chosen, the one choice of one is kept."""
    nodes = tree.walk(tuple(abilities))
    if s.ChosenPermanent() not in nodes or tree.contains(tuple(abilities), e.ChoosePermanent):
        return abilities
    selections = [
        node for node in nodes if isinstance(node, e.Select) and isinstance(node.what, s.Choice)
    ]
    choice = selections[0].what if len(selections) == 1 else None
    if not isinstance(choice, s.Choice) or choice.high != s.ONE:
        return abilities
    is_of_permanents = getattr(choice.among, "zones", ()) == (terms.BATTLEFIELD,)
    is_in_sight = is_of_permanents or tree.contains(choice.among, s.Exiled)
    if not is_in_sight or tree.contains(tuple(abilities), (e.Do, e.ForEach, e.Repeat)):
        return abilities
    return [
        tree.substitute(ability, selections[0], e.ChoosePermanent(choice)) for ability in abilities
    ]


def _link_choices(abilities: list[Ability]) -> list[Ability]:
    """A choice outlasts the ability that made it only if another refers to it (607.2d)."""
    abilities = _keeping_chosen_permanent(abilities)
    nodes = tree.walk(tuple(abilities))
    kept = {
        kind for ability in abilities for node in tree.walk(ability) if (kind := _uses(node))
        if not tree.contains(ability, kind)
    }  # fmt: skip
    if not all(any(isinstance(node, kind) for node in nodes) for kind in kept):
        raise UnreadableError("it refers to a choice that has not been made")
    words = {word for node in tree.find(tuple(abilities), e.ChooseType) for word in node.among}
    if any(node.word not in words for node in tree.find(tuple(abilities), s.Chosen)):
        raise UnreadableError("it asks about a word that can't be chosen")
    costs = {node.keyword for node in nodes if isinstance(node, Ability)}
    costs |= {node.alias for node in nodes if isinstance(node, a.AdditionalCost)}
    for paid in [node for node in nodes if isinstance(node, s.TimesPaid) and node.of is None]:
        if paid.keyword not in costs:
            raise UnreadableError(f"it has no {paid.keyword} cost")
    if not kept:
        return abilities
    return [
        tree.rewrite(ability, lambda node: _linked(node, type(node) in kept))
        for ability in abilities
    ]


def _linked(node: Any, is_linked: bool) -> Any:
    return replace(node, linked=True) if is_linked else node


def _link_permanents(abilities: list[Ability]) -> list[Ability]:
    """607.2c."""
    nodes = tree.walk(tuple(abilities))
    creates, brings = (
        s.Related(relation, s.THIS) in nodes for relation in ("created by", "brought by")
    )

    def mark(node: Any) -> Any:
        enters = isinstance(node, e.Move) and node.zone == terms.BATTLEFIELD
        return _linked(node, (brings and enters) or (creates and isinstance(node, e.Create)))

    return (
        [tree.rewrite(ability, mark) for ability in abilities] if creates or brings else abilities
    )


def _link_assimilation(abilities: list[Ability]) -> list[Ability]:
    """701.72c."""
    if s.Related("assimilated by", s.THIS) not in tree.walk(tuple(abilities)):
        return abilities

    def mark(node: Any) -> Any:
        changes = node.changes if isinstance(node, (e.Apply, e.Move)) else ()
        if not any(getattr(change, "subtypes", ()) == ("Borg",) for change in changes):
            return node
        return e.then(
            node, e.Assimilated(node.to if isinstance(node, e.Apply) else by_name(node.what))
        )

    return [tree.rewrite(ability, mark) for ability in abilities]


def _encoded_as(name: str, node: Any) -> Any:
    """Cards of different names on one creature each have their own ability (702.99a)."""
    return replace(node, link=f"{ENCODED} {name}") if getattr(node, "link", "") == ENCODED else node


def _as_paid(node: Any) -> Any:
    is_unnamed = isinstance(node, s.Choice) and node.name != "paid"
    return replace(node, name="paid") if is_unnamed else node


def _link_exile(abilities: list[Ability], link: str) -> list[Ability]:
    """607.2a."""
    nodes = tree.walk(tuple(abilities))
    if any(s.Exiled() in tree.walk(node) for node in nodes if isinstance(node, (c.Grant, e.Token))):
        raise UnreadableError("a granted ability is linked to the card that grants it")
    if s.Exiled(ENCODED) in nodes:
        abilities = [tree.rewrite(ability, partial(_encoded_as, link)) for ability in abilities]
    if s.Exiled() not in nodes and s.RELEASED not in nodes:
        return abilities

    def mark(node: Any) -> Any:
        if isinstance(node, a.Replacement) and e.Redirect(terms.EXILE) in tree.walk(node.effect):
            is_of_others = node.event.subject != s.ITSELF
            linking = e.then(node.effect, e.Afterwards(e.Link(s.SUBJECT, link)))  # 607.2b
            return replace(node, effect=linking) if is_of_others else node
        return _digging_as(link, _exiling_as(link, node))

    for cost, name in ((a.AdditionalCost, "paid"), (a.Keyword, "delved")):
        payers = [ability for ability in abilities if isinstance(ability, cost)]
        if any(way.keyword == "delve" or tree.rewrite(way, mark) is not way for way in payers):
            cards = s.Related("exiled as", s.Recalled(name))
            return [
                tree.substitute(
                    tree.rewrite(ability, _as_paid) if ability in payers else ability,
                    s.Exiled(),
                    cards,
                )
                for ability in abilities
            ]
    is_champions_alone = s.RELEASED not in nodes and all(  # 702.72b
        ability.keyword == "champion" for ability in abilities if s.Exiled() in tree.walk(ability)
    )
    marked = [
        ability
        if is_champions_alone and ability.keyword != "champion"
        else tree.rewrite(ability, mark, e.Token)
        for ability in abilities
    ]
    if all(new is old for new, old in zip(marked, abilities, strict=True)):
        raise UnreadableError("no ability exiles the cards that are spoken of")
    return [tree.substitute(ability, s.Exiled(), s.Exiled(link), e.Token) for ability in marked]


def _overloaded(ability: Ability, drafted: reading.Drafted, setting: Setting) -> Ability:
    """Give overload the spell's text with "each" in place of "target" (702.96a)."""
    if not isinstance(ability, a.AlternativeCost) or ability.keyword != "overload":
        return ability

    def each(node: Any) -> Any:
        if not isinstance(node, s.Target):
            return node
        if node.low != s.ONE or node.high != s.ONE:
            raise UnreadableError("an overloaded spell has a number of targets")
        return s.All(node.filter, node.zones)

    for spell, text in drafted:
        if isinstance(spell, a.SpellAbility):
            changed = reading.complete(tree.rewrite(spell, each, Ability), text, setting)
            assert isinstance(changed, a.SpellAbility)
            return replace(ability, script=changed.script)
    raise UnreadableError("it has overload, and no text to overload")
