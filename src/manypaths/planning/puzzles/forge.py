"""Reading Forge's puzzle files (.pzl) as scenarios."""

import re
from dataclasses import dataclass, field
from itertools import groupby

import yaml

from manypaths.catalog import printed
from manypaths.catalog.pool import Pool
from manypaths.errors import BadInput
from manypaths.model import terms
from manypaths.model.card import CardFacts
from manypaths.model.mana import COLOR_WORDS, letters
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
_COUNTERS = {"p1p1": "+1/+1", "m1m1": "-1/-1"}
_FLAGS = {
    "tapped": "tapped",
    "summonsick": "new",
    "facedown": "face_down",
    "iscommander": "commander",
}
_MARKS = ("renowned", "monstrous", "flipped", "solved")
_CHOICES = ("chosencolor", "chosentype", "namedcard")
_TOKEN_MADE = re.compile(
    r"reates? \w+ (?P<kind>[^.]+?) tokens?"
    r'(?:(?: with|\. It has) (?P<has>"[^"]+"|[^.,]+))?'
)
_IGNORED_DETAILS = ("set", "art", "image", "noetbtrigs", "exiledwith")
_IGNORED_KEYS = (
    "turn",
    "removesummoningsickness",
    "humanlandsplayedlastturn",
    "ailandsplayedlastturn",
)
_COLORS = {letters(bit).lower(): word for word, bit in COLOR_WORDS.items()}
_SUPERTYPES_AND_TYPES = ("legendary", "snow", "artifact", "enchantment", "land", "creature")


@dataclass(frozen=True)
class Puzzle(Document):
    """A scenario, whose places are told by the puzzle's lines. `turns` is the time to win in."""

    turns: int = 1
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
    is_attacking: bool = False
    targets: list[str] = field(default_factory=list)  # of the ability that it entered with


