"""Instructions about players, the stack and the game."""

from __future__ import annotations

from manypaths.engine.choices import asking, questions
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import dungeons, running
from manypaths.engine.events import actions, card_faces, zones
from manypaths.engine.mana import production
from manypaths.engine.queries import amounts, filters, restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import SECRET, Ctx, Obj
from manypaths.engine.state.position import CEASED
from manypaths.engine.turn import game_end, restarting, steps
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.mana import color_words, each_type, letters
from manypaths.model.selectors import CouldProduce
from manypaths.model.types import BASIC_LAND_TYPES, CREATURE_TYPES


async def gain_life(g: State, effect: e.GainLife, ctx: Ctx) -> None:
    amount = amounts.natural(g, effect.amount, ctx)
    ctx.result = await actions.gain_life(g, g.players[ctx.actor], amount)


async def lose_life(g: State, effect: e.LoseLife, ctx: Ctx) -> None:
    amount = amounts.natural(g, effect.amount, ctx)
    ctx.result = await actions.lose_life(g, g.players[ctx.actor], amount)


async def pay_life(g: State, effect: e.PayLife, ctx: Ctx) -> None:
    amount = amounts.natural(g, effect.amount, ctx)
    ctx.result = await actions.pay_life(g, g.players[ctx.actor], amount, "119.4")


def _remember(g: State, ctx: Ctx, what: str, choice: str, kept: bool) -> None:
    """A choice that another ability uses is the permanent's (607.2d)."""
    ctx.chosen = {**ctx.chosen, what: choice}
    source = g.objects[ctx.source]
    if kept and g.exists(source):
        source.chosen = {**source.chosen, amounts.choice_key(source, what): choice}
        if ctx.event is None:
            layers.refresh(g)


async def ask_for_color(g: State, ctx: Ctx, among: int, rule: str = "608.2d") -> int:
    kinds = each_type(among)
    items = [Option("choose", detail=letters(kind), text=color_words(kind)) for kind in kinds]
    question = Question(ctx.actor, "color", "choose a color", items, g.objects[ctx.source])
    question.rule = rule
    place = await asking.ask_one(g, question)
    return kinds[place]


async def choose_color(g: State, effect: e.ChooseColor, ctx: Ctx) -> None:
    among = amounts.palette(g, effect.among, ctx)
    if among:
        rule = "106.7" if isinstance(effect.among, CouldProduce) else "105.4"
        kind = await ask_for_color(g, ctx, among, rule)
        g.note(rule, "{0} chooses {1}", g.players[ctx.actor], color_words(kind))
        _remember(g, ctx, "color", letters(kind), effect.linked)


async def choose_type(g: State, effect: e.ChooseType, ctx: Ctx) -> None:
    among = list(effect.among or BASIC_LAND_TYPES)
    if effect.kind == "creature":  # the chooser's own creatures' types come first
        own = g.players[ctx.actor].hand + [it for it in g.battlefield if it.controller == ctx.actor]
        likely = [
            subtype for obj in own for subtype in obj.now.subtypes if subtype in CREATURE_TYPES
        ]
        among = list(dict.fromkeys(likely + sorted(CREATURE_TYPES)))
    items = [Option("choose", detail=name) for name in among]
    kind = "option" if effect.kind == "word" else "type"
    question = Question(ctx.actor, kind, "choose one", items, g.objects[ctx.source])
    question.rule = "205.3e"
    place = await asking.ask_one(g, question)
    g.note("608.2d", "{0} chooses {1}", g.players[ctx.actor], among[place])
    what, choice = "word" if effect.kind == "word" else "type", among[place]
    if effect.joins:
        _remember(g, ctx, f"{what} {ctx.actor}", choice, effect.linked)
    if effect.joins and what in ctx.chosen:
        choice += "|" + ctx.chosen[what]
    _remember(g, ctx, what, choice, effect.linked)


async def choose_name(g: State, effect: e.ChooseName, ctx: Ctx) -> None:
    name = await questions.name_a_card(g, ctx, effect.among)
    g.note(
        "201.4", "{0} names {1}", g.players[ctx.actor], name or "a card that is not in this game"
    )
    _remember(g, ctx, "name", name, effect.linked)


async def choose_player(g: State, effect: e.ChoosePlayer, ctx: Ctx) -> None:
    chosen = await running.pick(g, effect.choice, ctx, "affect")
    for player in chosen:
        g.note("608.2d", "{0} is chosen", player)
        if effect.secret:
            g.hide_last_note(ctx.actor, "A player is chosen in secret")
    what = f"{SECRET}{ctx.actor}" if effect.secret else "player"
    _remember(g, ctx, what, str(chosen[0].id) if chosen else "", effect.linked)
    running.report(ctx, chosen)


async def disclose(g: State, effect: e.Disclose, ctx: Ctx) -> None:
    seat, source = amounts.chosen(g, f"{SECRET}{ctx.actor}", ctx), g.objects[ctx.source]
    g.note("607.2d", "{0} is the player chosen for {1}", g.players[int(seat)], source)
    source.chosen = {it: word for it, word in source.chosen.items() if not it.startswith(SECRET)}
    _remember(g, ctx, "player", seat, True)


