"""What a game lacks, to point out before it goes into the history."""

from collections.abc import Iterator, Sequence

from companion.history.owners import Owner, absent
from companion.messages import Message, all_of, msg, plural
from companion.players import Player
from companion.scoring.caveats import still_missing
from companion.scoring.result import Result


def gaps(result: Result, players: Sequence[Player] = ()) -> Iterator[Message]:
    """Say which of the `players` have no kingdom, which kingdoms no name, and what is open."""
    standings = result.standings
    if missing := absent([Owner(each.entry.name, each.colour) for each in standings], players):
        yield plural(
            "{names} has no kingdom.",
            "{names} have no kingdom.",
            len(missing),
            names=all_of(player.name for player in missing),
        )
    elif len(standings) == 1:
        yield msg("There is only one kingdom.")
    if nameless := [each.name for each in standings if not each.entry.name]:
        yield plural(
            "{kingdoms} has no name.",
            "{kingdoms} have no names.",
            len(nameless),
            kingdoms=all_of(nameless),
        )
    if unsure := [each.name for each in standings if not each.sure]:
        yield msg("Nobody has confirmed how the photo was read for {names}.", names=all_of(unsure))
    if open_ := still_missing([each.entry for each in standings], result.rules):
        yield msg("The scores are not complete. {missing}", missing=open_)
