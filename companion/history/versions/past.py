"""A game's versions as people see them: what each changed, and which are in dispute."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from companion.boxes.catalogue import ledger_of
from companion.history.game import Finish, SavedGame
from companion.history.versions.game_bodies import decode_game, is_restated
from companion.history.versions.renames import Renames
from companion.history.versions.version import Version, unreplaced
from companion.messages import Message, all_of, day, msg, plural
from companion.players import name_key
from companion.rules.rules import Edition, Rules


@dataclass(frozen=True)
class PastVersion:
    id: str
    time: datetime | None
    """When it was made. None for the first, and for one from a file that does not say."""
    game: SavedGame | None
    """None for a deletion."""
    changes: tuple[Message, ...]
    """What it changed. None of them for the first."""
    is_rival: bool
    """Whether it lost to a change on another device, and nobody has chosen between them since."""


def past_of(versions: Sequence[Version], renames: Renames, game_id: int = 0) -> list[PastVersion]:
    """Read a game's versions, newest first. One that changed nothing to be seen is left out."""
    games = {
        each.id: decode_game(each.body, renames, game_id, each.subject)
        if each.has_contents
        else None
        for each in versions
    }
    current, open_ends, found = versions[-1], unreplaced(versions), []

    def is_rival(version: Version) -> bool:
        if version is current or version not in open_ends or version.at == 0:
            return False
        if version.has_contents and is_restated(version.body):
            return not set(version.replaced) <= {current.id, *current.replaced}
        # One without a time may be an export's copy of any other.
        others = [current] if version.is_timed else [v for v in versions if v is not version]
        is_copy = any(are_alike(games[version.id], games[other.id]) for other in others)
        return not is_copy

    for at, version in enumerate(versions):
        earlier = [each for each in versions[:at] if each.id in version.replaced] or versions[:at]
        changes = (*differences(games[earlier[-1].id], games[version.id]),) if earlier else ()
        shown = PastVersion(version.id, version.time, games[version.id], changes, is_rival(version))
        if changes or not earlier:
            found.append(shown)
        elif version is current:  # It confirms another, which so becomes the newest.
            same = next((r for r in found[::-1] if are_alike(r.game, shown.game)), shown)
            found = [*(each for each in found if each is not same), replace(same, id=version.id)]
    return found[::-1]


def are_alike(first: SavedGame | None, second: SavedGame | None) -> bool:
    return not any(differences(first, second))


def differences(before: SavedGame | None, after: SavedGame | None) -> Iterator[Message]:
    """Say what has changed, a sentence for each thing. None stands for a deleted game."""
    if not before or not after:
        if before or after:
            yield msg("It is deleted.") if before else msg("It is back from the bin.")
        return
    yield from _players_changed(before, after)
    places_before, places = ([each.place == 1 for each in g.finishes] for g in (before, after))
    is_renamed = _keys(before.finishes) != _keys(after.finishes) and places_before == places
    if _keys(before.winners) != _keys(after.winners) and not is_renamed:
        yield plural(
            "{names} wins, instead of {others}.",
            "{names} win, instead of {others}.",
            len(after.winners),
            names=all_of(each.name for each in after.winners),
            others=all_of(each.name for each in before.winners),
        )
    if before.played_at.date() != after.played_at.date():
        yield msg(
            "The day is {new}, instead of {old}.",
            new=day(after.played_at),
            old=day(before.played_at),
        )
    elif before.played_at != after.played_at:
        yield msg(
            "The time is {new:%H:%M}, instead of {old:%H:%M}.",
            new=after.played_at,
            old=before.played_at,
        )
    if _rules_as_exported(before) != _rules_as_exported(after):
        yield msg("It has other rules.")
    if before.note and after.note and before.note != after.note:
        yield msg("The note is “{note}”, instead of “{old}”.", note=after.note, old=before.note)
    elif after.note and not before.note:
        yield msg("The note is “{note}”.", note=after.note)
    elif before.note and not after.note:
        yield msg("The note “{old}” is gone.", old=before.note)


def _players_changed(before: SavedGame, after: SavedGame) -> Iterator[Message]:
    old, new = ({name_key(f.name): at for at, f in enumerate(g.finishes)} for g in (before, after))
    gone = {at: before.finishes[at] for key, at in old.items() if key not in new}
    for key, at in new.items():
        finish = after.finishes[at]
        if key not in old and at in gone and gone[at].total == finish.total:
            yield msg("{old} is now called {new}.", old=gone.pop(at).name, new=finish.name)
        elif key not in old:
            yield msg("{name} is added, with {total}.", name=finish.name, total=finish.total)
        elif (was := before.finishes[old[key]].total) != finish.total:
            yield msg(
                "{name} has {new}, instead of {old}.", name=finish.name, new=finish.total, old=was
            )
        elif _kingdom(before, old[key]) != _kingdom(after, at):
            yield msg("The kingdom of {name} is changed.", name=finish.name)
    yield from (msg("{name} is taken out.", name=each.name) for each in gone.values())


def _keys(finishes: Sequence[Finish]) -> set[str]:
    return {name_key(finish.name) for finish in finishes}


def _kingdom(game: SavedGame, at: int) -> object:
    entry = game.entries[at] if game.entries else None
    if not entry:
        return None
    # An export says who has a claim, but not whether the players had to say so.
    holdings = entry.holdings
    for claim in ledger_of(holdings).claims if holdings else ():
        holdings = holdings and holdings.having(claim.name, None)
    return entry.kingdom, entry.colour, holdings


def _rules_as_exported(game: SavedGame) -> Rules:
    return replace(game.rules, edition=game.rules.edition or Edition.SECOND)
