"""Reading Forge's puzzle files (.pzl) as scenarios."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

import yaml

from manypaths.catalog.pool import Pool
from manypaths.errors import BadInput
from manypaths.model import terms
from manypaths.model.card import CardFacts
from manypaths.planning.puzzles import forge_tokens
from manypaths.scenarios.documents import Data
from manypaths.scenarios.schema import ZONES
from manypaths.scenarios.yaml_file import Document

HUMAN, AI = "Human", "AI"
_PLAYERS = {"human": HUMAN, "ai": AI, "p0": HUMAN, "p1": AI}
_ZONES = {zone: zone for zone in ZONES} | {
    "play": "battlefield", "cardsinplay": "battlefield", "cardsinhand": "hand",
    "cardsingraveyard": "graveyard", "cardsinlibrary": "library", "cardsinexile": "exile",
}  # fmt: skip
_PHASES = {
    "upkeep": "upkeep", "draw": "draw", "main1": "main1", "combat_begin": "begin_combat",
    "combat_declare_attackers": "attackers", "combat_declare_blockers": "blockers",
    "combat_end": "end_combat", "main2": "main2", "end_of_turn": "end",
}  # fmt: skip
_FLAGS = {
    "tapped": "tapped",
    "summonsick": "new",
    "facedown": "face_down",
    "iscommander": "commander",
}
_MARKS = ("renowned", "monstrous", "flipped", "solved", "saddled", "suspected")
_CHOICES = ("chosencolor", "chosentype", "namedcard")
_NUMBERS = {"life": "life", "landsplayed": "lands_played", "speed": "speed"}
_ONLY_LOOKING = re.compile(r"CustomScript: ?DB\$ Dig\b.*\bNoMove\$ True", re.I)
_IGNORED_DETAILS = ("set", "art", "image", "noetbtrigs", "exiledwith")


@dataclass(frozen=True)
class Puzzle(Document):
    """A scenario, whose places are told by the puzzle's lines. `turns` is the time to win in.

    One that `awaits_blocks` begins as they are declared, though its script ends with the attack.
    """

    turns: int = 1
    awaits_blocks: bool = False
    lines: dict[tuple[object, ...], int] = field(default_factory=dict)

    def where(self, *path: object) -> str:
        line = self.lines.get(path[1:3])
        return f"{self.source}:{line}: " if line else f"{self.source}: "


def is_puzzle(content: str) -> bool:
    return re.search(r"^\s*\[(metadata|state)\]\s*$", content, re.I | re.M) is not None


def read(content: str, source: str) -> Puzzle:
    reader = _Reader(source)
    section = ""
    for reader.line, written in enumerate(content.splitlines(), 1):
        line = " ".join(written.split())
        if heading := re.fullmatch(r"\[ ?(\w+) ?\]", line):
            section = heading[1].lower()
        elif not line or line.startswith("#"):
            continue
        elif section == "metadata":
            reader.read_metadata(line)
        elif section == "state":
            reader.read_state(line)
    return reader.puzzle()


@dataclass
class _Card:
    """An entry, with what ties it to others by their Forge ids."""

    entry: Data
    line: int
    attacks: str | None = None  # a planeswalker, or "" for the other player
    targets: list[str] = field(default_factory=list)  # of the ability that it entered with


@dataclass
class _Precast:
    """An entry of a set-up's `earlier`, whose targets are still Forge's."""

    player: str
    entry: Data
    line: int
    targets: list[str]


class _Reader:
    def __init__(self, source: str) -> None:
        self.source = source
        self.pool = Pool()
        self.line = 0
        self.title = source
        self.turns = 1
        self.active = HUMAN
        self.phases = {"activephase": "main1"}
        self.is_anything_new = True
        self.precast: list[_Precast] = []
        self.setups: dict[str, Data] = {HUMAN: {}, AI: {}}
        self.cards: dict[tuple[str, str], list[_Card]] = {}  # by player and zone
        self.lines: dict[tuple[object, ...], int] = {}
        self.keys: set[str] = set()

    def error(self, cause: str) -> BadInput:
        return BadInput(f"{self.source}:{self.line}: {cause}")

    def number(self, text: str, what: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,7}", text.strip()):
            raise self.error(f"{what} must be a whole number, not {text!r}")
        return int(text)

    def read_metadata(self, line: str) -> None:
        key, _, value = (part.strip() for part in line.partition(":"))
        if key.lower() == "name":
            self.title = value
        elif key.lower() == "turns":
            self.turns = self.number(value, "Turns")
            if self.turns < 1:
                raise self.error("Turns must be at least 1")
        elif key.lower() == "goal" and value.lower() != "win":
            raise self.error(f"the goal is {value!r}, and only a puzzle to win can be solved")

    def read_state(self, line: str) -> None:
        written, equals, value = (part.strip() for part in line.partition("="))
        key = written.lower()
        if not equals:
            raise self.error(f"a line of the state is KEY=VALUE, not {line[:60]!r}")
        if key in self.keys and value and not key.endswith("precast"):
            raise self.error(f"{written} is given twice")
        self.keys.add(key)
        own = re.fullmatch(rf"({'|'.join(_PLAYERS)})(\w+)", key)
        if key == "turn" or not value:
            return
        if key == "removesummoningsickness":
            self.is_anything_new = value.lower() != "true"
        elif key == "activeplayer" and value.lower() in _PLAYERS:
            self.active = _PLAYERS[value.lower()]
        elif key in ("activephase", "activephaseadvance") and value.lower() in _PHASES:
            self.phases[key] = _PHASES[value.lower()]
        elif key in ("activeplayer", "activephase", "activephaseadvance"):
            known = ("human", "ai") if key == "activeplayer" else _PHASES
            raise self.error(f"{written} can be {', '.join(known)}; not {value!r}")
        elif own is None or not self._read_own(_PLAYERS[own[1]], own[2], value):
            raise self.error(f"unknown key {written!r}")

    def _read_own(self, player: str, key: str, value: str) -> bool:
        setup, parts = (
            self.setups[player],
            [piece.strip() for piece in value.split(";") if piece.strip()],
        )
        if key in _ZONES:
            self.cards.setdefault((player, _ZONES[key]), []).extend(map(self._card, parts))
            self.lines[player, _ZONES[key]] = self.line
        elif key == "precast":
            self.lines[player, "earlier"] = self.line
            for part in parts:
                self._precast(player, part)
        elif key in _NUMBERS:
            setup[_NUMBERS[key]] = self.number(value, key)
        elif key == "counters":
            setup["counters"] = self._counters(value)
        elif key == "manapool":
            setup["mana"] = value.replace(" ", "").upper()
        else:
            return key == "landsplayedlastturn"
        return True

    def _counters(self, text: str) -> dict[str, int]:
        found: dict[str, int] = {}
        for part in re.split("[,;]", text):
            kind, _, number = (word.strip().lower() for word in part.partition("="))
            size = re.fullmatch(r"([pm][0-9])([pm][0-9])", kind)
            name = "/".join(size.groups()).replace("p", "+").replace("m", "-") if size else kind
            found[name] = self.number(number, f"the number of {kind} counters")
        return found

    def _precast(self, player: str, text: str) -> None:
        """NAME, or NAME:SCRIPT, with any target after an arrow. Every card is known already."""
        head, _, target = (part.strip() for part in text.partition("->"))
        name, _, script = (part.strip() for part in head.partition(":"))
        if _ONLY_LOOKING.fullmatch(script):
            return
        facts, targets = self._facts(name), [target] if target else []
        kinds = [] if script else facts.faces[0].type_line.split()
        if "Instant" in kinds or "Sorcery" in kinds:
            self.precast.append(_Precast(player, {"card": name}, self.line, targets))
        elif script.isdigit() and "Planeswalker" in facts.faces[0].type_line:
            entry = {"card": name, "ability": self.number(script, "an ability")}
            self.precast.append(_Precast(player, entry, self.line, targets))
        elif "Curse" in kinds or ("Aura" in kinds and target):
            host = _PLAYERS.get(target.lower(), target) or _other(player)
            self._add_permanent(player, {"card": name, "attached_to": host})
        elif script.lower() == "dbtoken":
            self._add_permanent(player, self._token(lambda: forge_tokens.made_by(facts)))
        else:
            raise self.error(
                "only an instant, a sorcery, an Aura, a planeswalker's ability or a card's token"
                f" can be precast, not {text[:60]!r}; list its result"
            )

    def _add_permanent(self, player: str, entry: Data) -> None:
        self.cards.setdefault((player, terms.BATTLEFIELD), []).append(_Card(entry, self.line))

    def _token(self, describe: Callable[[], str]) -> Data:
        try:
            return {"token": describe()}
        except ValueError as error:
            raise self.error(str(error)) from None

    def _facts(self, name: str) -> CardFacts:
        return self.pool.facts(name, f"{self.source}:{self.line}: ")

    def _card(self, text: str) -> _Card:
        name, *details = (part.strip() for part in text.split("|"))
        entry: Data = {"card": name}
        if name.lower().startswith("t:"):
            describe = forge_tokens.spelled_out if "," in name else forge_tokens.by_script
            entry = self._token(lambda: describe(name[2:].strip()))
        card = _Card(entry, self.line)
        for detail in filter(None, details):
            key, _, value = (part.strip() for part in detail.partition(":"))
            if not self._read_detail(card, key.lower(), value):
                raise self.error(f"{name[:60]}: {detail[:60]!r} can't be read")
        return card

    def _read_detail(self, card: _Card, key: str, value: str) -> bool:
        entry = card.entry
        if key in _FLAGS and value.lower() in ("", "true", "false"):
            entry[_FLAGS[key]] = value.lower() != "false"
        elif key in _MARKS:
            entry.setdefault("marked", {})[key] = True
        elif key == "classlevel":
            entry.setdefault("marked", {})["level"] = self.number(value, "ClassLevel")
        elif key in _CHOICES and value:
            entry.setdefault("choices", []).append({"option": value})
        elif key == "counters":
            entry["counters"] = self._counters(value)
        elif key == "damage":
            entry["damage"] = self.number(value, "Damage")
        elif key == "id":
            entry["as"] = value
        elif key in ("attaching", "attachedto"):
            entry["attached_to"] = value
        elif key in ("enchantingplayer", "owner") and value.lower() in _PLAYERS:
            entry["owner" if key == "owner" else "attached_to"] = _PLAYERS[value.lower()]
        elif key in ("transformed", "modal") and "card" in entry:
            entry["card"] = self._facts(entry["card"]).faces[-1].name
        elif key == "attacking":
            card.attacks = value
        elif key == "rememberedcards":
            card.targets = value.split(",")
        elif key == "executescript" and (aimed := re.fullmatch(r"Trig\w+ ?-> ?(\w+)", value)):
            card.targets = [aimed[1]]
        else:
            return key in _IGNORED_DETAILS
        return True

    def puzzle(self) -> Puzzle:
        if not self.cards:
            raise BadInput(f"{self.source}: a puzzle has a [state] section that lists some cards")
        labels = self._label()
        start, advance = self.phases["activephase"], self.phases.get("activephaseadvance")
        self._resolve_earlier(labels)
        attack = self._attack(labels, start)
        for card in [] if self.is_anything_new else self._every_card():
            card.entry.pop("new", None)
        for (player, zone), cards in self.cards.items():
            self.setups[player][zone] = [
                entry | {"count": count} if (count := len(list(same))) > 1 else entry
                for entry, same in groupby(card.entry for card in cards)
            ]
        order = sorted(self.setups, key=lambda player: player != self.active)
        players = {player: self.setups[player] | {"filler": "none"} for player in order}
        data: Data = {
            "title": self.title,
            "start": "attackers" if start == "blockers" else start,
            "players": players,
            "script": [*attack, *([{"go_to": advance}] if advance else [])],
        }
        node, awaits_blocks = yaml.ScalarNode("", ""), start == "blockers" and not advance
        return Puzzle(self.source, data, node, self.turns, awaits_blocks, self.lines)

    def _every_card(self) -> list[_Card]:
        return [card for cards in self.cards.values() for card in cards]

    def _label(self) -> dict[str, _Card]:
        """Forge's ids become labels. Give back the cards by their ids."""
        found: dict[str, _Card] = {}
        for card in self._every_card():
            if "as" in card.entry:
                self.line, number = card.line, card.entry["as"]
                if found.setdefault(number, card) is not card:
                    raise self.error(f"two cards have the id {number}")
                card.entry["as"] = f"{card.entry.get('card', 'Token')} {number}"
        for card in self._every_card():
            host = card.entry.get("attached_to", HUMAN)
            if host not in self.setups:
                card.entry["attached_to"] = self._by_id(found, host, card.line).entry["as"]
        return found

    def _by_id(self, labels: dict[str, _Card], number: str, line: int) -> _Card:
        self.line = line
        if number not in labels:
            raise self.error(f"no card has the id {number}")
        return labels[number]

    def _resolve_earlier(self, labels: dict[str, _Card]) -> None:
        """An enters ability has resolved, if Forge would run it or lists what it has exiled."""
        entered: list[_Precast] = []
        for (player, _), cards in self.cards.items():
            for card in [card for card in cards if card.targets]:
                label = card.entry.setdefault("as", f"Newcomer {len(entered) + 1}")
                entry = {"card": label, "ability": "enters"}
                entered.append(_Precast(player, entry, card.line, card.targets))
        for cast in entered + self.precast:
            targets = [self._target(labels, target.strip(), cast.line) for target in cast.targets]
            self.lines.setdefault((cast.player, "earlier"), cast.line)
            earlier = self.setups[cast.player].setdefault("earlier", [])
            earlier.append(cast.entry | {"targets": targets} if targets else cast.entry)

    def _target(self, labels: dict[str, _Card], target: str, line: int) -> str:
        """One that is listed in exile goes on the battlefield, to be exiled again."""
        if target.lower() in _PLAYERS:
            return _PLAYERS[target.lower()]
        card = self._by_id(labels, target, line)
        for owner in self.setups:
            if card in self.cards.get((owner, terms.EXILE), []):
                self.cards[owner, terms.EXILE].remove(card)
                self.cards.setdefault((owner, terms.BATTLEFIELD), []).append(card)
        return str(card.entry["as"])

    def _attack(self, labels: dict[str, _Card], start: str) -> list[Data]:
        declared: dict[str, str] = {}
        for card in [card for card in self._every_card() if card.attacks is not None]:
            self.line = card.line
            if start not in ("attackers", "blockers"):
                raise self.error(
                    "a creature can be Attacking only as attackers or blockers are declared"
                )
            card.entry.pop("tapped", None)
            defender = _other(self.active)
            if card.attacks:
                defender = self._by_id(labels, card.attacks, card.line).entry["as"]
            declared[card.entry.setdefault("as", f"Attacker {len(declared) + 1}")] = defender
        is_plain = all(defender in self.setups for defender in declared.values())
        return [{"attack": list(declared) if is_plain else declared}] if declared else []


def _other(player: str) -> str:
    return AI if player == HUMAN else HUMAN
