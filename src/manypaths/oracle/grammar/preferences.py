"""The reasons for which one reading of some words is preferred to another.

Two readings that none of these tells apart are an error, and the card is refused.
"""

from manypaths.oracle.parsing.phrases import Preference

SET_PHRASE = Preference(
    "set phrase",
    'Words that have a meaning together are not read one by one: "it becomes day" has no "it".',
    1,
)
NEAREST = Preference(
    "nearest",
    'What is said last goes with the nearest words that can take it: in "a spell that targets a'
    ' creature you control", it is the creature that you control.',
    -1,
)
SMALLEST_JOIN = Preference(
    "smallest join",
    '"And" and "or" join the smallest phrases that they can, which share what stands around them:'
    ' "gets +1/+1 and gains haste" is one effect.',
    1,
)
FOLLOWS_ON = Preference(
    "follows on",
    'A sentence that can be read as completing the one before it does so: "It has haste" after'
    " a token is created describes the token (111.3).",
    1,
)
FALLBACK = Preference(
    "fallback",
    "The rule is for wordings that a more general one can't read, and means the same where it can.",
    -1,
)