class _Reader:
    def __init__(self, source: str) -> None:
        self.source = source
        self.pool = Pool()
        self.line = 0
        self.title = source
        self.turns = 1
        self.active = HUMAN
        self.start = "main1"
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
        if key in _IGNORED_KEYS or not value:
            return
        if key == "activeplayer" and value.lower() in _PLAYERS:
            self.active = _PLAYERS[value.lower()]
        elif key == "activephase" and value.lower() in _PHASES:
            self.start = _PHASES[value.lower()]
        elif key in ("activeplayer", "activephase"):
            known = ("human", "ai") if key == "activeplayer" else _PHASES
            raise self.error(f"{written} can be {', '.join(known)}; not {value!r}")
        elif own is None or not self._read_own(_PLAYERS[own[1]], own[2], value):
            raise self.error(f"unknown key {written!r}")

    def _read_own(self, player: str, key: str, value: str) -> bool:
        setup, parts = self.setups[player], [it.strip() for it in value.split(";") if it.strip()]
        if key in _ZONES:
            self.cards.setdefault((player, _ZONES[key]), []).extend(map(self._card, parts))
            self.lines[player, _ZONES[key]] = self.line
        elif key == "precast":
            for part in parts:
                self._precast(player, part)
        elif key in ("life", "landsplayed"):
            setup["life" if key == "life" else "lands_played"] = self.number(value, key)
        elif key == "counters":
            setup["counters"] = self._counters(value)
        elif key == "manapool":
            setup["mana"] = value.replace(" ", "").upper()
        else:
            return False
        return True

    def _counters(self, text: str) -> dict[str, int]:
        found: dict[str, int] = {}
        for part in re.split("[,;]", text):
            kind, _, number = (word.strip().lower() for word in part.partition("="))
            found[_COUNTERS.get(kind, kind)] = self.number(number, f"the number of {kind} counters")
        return found

    def _precast(self, player: str, text: str) -> None:
        """A Curse is on the opponent, and NAME:DBToken is a token that the card makes."""
        name, _, script = (part.strip() for part in text.partition(":"))
        if script.lower() == "dbtoken":
            entry = {"token": self._token_of(name)}
        elif not script and "->" not in name and "Curse" in self._facts(name).faces[0].type_line:
            entry = {"card": name, "attached_to": AI if player == HUMAN else HUMAN}
        else:
            raise self.error(
                f"only a Curse or a card's token can be precast, not {text[:60]!r}; list its result"
            )
        self.cards.setdefault((player, terms.BATTLEFIELD), []).append(_Card(entry, self.line))

    def _token_of(self, name: str) -> str:
        made = list(_TOKEN_MADE.finditer(printed.rules_text(self._facts(name).faces[0])))
        if len(made) != 1 or not made[0][0].startswith(("reate a ", "reates a ")):
            raise self.error(f"{name} does not make just one token; list the tokens")
        return made[0]["kind"] + (f" with {made[0]['has']}" if made[0]["has"] else "")

    def _facts(self, name: str) -> CardFacts:
        return self.pool.facts(name, f"{self.source}:{self.line}: ")

    def _card(self, text: str) -> _Card:
        name, *details = (part.strip() for part in text.split("|"))
        is_token = name.lower().startswith("t:")
        entry = {"token": self._token(name[2:])} if is_token else {"card": name}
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
        elif key == "attacking" and not value:
            card.is_attacking = True
        elif key == "rememberedcards":
            card.targets = value.split(",")
        elif key == "executescript" and (aimed := re.fullmatch(r"Trig\w+ ?-> ?(\w+)", value)):
            card.targets = [aimed[1]]
        else:
            return key in _IGNORED_DETAILS
        return True

    def _token(self, text: str) -> str:
        """As a scenario describes one. It is colorless unless a color is given."""
        pairs = [part.partition(":") for part in text.split(",")[1:]]
        given = {key.strip().lower(): value.strip() for key, _, value in pairs}
        if "types" not in given:
            raise self.error(f"the token {text[:60]!r} needs its Types, and its P and T")
        words = given["types"].split("-")
        kinds = [word.lower() for word in words if word.lower() in _SUPERTYPES_AND_TYPES]
        subtypes = [word for word in words if word.lower() not in kinds]
        colors = [_COLORS.get(it, it) for it in re.findall(r"\w+", given.get("color", "").lower())]
        size = [f"{given.get('p')}/{given.get('t')}"] if "creature" in kinds else []
        said = " ".join([*size, " and ".join(colors) or "colorless", *subtypes, *kinds])
        keywords = [word.lower() for word in given.get("keywords", "").split("-") if word]
        return f"{said} with {' and '.join(keywords)}" if keywords else said

    def puzzle(self) -> Puzzle:
        if not self.cards:
            raise BadInput(f"{self.source}: a puzzle has a [state] section that lists some cards")
        labels = self._label()
        script = [*self._enter(labels), *self._attack()]
        for (player, zone), cards in self.cards.items():
            self.setups[player][zone] = [
                entry | {"count": count} if (count := len(list(same))) > 1 else entry
                for entry, same in groupby(card.entry for card in cards)
            ]
        order = sorted(self.setups, key=lambda player: player != self.active)
        players = {player: self.setups[player] | {"filler": "none"} for player in order}
        data: Data = {
            "title": self.title,
            "start": "attackers" if self.start == "blockers" else self.start,
            "players": players,
            "script": script,
        }
        return Puzzle(self.source, data, yaml.ScalarNode("", ""), self.turns, self.lines)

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
                card.entry["attached_to"] = self._by_id(found, host, card).entry["as"]
        return found

    def _by_id(self, labels: dict[str, _Card], number: str, user: _Card) -> _Card:
        self.line = user.line
        if number not in labels:
            raise self.error(f"no card has the id {number}")
        return labels[number]

    def _enter(self, labels: dict[str, _Card]) -> list[Data]:
        """An enters ability is played, if Forge would run it or lists what it has exiled."""
        script: list[Data] = []
        for (player, _), cards in list(self.cards.items()):
            for card in [card for card in cards if card.targets]:
                card.entry["entering"] = True
                targets = [self._target(labels, target.strip(), card) for target in card.targets]
                script.append({"choose": targets, "by": player})
        return [*script, {"resolve": "all"}] if script else []

    def _target(self, labels: dict[str, _Card], target: str, user: _Card) -> str:
        """One that is listed in exile goes on the battlefield, to be exiled again."""
        if target.lower() in _PLAYERS:
            return _PLAYERS[target.lower()]
        card = self._by_id(labels, target, user)
        for owner in self.setups:
            if card in self.cards.get((owner, terms.EXILE), []):
                self.cards[owner, terms.EXILE].remove(card)
                self.cards.setdefault((owner, terms.BATTLEFIELD), []).append(card)
        return str(card.entry["as"])

    def _attack(self) -> list[Data]:
        attackers = [card for card in self._every_card() if card.is_attacking]
        for number, card in enumerate(attackers, 1):
            self.line = card.line
            if self.start not in ("attackers", "blockers"):
                raise self.error(
                    "a creature can be Attacking only as attackers or blockers are declared"
                )
            card.entry.pop("tapped", None)
            card.entry.setdefault("as", f"Attacker {number}")
        script: list[Data] = [{"attack": [card.entry["as"] for card in attackers]}]
        if self.start == "blockers":
            script.append({"block": {}})
        return script if attackers else []
