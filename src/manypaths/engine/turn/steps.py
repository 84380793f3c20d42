"""The steps of a turn, and their turn-based actions (500-514, 703)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.combat import attack, block, combat_damage, status
from manypaths.engine.continuous import durations, layers
from manypaths.engine.effects import running
from manypaths.engine.events import counters, drawing, phasing, replacement, triggers
from manypaths.engine.queries import rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.state.game_state import State
from manypaths.engine.state.history import PastTurn
from manypaths.engine.state.objects import NO_IDS, Ctx, Event, Obj, Player
from manypaths.engine.state.position import NO_USES
from manypaths.engine.turn import untap_step
from manypaths.model import changes, terms
from manypaths.model.base import Effect
from manypaths.model.rule_kinds import RuleKind

_TURN: Final[list[terms.Step]] = list(terms.STEPS[::-1])
TITLES: Final = {
    terms.UPKEEP: ("503.1", "Upkeep"),
    terms.DRAW_STEP: ("504.1", "Draw step"),
    terms.MAIN1: ("505.1", "First main phase"),
    terms.BEGIN_COMBAT: ("507.1", "Beginning of combat"),
    terms.ATTACKERS: ("508.1", "Declare attackers"),
    terms.BLOCKERS: ("509.1", "Declare blockers"),
    terms.FIRST_STRIKE_STEP: ("510.4", "First-strike damage"),
    terms.COMBAT_DAMAGE: ("510.1", "Combat damage"),
    terms.END_COMBAT: ("511.1", "End of combat"),
    terms.MAIN2: ("505.1", "Second main phase"),
    terms.END_STEP: ("513.1", "End step"),
}


def start_at(g: State, step: terms.Step) -> None:
    """Arrange for turn 1 to begin in some step, the earlier ones never having happened."""
    g.turn = 1
    g.last_regular_turn = g.active
    g.players[g.active].turns = 1
    g.upcoming = _TURN[: _TURN.index(step) + 1]


def advance(g: State) -> None:
    """End this step, and go to the next one that is not skipped. Then `begin` it."""
    _end_step(g)
    turn = g.turn
    while True:
        if not g.upcoming:
            if not _end_turn(g):
                return
            while not _go_to_next_player(g):
                pass
            _begin_turn(g)
        g.step = g.upcoming.pop()
        if not _is_skipped(g):
            break
    _arrive(g, g.turn != turn)


def may_skip_by_choice(g: State) -> bool:
    """In order to do something (614.10b), or by either of two effects (616.1)."""
    if g.index.replaced & terms.STEP:
        return True
    in_force = g.index.rules
    return len(in_force) > 0 and (RuleKind.SKIPS in in_force or RuleKind.NO_EXTRA_TURNS in in_force)


async def advance_by_choice(g: State) -> None:
    """As `advance`, where a player may have a say in skipping a turn or a step."""
    _end_step(g)
    turn = g.turn
    owed: list[tuple[Effect, Ctx]] = []
    while True:
        if not g.upcoming:
            if not _end_turn(g):
                return
            await _choose_next_player(g, owed)
            _begin_turn(g)
        g.step = g.upcoming.pop()
        await _offer_to_use_skip(g, g.players[g.active], g.step, RuleKind.SKIPS)
        if not _is_skipped(g) and not await _is_given_up(g, g.step, owed):
            break
    _arrive(g, g.turn != turn)
    for effect, ctx in owed:
        await running.run(g, effect, ctx)


async def _choose_next_player(g: State, owed: list[tuple[Effect, Ctx]]) -> None:
    """One whose turn comes round again with no turn taken is in a loop, and takes it (732.5)."""
    asked: list[int] = []
    while True:
        is_extra = len(g.extra_turns) > 0
        if is_extra:
            player = g.players[g.extra_turns[-1]]
            await _offer_to_use_skip(g, player, "turn", RuleKind.NO_EXTRA_TURNS)
        is_taken = _next_player_would_begin(g)
        if is_taken and (is_extra or g.active not in asked):
            asked += [] if is_extra else [g.active]
            is_taken = not await _is_given_up(g, "turn", owed)
        if is_extra:
            _extra_turn_comes(g, is_taken)
        if is_taken:
            return


async def _offer_to_use_skip(g: State, player: Player, what: str, rival: RuleKind) -> None:
    """An effect that skips the next one may be applied before one that skips them all (616.1)."""
    if player.lost or not player.marks.get(("skips", what)) or not rules.applies(g, rival, player):
        return
    prompt = f"use up the effect that skips your next {what}?"
    question = asking.yes_no(player.id, "may", prompt, player, True)
    question.rule = "616.1 614.10a"
    if await asking.confirm(g, question):
        _uses_skip(player, what)
        said = "{who} uses up the effect that skips their next {detail}"
        g.note("order", question.rule, said, player, detail=what)


async def _is_given_up(g: State, what: str, owed: list[tuple[Effect, Ctx]]) -> bool:
    event = Event(terms.STEP, None, g.active)
    event.detail = what
    if await replacement.replace(g, event):
        return False
    owed.extend(event.afterwards or [])
    while what == terms.BEGIN_COMBAT and g.upcoming.pop() != terms.END_COMBAT:
        pass  # the whole phase goes
    return True


def _end_step(g: State) -> None:
    if g.step == terms.END_COMBAT:
        end_combat(g)
    g.resolutions = 0
    g.drew_in_step = g.ending = False


def _arrive(g: State, is_new_turn: bool) -> None:
    if g.tracing and g.step in TITLES:
        g.note("step", TITLES[g.step][0], TITLES[g.step][1])
    if g.index.restless or (g.index.volatile and is_new_turn):
        layers.refresh(g)


def begin(g: State) -> bool:
    """Take the step's turn-based actions, unless they may call for a choice: then see `perform`."""
    step, player = g.step, g.players[g.active]
    if step == terms.UPKEEP:
        if g.lasting:
            durations.step_begins(g, changes.YOUR_NEXT_UPKEEP)
        player.upkeep_before, player.upkeep = player.upkeep, g.clock
    elif step == terms.BEGIN_COMBAT:
        if g.lasting:
            durations.combat_begins(g)
    elif step == terms.END_STEP:
        if g.lasting:
            durations.step_begins(g, changes.YOUR_NEXT_END_STEP)
    elif step == terms.MAIN1:
        return not any(
            g.objects[watcher].now.abilities.final_chapter for watcher in g.index.watchers
        )
    elif step == terms.MAIN2:
        return not g.index.replaced & terms.DEED
    else:
        return step == terms.END_COMBAT
    return True


