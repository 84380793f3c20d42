"""Instructions to choose a color, a type, a word, a number, a name or a player (608.2d)."""

from __future__ import annotations

from itertools import combinations

from manypaths.engine.choices import asking, questions
from manypaths.engine.choices.decisions import DecisionKind, Option, Question, choice_rule
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.queries import amounts, choices_made, references
from manypaths.engine.state.game_state import NO_SECRETS, Secret, State
from manypaths.engine.state.keys import ChoiceKey, Choosable
from manypaths.engine.state.objects import Ctx
from manypaths.model import effects as e
from manypaths.model import tree
from manypaths.model.base import Effect
from manypaths.model.mana import color_words, each_type, letters
from manypaths.model.selectors import CHOOSERS, Choice, CouldProduce, Spent
from manypaths.model.types import (
    BASIC_LAND_TYPES,
    CREATURE_TYPES,
    LAND_TYPES,
    LEARNED,
    PLANESWALKER,
    PLANESWALKER_TYPES,
    is_creature_type,
    owning_types,
)


def _remember(
    g: State, ctx: Ctx, what: Choosable, choice: str, kept: bool, seat: int | None = None
) -> None:
    """A choice that another ability uses is the permanent's (607.2d)."""
    ctx.chosen = {**ctx.chosen, ChoiceKey(what, seat): choice}
    source = g.objects[ctx.source]
    if kept and g.exists(source):
        source.chosen = {**source.chosen, choices_made.key_for(source, what, seat): choice}
        if ctx.event is None:
            layers.refresh(g)


async def ask_for_color(g: State, ctx: Ctx, among: int, rule: str = "105.4") -> int:
    return await _ask_for_colors(g, ctx, each_type(among), rule)


async def _ask_for_colors(g: State, ctx: Ctx, kinds: list[int], rule: str) -> int:
    """Each of `kinds` is one color, or a combination of them."""
    items = [Option("choose", detail=letters(kind), text=color_words(kind)) for kind in kinds]
    question = Question(ctx.actor, "color", "choose a color", items, g.objects[ctx.source])
    question.rule = rule
    place = await asking.ask_one(g, question)
    return kinds[place]


async def choose_color(g: State, effect: e.ChooseColor, ctx: Ctx) -> None:
    among = amounts.palette(g, effect.among, ctx)
    if among:
        rule = "106.7" if isinstance(effect.among, CouldProduce) else "105.4"
        sizes = range(effect.fewest, effect.most + 1)
        kinds = [sum(colors) for size in sizes for colors in combinations(each_type(among), size)]
        kind = await _ask_for_colors(g, ctx, kinds, rule)
        g.note(
            "choose", rule, "{who} chooses {detail}", g.players[ctx.actor], detail=color_words(kind)
        )
        _remember(g, ctx, "color", letters(kind), effect.linked)
    elif isinstance(effect.among, Spent):
        _remember(g, ctx, "color", "", effect.linked)


def creature_types(g: State, chooser: int) -> list[str]:
    """Every one, with those of the chooser's own creatures first."""
    own = g.players[chooser].hand + [obj for obj in g.battlefield if obj.controller == chooser]
    likely = [subtype for obj in own for subtype in obj.now.subtypes if is_creature_type(subtype)]
    return list(dict.fromkeys(likely + sorted([*CREATURE_TYPES, *_new_creature_types(g)])))


def _word_question(g: State, effect: e.ChooseType, ctx: Ctx) -> Question:
    among = list(effect.among or BASIC_LAND_TYPES)
    if effect.kind == "creature" and not effect.among:
        among = creature_types(g, ctx.actor)
    elif effect.kind == "planeswalker":
        among = sorted(
            name for name in {*PLANESWALKER_TYPES, *LEARNED} if owning_types(name) & PLANESWALKER
        )
    elif effect.kind == "land" and not effect.among:
        among += sorted(LAND_TYPES - set(among))
    if effect.of is not None:
        models = references.find(g, effect.of, ctx)
        among = [name for name in among if any(obj.now.has_subtype(name) for obj in models)]
    if effect.is_noted:
        among = [name for name in among if ("noted", name) not in g.objects[ctx.source].marks]
    for obj in [] if effect.shared_by is None else references.find(g, effect.shared_by, ctx):
        among = [name for name in among if obj.now.has_subtype(name)]
    items = [Option("choose", detail=name) for name in among if name != effect.barred]
    kind: DecisionKind = "option" if effect.kind == "word" else "type"
    prompt = "choose one" if effect.kind == "word" else f"choose a {effect.kind} type"
    question = Question(ctx.actor, kind, prompt, items, g.objects[ctx.source])
    question.rule = choice_rule(ctx) + ("" if effect.kind == "word" else " 205.3e")
    return question.concerning(effect, ctx)


