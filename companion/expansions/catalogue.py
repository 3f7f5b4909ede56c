"""Every box and add-on that can be switched on, in the order that they are offered."""

from companion.expansions.court import COURT
from companion.expansions.giants import AGE_OF_GIANTS, CHALLENGE_TILES
from companion.expansions.queendomino import QUEENDOMINO
from companion.expansions.records import Expansion
from companion.expansions.royal_wedding import ROYAL_WEDDING
from companion.squares import Token

EXPANSIONS: list[Expansion] = [QUEENDOMINO, ROYAL_WEDDING, AGE_OF_GIANTS, CHALLENGE_TILES, COURT]


def tokens_by_mark() -> dict[str, Token]:
    """The tokens that are written after a square, whatever the rules."""
    kinds = (token for each in EXPANSIONS if each.tokens for token in each.tokens.kinds)
    return {token.mark: token for token in kinds if token.mark}