def announce(g: State) -> None:
    if g.wants(terms.STEP):
        event = Event(terms.STEP, None, g.active)
        event.detail = g.step
        triggers.emit(g, [event])


def _is_skipped(g: State) -> bool:
    step = g.step
    if (g.index.rules or g.players[g.active].marks) and _is_skipped_by_effect(g):
        g.note(
            "replace",
            "614.10 500.11",
            "{who} skips the {detail} step",
            g.players[g.active],
            detail=step,
        )
        if g.tracing:
            rule_changes.tell(g, RuleKind.SKIPS, g.players[g.active], "614.10")
        while step == terms.BEGIN_COMBAT and g.upcoming.pop() != terms.END_COMBAT:
            pass  # the whole phase goes
        return True
    if step == terms.DRAW_STEP:
        return g.turn == 1 and len(g.players) == 2  # 103.8a
    if step == terms.BLOCKERS or step == terms.COMBAT_DAMAGE:
        return not g.attacked  # 508.8
    if step == terms.FIRST_STRIKE_STEP:
        g.first_strikers = combat_damage.first_strikers(g) if g.attacked else NO_IDS
        return not g.first_strikers
    return False


def _is_skipped_by_effect(g: State) -> bool:
    player = g.players[g.active]
    return rules.applies(g, RuleKind.SKIPS, player) or _uses_skip(player, g.step)


def _uses_skip(player: Player, what: str) -> bool:
    left = player.marks.get(("skips", what), 0) if player.marks else 0
    if left:
        player.mark(("skips", what), left - 1)
    return left > 0


def _end_turn(g: State) -> bool:
    """Say whether the game goes on."""
    if g.turn_limit and g.turn >= g.turn_limit:
        g.over = g.capped = True
        return False
    _close_history(g)
    return True


def _begin_turn(g: State) -> None:
    if g.active in g.deferred_turns:  # any that this turn creates come before these (500.7)
        g.extra_turns.extend([seat for seat in g.deferred_turns if seat == g.active])
        g.deferred_turns = [seat for seat in g.deferred_turns if seat != g.active]
    g.turn += 1
    g.players[g.active].turns += 1
    g.turn_counts = NO_USES
    g.casts_before, g.casts = g.casts, 0
    g.upcoming = _TURN.copy()
    g.version += 1
    g.board += 1
    g.note("turn", "500.1", "Turn {amount}: {who}", g.players[g.active], amount=g.turn)
    for player in g.players:
        player.lands_played = 0
    if g.lasting:
        durations.turn_begins(g, g.active)
        ruler = g.players[rules.decider(g, g.active)]
        if ruler.id != g.active:
            g.note(
                "control",
                "723.1 723.5",
                "{who} makes the decisions of {what}",
                ruler,
                g.players[g.active],
            )
    for obj in _with_phased_out(g):
        if obj.controller == g.active:
            obj.sick = False  # 302.6


def _go_to_next_player(g: State) -> bool:
    is_extra = len(g.extra_turns) > 0
    is_taken = _next_player_would_begin(g)
    if is_extra:
        _extra_turn_comes(g, is_taken)
    return is_taken