def _keep_word(g: State, effect: e.ChooseType, word: str, ctx: Ctx) -> None:
    g.note("choose", choice_rule(ctx), "{who} chooses {detail}", g.players[ctx.actor], detail=word)
    what: Choosable = "word" if effect.kind == "word" else "type"
    if effect.secret:
        g.hide_last_note(ctx.actor, "{who} chooses in secret")
        _remember(g, ctx, "secret type", word, effect.linked, ctx.actor)
        return
    if effect.joins:
        _remember(g, ctx, what, word, effect.linked, ctx.actor)
    _remember(g, ctx, what, word, effect.linked)


async def choose_type(g: State, effect: e.ChooseType, ctx: Ctx) -> None:
    question = _word_question(g, effect, ctx)
    if not question.items:
        return
    place = await asking.ask_one(g, question)
    if effect.is_noted:
        g.amend(g.objects[ctx.source]).mark(("noted", question.items[place].detail), 1)
    _keep_word(g, effect, question.items[place].detail, ctx)


def _number_question(g: State, effect: e.ChooseNumber, ctx: Ctx) -> Question:
    low = amounts.amount(g, effect.low, ctx)  # a life total that is noted may be negative
    if effect.high is None:
        return questions.any_number(g, ctx, low).concerning(effect, ctx)
    among = list(range(low, max(low, amounts.amount(g, effect.high, ctx)) + 1))
    question = asking.numbers(ctx.actor, "number", "choose a number", g.objects[ctx.source], among)
    return question.concerning(effect, ctx)


def _keep_number(g: State, effect: e.ChooseNumber, number: int, ctx: Ctx) -> None:
    said = "{who} chooses {amount} at random" if effect.at_random else "{who} chooses {amount}"
    g.note("choose", choice_rule(ctx), said, g.players[ctx.actor], amount=number)
    _remember(g, ctx, "number", str(number), False, ctx.actor)
    _remember(g, ctx, "number", str(number), effect.linked)
    ctx.result = number


async def choose_number(g: State, effect: e.ChooseNumber, ctx: Ctx) -> None:
    question = _number_question(g, effect, ctx)
    if effect.at_random:
        place = asking.chance(g, ctx.actor, "roll", len(question.items)) - 1
    else:
        place = await questions.ask_one_of_any(g, question)
    _keep_number(g, effect, question.items[place].number, ctx)


async def choose_in_secret(g: State, effect: e.ChooseInSecret, ctx: Ctx) -> None:
    """Until they are revealed, the choices are only in `State.secrets`, where no view looks."""
    choice, outer = effect.choice, ctx.actor
    seats = running.in_turn_order(g, effect.players, ctx)
    if isinstance(choice, (e.Select, e.Seq)):
        await _select_in_secret(g, choice, seats, ctx)
        return
    for seat in seats:
        ctx.actor = seat
        if isinstance(choice, e.ChooseNumber):
            question = _number_question(g, choice, ctx)
        else:
            assert isinstance(choice, e.ChooseType)
            question = _word_question(g, choice, ctx)
        question.prompt += ", in secret"
        offered = question.items.copy()
        place = await questions.ask_one_of_any(g, question)
        answer = question.items[place]
        g.secrets = [*g.secrets, Secret(seat, offered, answer)]
        g.note(
            "choose",
            "101.4",
            "{who} secretly chooses {detail}",
            g.players[seat],
            detail=answer.label(),
        )
        g.hide_last_note(seat, "{who} chooses in secret")
    revealed, g.secrets = g.secrets, NO_SECRETS
    for secret in revealed:
        ctx.actor = secret.seat
        if isinstance(choice, e.ChooseNumber):
            _keep_number(g, choice, secret.answer.number, ctx)
        elif isinstance(choice, e.ChooseType):
            _keep_word(g, choice, secret.answer.detail, ctx)
    ctx.actor = outer
    ctx.bind(CHOOSERS.name, seats)


