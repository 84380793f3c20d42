"""The steps that act: play, cast, activate, special, attack and block.

Each makes one attempt and raises `IllegalAction` if it can't be done. Where a name fits several
objects, the director's `references` picks one, and the caller tries again with the next.
"""

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import PASS, Option
from manypaths.engine.combat import attack, block
from manypaths.engine.continuous import copiable_values
from manypaths.engine.errors import IllegalAction
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import combatants
from manypaths.engine.stack import activating, casting, permission
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.turn import legal_actions, priority, special_actions
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms, types
from manypaths.model.abilities import AlternativeCost
from manypaths.model.base import Ability
from manypaths.model.effects import Cost
from manypaths.scenarios.director import (
    Declaration,
    Given,
    ScriptDirector,
    ScriptFailure,
    way_of_casting,
)
from manypaths.scenarios.names import EMBLEM
from manypaths.scenarios.schema import Step
from manypaths.text import fold

_CARDS_FIRST: tuple[terms.Zone, ...] = (
    terms.HAND,
    terms.COMMAND,
    terms.EXILE,
    terms.GRAVEYARD,
    terms.LIBRARY,
    terms.OUTSIDE,
    terms.BATTLEFIELD,
    terms.STACK,
)
_PERMANENTS_FIRST: tuple[terms.Zone, ...] = (terms.BATTLEFIELD, *_CARDS_FIRST[:6])
_TURN_FACE_UP = ("turn face up", "face up", "unmorph")


def illegal(rules: str, reason: str) -> IllegalAction:
    return IllegalAction(Verdict().add(rules, reason))


def pass_once(g: State) -> None:
    asking.finish(priority.act(g, PASS, QUICK))


def resolve_one(g: State) -> None:
    before = g.resolutions, g.stack[-1].id
    while g.stack and not g.over and (g.resolutions, g.stack[-1].id) == before:
        pass_once(g)


def give_priority(g: State, seat: int) -> None:
    if g.over:
        raise illegal("104.1", "the game is over")
    if g.players[seat].lost:
        raise illegal("800.4a", f"{g.players[seat].name()} has left the game")
    while g.priority != seat:
        pass_once(g)


def _subject(d: ScriptDirector, seat: int, step: Step, name: str) -> Obj:
    """The object that a step names: those within the player's reach, or else the nearest."""
    zones = _CARDS_FIRST if step.verb in ("play", "cast") else _PERMANENTS_FIRST
    found = d.names.find(d.g, name, zones if step.zone is None else (step.zone,))
    found = [obj for obj in found if not obj.is_ability()]
    if step.verb == "activate" and name == EMBLEM:
        found = activating.emblems(d.g)
    if step.verb == "special":
        offering = special_actions.sources_of_offers(d.g)
        gone = [obj for obj in offering if not d.g.exists(obj) and fold(obj.name()) == fold(name)]
        if gone:
            return gone[0]
    if not found:
        rule = {"play": "305.1", "cast": "601.3", "activate": "602.2", "special": "116.2"}[
            step.verb
        ]
        raise illegal(
            rule, f"there is no {name} {'in the ' + step.zone if step.zone else 'in the game'}"
        )
    found.sort(key=lambda obj: obj.controller != seat)
    tops = [player.library[-1] for player in d.g.players if player.library and d.g.index.rules]
    near = [obj for obj in found if obj.zone not in (terms.LIBRARY, terms.STACK) or obj in tops]
    if step.verb in ("play", "cast"):
        near = [obj for obj in near if obj.zone != terms.BATTLEFIELD] or near
    near = near or found[:1]
    return near[d.references.pick(len(near))]


def _face(d: ScriptDirector, card: Obj, name: str, wants_land: bool) -> int:
    if card.card is None:
        raise illegal("601.3", f"{card.name()} is not a card")
    faces, name = card.card.faces, d.names.ranked(name)[0]
    named = [at for at, face in enumerate(faces) if fold(name).endswith(fold(face.name))]
    suiting = [
        at
        for at in legal_actions.faces_of(card)
        if bool(faces[at].types & types.LAND) == wants_land
    ]
    if len(named) == 1 and "/" not in name and (named[0] in suiting or not suiting or named[0]):
        if named[0] not in legal_actions.faces_of(card):
            if any(way.becomes == "transformed" for way in faces[0].abilities.alternatives):
                return 0
            raise illegal("712.11", f"{faces[named[0]].name} is a back face, which can't be played")
        return named[0]
    return (suiting or [0])[d.references.pick(len(suiting))]


