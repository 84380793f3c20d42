"""Saying votes, piles, coins, dice and seats at the table."""

from manypaths.explain.plain.english import listed
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model.base import Amount, Filter

_VOTES_FOR = s.voters_for("").name
_OWN_VOTES = s.Votes(s.CANDIDATE)
_MOST_VOTES = s.Compare(_OWN_VOTES, "=", s.Across("greatest", s.VOTED_FOR, _OWN_VOTES))

# Numbers that need no letter, by their names.
NUMBERS = {
    s.ROLLS.name: "the total that was rolled",
    s.OTHER_ROLL.name: "the other result",
    s.DIE_RESULT.name: "the result",
    s.HEADS.name: "the number of flips won (or heads)",
    s.TAILS.name: "the number of flips lost (or tails)",
    s.FLIPS_WON.name: "the count of flips won",
    s.RIGHT_GUESSES.name: "the number of right guesses",
    s.HIGH_BID.name: "the high bid",
}
# Filters that have a wording of their own, as what follows a noun.
_CLAUSES: dict[Filter, str] = {
    s.Among(s.VOTED_FOR): "that has a vote",
    s.Not(s.Among(s.VOTED_FOR)): "with no votes",
    s.Satisfies(_MOST_VOTES): "that has the most votes, or is tied for most",
    s.Among(s.AGREEING): "who voted for a choice that you voted for",
    s.Among(s.DISSENTING): "who voted for a choice that you didn't vote for",
    s.Among(s.Var(s.HEADS.name)): "whose coin was won (or heads)",
    s.Among(s.Var(s.TAILS.name)): "whose coin was lost (or tails)",
    s.Among(s.TAKERS): "who agreed",
    s.Not(s.Among(s.TAKERS)): "who did not agree",
    s.Among(s.FRIENDS): "who is a friend",
    s.Among(s.FOES): "who is a foe",
    s.Not(s.Among(s.EARLIER_CHOICES)): "that has not been chosen yet",
}


def clause_for(part: Filter) -> str:
    """Empty if the filter has no wording here."""
    test = part.part if isinstance(part, s.Not) else part
    said = test.condition if isinstance(test, s.Satisfies) else None
    if isinstance(said, s.Chosen) and said.by == s.CANDIDATE:
        return f"who {'chose' if test is part else 'did not choose'} “{said.word}”"
    return _CLAUSES.get(part, "")


def voted_word(amount: Amount) -> str:
    """The word whose votes an amount counts, if it is such a count."""
    name = amount.of.name if isinstance(amount, s.Count) and isinstance(amount.of, s.Var) else ""
    return name.removeprefix(_VOTES_FOR) if name.startswith(_VOTES_FOR) else ""


def margin(left: Amount, op: str, right: Amount) -> str:
    """A comparison of the votes for two words; empty for any other."""
    one, other = voted_word(left), voted_word(right)
    how = {">": "more votes than", ">=": "at least as many votes as"}.get(op)
    return f"“{one}” has {how} “{other}”" if one and other and how else ""


def _vote(voice: Voice, reading: Reading) -> str:
    words = listed((f"“{word}”" for word in reading["words"]), "or")
    return voice.fill(
        "[!secret?starting with you, ]each player [secret?secretly ]votes for "
        + words
        + "[among?{among:any}][optional?, or for none][secret?; then the votes are revealed]",
        reading,
    )


def _in_secret(voice: Voice, reading: Reading) -> str:
    who = voice.say(reading["players"])
    with voice.speaking(actor="they"):
        choice = voice.fill("{>choice}", reading)
    return f"{who} does this in secret, and then all the choices are revealed:{choice}"


def _separate(voice: Voice, reading: Reading) -> str:
    names = [
        f"a {'face-down ' * (place < reading['face_down'])}{pile.name}"
        for place, pile in enumerate(s.PILES[: reading["piles"]])
    ]
    return voice.fill("separate {what:all} into ", reading) + listed(names)


def _neighbor(voice: Voice, reading: Reading) -> str:
    side = reading["side"]
    where = "in the chosen direction from" if side == "chosen" else f"to the {side} of"
    return f"the next player {where} {voice.say(reading['of'])}"


def _grant_by_type(_: Voice, reading: Reading) -> str:
    first = reading["abilities"][0].keyword
    return f"has {first.replace(reading['subtypes'][0].lower(), 'land')} of the chosen type"


SAYERS: dict[str, Sayer] = {
    "GrantByType": _grant_by_type,
    "Vote": _vote,
    "ChooseInSecret": _in_secret,
    "Separate": _separate,
    "Neighbor": _neighbor,
}