async def exchange_life(g: State, effect: e.ExchangeLife, ctx: Ctx) -> None:
    pair = sorted([(g.players[it].life, it) for it in filters.seats(g, effect.pair, ctx)])
    if len(pair) == 2:  # 701.12a
        poorer, richer = g.players[pair[0][1]], g.players[pair[1][1]]
        if _may_exchange(g, poorer, richer):
            gap = richer.life - poorer.life
            await actions.lose_life(g, richer, gap, "701.12c")
            await actions.gain_life(g, poorer, gap, "701.12c")


def _may_exchange(g: State, poorer: Obj, richer: Obj) -> bool:
    """119.7, 119.8."""
    if restrictions.stops_any(g, terms.GAIN_LIFE, poorer):
        return False
    return not restrictions.stops_any(g, terms.LOSE_LIFE, richer)


async def set_life(g: State, effect: e.SetLife, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    change = amounts.amount(g, effect.amount, ctx) - player.life
    await actions.lose_life(g, player, -change, "119.5")
    await actions.gain_life(g, player, change, "119.5")


async def skip(g: State, effect: e.Skip, ctx: Ctx) -> None:
    player, times = g.players[ctx.actor], amounts.natural(g, effect.times, ctx)
    g.note("614.10", "{0} will skip their next {1} ({2})", player, effect.what, times)
    player.mark(f"skips {effect.what}", player.marks.get(f"skips {effect.what}", 0) + times)


async def end_turn(g: State, effect: e.EndTurn, ctx: Ctx) -> None:
    g.note("724.1", "The turn ends")
    g.pending, g.upcoming, g.ending = [], [terms.CLEANUP], True
    for obj in [it for it in g.stack if it.is_ability()]:
        zones.depart(g, obj, CEASED)
    await zones.move_all(g, g.stack.copy(), terms.EXILE)
    steps.end_combat(g)


async def set_daytime(g: State, effect: e.SetDaytime, ctx: Ctx) -> None:
    card_faces.set_daytime(g, effect.which)


async def extra_turn(g: State, effect: e.ExtraTurn, ctx: Ctx) -> None:
    g.note("500.7", "{0} will take an extra turn", g.players[ctx.actor])
    g.extra_turns.append(ctx.actor)


async def extra_combat(g: State, effect: e.ExtraCombat, ctx: Ctx) -> None:
    if effect.with_main and g.step != terms.MAIN1 and g.step != terms.MAIN2:
        return  # there is no "this main phase"
    g.note("500.8", "There will be an additional combat phase")
    added = [*terms.COMBAT_STEPS, terms.MAIN2] if effect.with_main else list(terms.COMBAT_STEPS)
    _add_steps(g, added, True)


async def extra_steps(g: State, effect: e.ExtraSteps, ctx: Ctx) -> None:
    g.note("500.9", "There will be more steps: {0}", ", ".join(effect.steps))
    _add_steps(g, list(effect.steps), effect.after_phase)


def _add_steps(g: State, added: list[str], after_phase: bool) -> None:
    place = len(g.upcoming)
    while after_phase and place and g.upcoming[place - 1] not in terms.PHASE_BEGINNINGS:
        place -= 1
    g.upcoming = g.upcoming[:place] + added[::-1] + g.upcoming[place:]


async def become_monarch(g: State, effect: e.BecomeMonarch, ctx: Ctx) -> None:
    g.note("725.1", "{0} becomes the monarch", g.players[ctx.actor])
    g.monarch = ctx.actor
    layers.refresh(g)


async def end_game(g: State, effect: e.EndGame, ctx: Ctx) -> None:
    outcome = terms.WINS if effect.win else terms.LOSES
    if restrictions.stops_any(g, terms.DEED, g.players[ctx.actor], outcome):
        return
    if effect.win:
        g.note("104.2b", "An effect makes {0} win", g.players[ctx.actor])
        await game_end.lose(g, [player for player in g.apnap() if player.id != ctx.actor])
    elif await game_end.would_lose(g, g.players[ctx.actor]):
        g.note("104.3e", "An effect makes {0} lose", g.players[ctx.actor])
        await game_end.lose(g, [g.players[ctx.actor]])


def register() -> None:
    running.VERBS.update({
        e.GainLife: gain_life, e.LoseLife: lose_life, e.PayLife: pay_life,
        e.AddMana: production.add_mana, e.ChooseColor: choose_color, e.ChooseType: choose_type,
        e.ChooseName: choose_name, e.ChoosePlayer: choose_player, e.SetLife: set_life,
        e.Disclose: disclose, e.ExchangeLife: exchange_life,

        e.Skip: skip, e.EndTurn: end_turn, e.SetDaytime: set_daytime, e.ExtraSteps: extra_steps,
        e.Venture: dungeons.venture,
        e.ExtraTurn: extra_turn, e.ExtraCombat: extra_combat, e.BecomeMonarch: become_monarch,
        e.EndGame: end_game, e.Restart: restarting.restart,
    })  # fmt: skip