def _method(
    d: ScriptDirector, seat: int, card: Obj, face: int, methods: list[Ability | None]
) -> Ability | None:
    """The way of casting that the step names; else the only one open, or the one answered yes."""
    assert card.card is not None
    g, others = d.g, [how for how in methods if how is not None]
    legal = [
        method
        for method in others
        if casting.can_cast(g, seat, card, face, method, Supply(g, seat), QUICK)
    ]
    asked = set(d.given.keywords)
    if named := [how for how in others if _keywords(how) & asked]:
        best = max(named, key=lambda how: (len(_keywords(how) & asked), how in legal))
        offers = [how for how in named if how in legal and _keywords(how) > asked]
        best = next((how for how in offers if _is_wanted(g, seat, card, how)), best)
        for keyword in _keywords(best) & asked:
            d.given.keywords.remove(keyword)
        return best
    if card.zone != terms.HAND and not permission.may_play_from(g, seat, card, face, True):
        return next(
            iter(legal + [method for method in others if getattr(method, "zone", "") == card.zone]),
            None,
        )
    if legal and not casting.can_cast(g, seat, card, face, None, Supply(g, seat), QUICK):
        granted = [
            method for method in legal if method not in casting.methods(card.card.faces[face])
        ]
        offers = granted or [how for how in legal if _is_free(how)]
        if offers and not any(isinstance(answer.value, bool) for answer in d.queue):
            return offers[0]  # such an offer is taken if there is no other way
    return next((how for how in legal if _is_wanted(g, seat, card, how)), None)


def _is_free(how: Ability) -> bool:
    return isinstance(how, AlternativeCost) and how.keyword == "alternative" and how.cost == Cost()


def _is_wanted(g: State, seat: int, card: Obj, how: Ability) -> bool:
    question = asking.yes_no(seat, "pay", f"{how.text}?", card, True)
    question.rule = how.rule or "118.9"
    return asking.finish(asking.confirm(g, question))


def _keywords(how: Ability) -> set[str]:
    keywords = how.keyword.split(", ")
    return {*keywords, *(keyword.removeprefix("granted ") for keyword in keywords)}


def _ability(d: ScriptDirector, obj: Obj, wanted: int | str | None) -> int:
    abilities = activating.abilities_of(obj)
    places = list(range(len(abilities)))
    if isinstance(wanted, int) and wanted > 0:
        places = places[wanted - 1 : wanted]
    elif wanted is not None:
        places = [
            at for at in places if _opening(abilities[at].text).startswith(_opening(str(wanted)))
        ]
        whole = [
            at for at in places if _opening(abilities[at].text).startswith(_opening(f"{wanted}:"))
        ]
        places = whole or places
    if not places:
        which = "no activated ability" if wanted is None else f"no activated ability {wanted!r}"
        raise illegal("602.2 602.1", f"{obj.name()} has {which}")
    return places[d.references.pick(len(places))]


def _opening(text: str) -> str:
    return fold(text.replace("−", "-").replace("[", "").replace("]", ""))


def _sources(d: ScriptDirector, seat: int, step: Step) -> None:
    """Resolve `pay`. A source that can't be used makes the step illegal, by its own rule."""
    if step.pay is None:
        return
    g, chosen = d.g, list[int]()
    for name in step.pay:
        if name.lower() == "life":
            d.given.life += 1
            continue
        zones: tuple[terms.Zone, ...] = (terms.BATTLEFIELD, terms.HAND, terms.GRAVEYARD)
        found = [
            obj
            for obj in d.names.find(g, name, zones)
            if obj.controller == seat and obj.id not in chosen
        ]
        if not found:
            raise illegal(
                "601.2g 118.3", f"{g.players[seat].name()} has no {name} left to pay with"
            )
        ready = [obj for obj in found if not _objections(g, seat, obj).reasons]
        unlike = _unlike(g, ready or [obj for obj in found if not obj.tapped] or found)
        chosen.append(unlike[d.references.pick(len(unlike))].id)
    d.given.sources = chosen