def _extra_turn_comes(g: State, is_taken: bool) -> None:
    if is_taken:
        g.players[g.active].mark("extra turn", g.turn + 1)
    durations.extra_turn_comes(g, is_taken)


def _next_player_would_begin(g: State) -> bool:
    """Make active the player whose turn would be next, and say whether they take it."""
    if not g.extra_turns:
        if g.turn:
            g.active = _next_in_rotation(g)
        g.last_regular_turn = g.active
        return not _skips_turn(g)
    g.active = g.extra_turns.pop()  # 500.7
    return not g.players[g.active].lost and not _skips_extra_turn(g) and not _skips_turn(g)


def _skips_extra_turn(g: State) -> bool:
    return rule_changes.tell(g, RuleKind.NO_EXTRA_TURNS, g.players[g.active], "614.10")


def _skips_turn(g: State) -> bool:
    skips = _uses_skip(g.players[g.active], "turn")
    if skips:
        g.note("replace", "614.10", "{who} skips a turn", g.players[g.active])
    return skips


def _close_history(g: State) -> None:
    """Keep of the turn that has ended only what later turns can ask about."""
    kinds = g.needs.remembers_longer
    if kinds and g.turn:
        kept = [event for event in g.history if event.kind & kinds]
        g.past_turns = [*g.past_turns, PastTurn(g.active, kept)]
    g.history = []


def _with_phased_out(g: State) -> list[Obj]:
    return g.battlefield + g.phased_out if g.phased_out else g.battlefield


def _next_in_rotation(g: State) -> int:
    seat = (g.last_regular_turn + 1) % len(g.players)
    while g.players[seat].lost:
        durations.turn_begins(g, seat)
        phasing.turn_is_missed(g, seat)
        seat = (seat + 1) % len(g.players)
    return seat


async def perform(g: State) -> None:
    step, player = g.step, g.players[g.active]
    if step == terms.UNTAP_STEP:
        await untap_step.take(g)
    elif step == terms.DRAW_STEP:
        if not player.lost:
            await drawing.draw(g, player, 1)
        if RuleKind.DRAWS_WITH_OTHERS in g.index.rules:
            await _draw_with_the_active_player(g)
    elif step == terms.MAIN1:
        await _advance_sagas(g)
    elif step == terms.MAIN2:
        await replacement.replace_deed(g, "begins a postcombat main phase", player)
    elif step == terms.ATTACKERS:
        await attack.declare(g)
    elif step == terms.BLOCKERS:
        await block.declare(g)
    elif step == terms.COMBAT_DAMAGE or step == terms.FIRST_STRIKE_STEP:
        await combat_damage.deal_combat_damage(g)
    elif step == terms.CLEANUP:
        await _clean_up(g)


async def _draw_with_the_active_player(g: State) -> None:
    """It is part of the turn-based action, and theirs comes first (121.2c)."""
    for player in g.apnap():
        if player.id != g.active:
            await drawing.draw(g, player, rules.total(g, RuleKind.DRAWS_WITH_OTHERS, player))


async def _advance_sagas(g: State) -> None:
    lore = [
        (obj, "lore", 1)
        for obj in g.battlefield
        if obj.now.abilities.final_chapter and obj.controller == g.active
    ]
    if lore:
        await counters.put_counters(g, lore, False, "714.3c")


def end_combat(g: State) -> None:
    if g.attacked:
        for obj in g.battlefield:
            status.withdraw(obj)  # 511.3
        g.attacked = False
        g.first_strikers = NO_IDS
        layers.touch(g)
    if g.lasting:
        durations.end_of_combat(g)


async def _clean_up(g: State) -> None:
    player = g.players[g.active]
    most = rules.maximum_hand_size(g, player)
    is_over = most is not None and len(player.hand) > most
    if g.tracing and (len(player.hand) > rules.USUAL_HAND_SIZE or is_over):
        rule_changes.tell(g, RuleKind.HAND_SIZE, player, "402.2")
        rule_changes.tell(g, RuleKind.MAXIMUM_HAND, player, "402.2")
    if most is not None and is_over:
        excess = len(player.hand) - most
        g.note("status", "514.1", "{who} has more than {amount} cards in hand", player, amount=most)
        question = asking.objects(player.id, "choose what to discard", None, player.hand)
        question.rule = "514.1"
        chosen = await asking.ask_objects(g, question.between(excess, excess))
        await drawing.discard(g, chosen)
    for obj in _with_phased_out(g):
        if obj.damage and not rules.applies(g, RuleKind.KEEPS_DAMAGE, obj):
            g.note("wear off", "514.2", "The damage on {what} wears off", what=obj)
            obj.damage = 0
    if g.lasting:
        durations.end_of_turn(g)