async def _select_in_secret(g: State, selecting: Effect, seats: list[int], ctx: Ctx) -> None:
    """Each choice is of one object, and its name stands afterwards for what they all chose."""
    choices = [node for node in tree.walk(selecting) if isinstance(node, Choice)]
    outer, names = ctx.actor, list[str]()
    for seat in seats:
        ctx.actor = seat
        for choice in choices:
            among = references.present(g, references.find(g, choice.among, ctx), ctx)
            if among:
                question = asking.objects(seat, "choose in secret", g.objects[ctx.source], among)
                place = await asking.ask_one(g, question.concerning(choice, ctx))
                g.secrets = [*g.secrets, Secret(seat, question.items.copy(), question.items[place])]
                names.append(choice.name)
    revealed, g.secrets, ctx.actor = g.secrets, NO_SECRETS, outer
    for secret in revealed:
        chooser, chosen = g.players[secret.seat], g.objects[secret.answer.subject]
        g.note("choose", "101.4", "{who} has secretly chosen {what}", chooser, chosen)
    for choice in choices:
        ids = [revealed[at].answer.subject for at, name in enumerate(names) if name == choice.name]
        ctx.bind(choice.name, list(dict.fromkeys(ids)))


async def choose_name(g: State, effect: e.ChooseName, ctx: Ctx) -> None:
    name = await questions.name_a_card(g, ctx, effect.among)
    g.note(
        "choose",
        "201.4",
        "{who} names {detail}",
        g.players[ctx.actor],
        detail=name or "a card that is not in this game",
    )
    earlier = choices_made.chosen(g, "name", ctx).splitlines() if effect.joins else []
    _remember(g, ctx, "name", "\n".join([*earlier, name]), effect.linked or effect.joins)


async def choose_player(g: State, effect: e.ChoosePlayer, ctx: Ctx) -> None:
    chosen = await running.pick(g, effect.choice, ctx)
    for player in chosen:
        g.note("choose", choice_rule(ctx), "{what} is chosen", what=player)
        if effect.secret:
            g.hide_last_note(ctx.actor, "A player is chosen in secret")
    seat = " ".join([str(player.id) for player in chosen])
    if effect.secret:
        _remember(g, ctx, "secret player", seat, effect.linked, ctx.actor)
    else:
        _remember(g, ctx, "player", seat, effect.linked)
    running.report(ctx, chosen)


async def choose_permanent(g: State, effect: e.ChoosePermanent, ctx: Ctx) -> None:
    for permanent in await running.pick(g, effect.choice, ctx):
        g.note("choose", choice_rule(ctx), "{what} is chosen", what=permanent)
        _remember(g, ctx, "permanent", str(permanent.id), effect.linked)


async def disclose(g: State, effect: e.Disclose, ctx: Ctx) -> None:
    secret, source = choices_made.SECRET[effect.what], g.objects[ctx.source]
    choice = choices_made.chosen(g, secret, ctx, ctx.actor)
    shown = g.players[int(choice)].name() if effect.what == "player" else choice
    said = "{what} is the {detail} chosen for {cause}"
    g.note("reveal", "607.2d", said, what=shown, detail=effect.what, cause=source)
    if g.exists(source):
        source.chosen = {key: word for key, word in source.chosen.items() if key.what != secret}
    _remember(g, ctx, effect.what, choice, True)


def register() -> None:
    running.VERBS.update({
        e.ChooseColor: choose_color, e.ChooseType: choose_type, e.ChooseNumber: choose_number,
        e.ChooseInSecret: choose_in_secret, e.ChooseName: choose_name,
        e.ChoosePlayer: choose_player, e.Disclose: disclose,
        e.ChoosePermanent: choose_permanent,
    })  # fmt: skip


def _new_creature_types(g: State) -> set[str]:
    """Those that this game's cards have brought. No other could make a difference to it."""
    cards = g.every_card()
    return {word for card in cards for word, sort in card.facts.words if sort == "creature"}