def _unlike(g: State, sources: list[Obj]) -> list[Obj]:
    """The oldest of each group of sources that would pay alike, so that few need trying."""
    hosts = {obj.attached_to for obj in g.battlefield}
    kinds: list[object] = []
    oldest: list[Obj] = []
    for source in sources:
        kind = (
            source.id
            if source.id in hosts
            else (source.zone, source.now.types, source.counters, source.now.abilities)
        )
        if kind not in kinds:
            kinds.append(kind)
            oldest.append(source)
    return oldest


def _objections(g: State, seat: int, source: Obj) -> Verdict:
    """Why none of an object's mana abilities can be used; clear if one can."""
    verdict = Verdict()
    for ability in source.now.abilities.mana:
        own = Verdict()
        if activating.is_usable(g, seat, source, ability, own):
            return own
        verdict.merge(own)
    return (
        verdict
        if source.now.abilities.mana
        else verdict.add("605.1a", f"{source.name()} has no mana ability")
    )


def _option(d: ScriptDirector, seat: int, step: Step) -> Option:
    name = step.play or step.cast or step.activate or step.special or ""
    obj = _subject(d, seat, step, name)
    if step.verb == "play":
        return Option("play", obj.id, _face(d, obj, name, True))
    if step.verb == "cast":
        face = _face(d, obj, name, False)
        methods = casting.all_methods(d.g, seat, obj, face)
        is_plain = "keywords" in step.model_fields_set and not step.keywords
        how = None if is_plain else _method(d, seat, obj, face, methods)
        return legal_actions.cast_option(obj, face, methods, how)
    if step.verb == "activate":
        return Option("activate", obj.id, _ability(d, obj, step.ability))
    return Option("special", obj.id, _offer(d, obj, name))


def _offer(d: ScriptDirector, obj: Obj, name: str) -> int:
    """The special action that `with` names, or for a Room, the door that is named."""
    offers, asked = special_actions.offers(d.g, obj), d.given.keywords
    fitting: list[int] = []
    for place, offer in enumerate(offers):
        names = {fold(offer.keyword), *fold(offer.keyword).split(" ", 1)}
        names |= set(_TURN_FACE_UP if obj.face_up_base else ())
        names_other_door = obj.base.card is not None and any(
            fold(name) == fold(face.name) not in names for face in obj.base.card.faces
        )
        if set(asked) <= names and not (copiable_values.is_room(obj.base) and names_other_door):
            fitting.append(place)
    if not fitting:
        return len(offers)
    d.given.keywords = []
    return fitting[d.references.pick(len(fitting))]


def take_action(d: ScriptDirector, seat: int, step: Step) -> None:
    g = d.g
    give_priority(g, seat)
    targets = None if step.targets is None else list(step.targets)
    d.given = Given(targets, step.modes, step.x, [way_of_casting(word) for word in step.keywords])
    d.given.activating = list(step.activating)
    option = _option(d, seat, step)
    _sources(d, seat, step)
    verdict = Verdict()
    unusable = [_objections(g, seat, g.objects[number]) for number in d.given.sources or []]
    if priority.check(g, option, verdict):
        done = asking.finish(priority.act(g, option, verdict))
        if done:
            verdict = d.given.leftovers()
            if d.given.targets and d.passed_over is not None:
                verdict.merge(d.passed_over)
    else:
        _collect_more_reasons(d, option, verdict)
        done = False
    for objections in [] if done else unusable:
        verdict.merge(objections)
    d.given = Given()
    if not done or not verdict.clear():
        raise IllegalAction(verdict)


def _collect_more_reasons(d: ScriptDirector, option: Option, verdict: Verdict) -> None:
    """A refusal cites every rule that forbids the step, so its modes and targets are looked at."""
    if option.verb in ("cast", "activate") and (d.given.targets or d.given.modes is not None):
        try:
            asking.finish(priority.rehearse(d.g, option))
        except IllegalAction as more:
            verdict.merge(more.verdict)
        except ScriptFailure:
            pass  # a prepared answer met a question that the real game never comes to


def _pass_until_declared(d: ScriptDirector, step_name: terms.Step, rule: str) -> None:
    g = d.g
    turn, waiting = g.turn, g.upcoming.count(step_name)
    if g.over or not waiting:
        raise illegal(rule, f"{step_name} can no longer be declared this turn")
    while not g.over and g.turn == turn and g.upcoming.count(step_name) >= waiting:
        waiting = g.upcoming.count(step_name)
        pass_once(g)
    if g.step != step_name and not g.over:
        raise illegal(
            f"{rule} 508.8", f"there is no declaration of {step_name}, since nothing attacks"
        )


def _permanents(d: ScriptDirector, name: str, taken: list[int], rule: str) -> list[Obj]:
    found = [obj for obj in d.names.find(d.g, name, (terms.BATTLEFIELD,)) if obj.id not in taken]
    if not found:
        raise illegal(rule, f"there is no {'other ' if taken else ''}{name} on the battlefield")
    return found


def declare_attack(d: ScriptDirector, seat: int, step: Step) -> None:
    g = d.g
    if seat != g.active:
        raise illegal("508.1 506.2", f"it is not {g.players[seat].name()}'s turn")
    wanted = (
        step.attack.items()
        if isinstance(step.attack, dict)
        else [(attacker, None) for attacker in step.attack]
    )

    def declare() -> Declaration:
        declared: Declaration = []
        for name, defender_name in wanted:
            defender = _defender(d, defender_name)
            found = _permanents(d, name, [attacker for attacker, _ in declared], "508.1a")
            legal = [
                creature for creature in found if attack.can_attack(g, creature, defender, QUICK)
            ]
            own = [creature for creature in found if creature.controller == seat]
            chosen = legal[d.references.pick(len(legal))] if legal else (own or found)[0]
            declared.append((chosen.id, defender.id))
        return declared

    d.attack = declare
    _pass_until_declared(d, terms.ATTACKERS, "508.1")


def _defender(d: ScriptDirector, name: str | None) -> Obj:
    possible = combatants.defenders(d.g)
    if name is None:
        return possible[0]
    found = d.names.among(d.g, name, possible) or d.names.find(
        d.g, name, (terms.PLAYERS, terms.BATTLEFIELD)
    )
    if not found:
        raise illegal("508.1b", f"there is no {name} to attack")
    return found[0]


def declare_blocks(d: ScriptDirector, steps: list[tuple[int | None, Step]]) -> None:
    """Consecutive block steps are one declaration, since all defenders block in the same step."""
    g = d.g
    declared: list[tuple[int, int, int]] = []  # the player, the blocker, the attacker

    def declare(seat: int) -> Declaration:
        for by, step in [] if declared else steps:
            for name, attackers in step.block.items():
                _add_blocks(d, by, name, attackers, declared)
        if any(player == g.active for player, _, _ in declared):
            raise illegal("509.1a", "the active player's creatures can't block")
        return [(blocker, attacker) for player, blocker, attacker in declared if player == seat]

    d.block = declare
    _pass_until_declared(d, terms.BLOCKERS, "509.1")
    d.block = None


def _add_blocks(
    d: ScriptDirector,
    by: int | None,
    name: str,
    attackers: list[str],
    declared: list[tuple[int, int, int]],
) -> None:
    g = d.g
    blockers = _permanents(d, name, [blocker for _, blocker, _ in declared], "509.1a")
    blockers.sort(key=lambda obj: obj.controller == g.active)
    blocked: list[int] = []
    for attacker_name in attackers:
        found = sorted(
            _permanents(d, attacker_name, blocked, "509.1a"),
            key=lambda creature: creature.attacking < 0,
        )
        pairs = [(blocker, attacker) for blocker in blockers for attacker in found]
        legal = [
            (b, a)
            for b, a in pairs
            if block.can_block(g, b.controller if by is None else by, b, a, QUICK)
        ]
        blocker, attacker = legal[d.references.pick(len(legal))] if legal else pairs[0]
        blockers = [blocker]
        blocked.append(attacker.id)
        declared.append((blocker.controller if by is None else by, blocker.id, attacker.id))
