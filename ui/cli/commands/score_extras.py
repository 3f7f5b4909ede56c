"""What `score` adds to its result: names, the comparison with a draft, and saving the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion import Entry, InputError, Result, Rules
from companion.draft.audit import Comparison, compare, drafted_player
from companion.draft.log import Draft
from companion.history.game import SavedGame
from companion.history.gaps import gaps
from companion.history.owners import Owner, owners
from companion.messages import Message, all_of, msg, paragraph, plural
from companion.players import parse_name
from companion.rule_changes import contradicts, with_extras
from companion.storage import StorageError, Store
from companion.storage.games import Extras
from companion.watching.memory import final_entries
from ui.cli.inputs import LoadedInput
from ui.cli.status import Status, explained


@dataclass(frozen=True)
class Saving:
    """How an attempt to save a game went."""

    game_id: int | None = None
    remarks: Sequence[str] = ()
    failure: str | None = None
    status: Status = Status.DONE


def named(entries: Sequence[Entry], names: Sequence[str]) -> list[Entry]:
    if not names or not entries:
        return list(entries)
    if len(names) != len(entries):
        raise InputError(
            plural(
                "--name is given {count} time, for {kingdoms}",
                "--name is given {count} times, for {kingdoms}",
                len(names),
                kingdoms=plural("{count} kingdom", "{count} kingdoms", len(entries)),
            )
        )
    return [replace(e, name=parse_name(name)) for e, name in zip(entries, names, strict=True)]


def rules_of(draft: Draft, asked: Rules) -> Rules:
    """A draft's rules, with any bonus, tiebreak, box or challenge that is asked for besides."""
    if contradicts(asked, draft.rules):
        raise InputError(
            msg(
                "the draft in play is {side}×{side} {game}, so leave out --draft to use other"
                " rules",
                side=draft.rules.side,
                game=draft.rules.game,
            )
        )
    return with_extras(draft.rules, asked)


def comparisons(result: Result, draft: Draft) -> list[Comparison | None]:
    players = (drafted_player(draft, standing.name) for standing in result.standings)
    return [
        None if player is None else compare(standing.kingdom, draft, player)
        for standing, player in zip(result.standings, players, strict=True)
    ]


def draft_remarks(result: Result, draft: Draft) -> Iterator[Message]:
    if strangers := [s.name for s in result.standings if drafted_player(draft, s.name) is None]:
        yield msg(
            "Not in the draft: {names}. Name the kingdoms in order with --name.",
            names=all_of(strangers),
        )
    if not draft.position.finished:
        yield msg("The draft is not finished, so the kingdoms are not compared with it.")


def remembered(draft: Draft) -> LoadedInput:
    """The finished kingdoms, as the draft has seen them."""
    if entries := final_entries(draft):
        return LoadedInput("", entries)
    raise InputError(msg("the draft has not seen every kingdom finished, so give a photo as well"))


def with_last_player(entries: Sequence[Entry], draft: Draft) -> list[Entry]:
    """Give the one kingdom without a name to the only player of the draft who has none."""
    # A colour says little here: without --colour, a draft hands them out by itself.
    found = owners([Owner(entry.name) for entry in entries], draft.builders, usual={})
    return [replace(e, name=owner.name) for e, owner in zip(entries, found, strict=True)]


def save(
    result: Result | None, sources: Sequence[LoadedInput], rules: Rules, draft: Draft | None
) -> Saving:
    """Save a game. A failure is returned, not raised, since the score must still be shown."""
    if result is None or not all(source.entries for source in sources):
        return Saving(failure=msg("The game was not saved, because a kingdom is missing"))
    if any(reading.unfamiliar for source in sources for reading in source.readings):
        return Saving(failure=msg("The game was not saved, because a kingdom is only a guess"))
    store, entries = Store(), [standing.entry for standing in result.standings]
    try:
        game_id = store.games.save(entries, rules, extras=Extras(draft, _photo(sources)))
        news = list(news_of(store.games.get(game_id), store))
    except StorageError as error:
        return Saving(failure=explained(error), status=Status.BAD_INPUT)
    except InputError as error:
        failure = msg("The game was not saved, because {cause}", cause=error.message)
        return Saving(failure=failure, status=Status.BAD_INPUT)
    if lacks := list(gaps(result, draft.builders if draft else ())):
        news.insert(0, paragraph(*lacks, msg("`history correct` can mend the saved game.")))
    return Saving(game_id, news)


def news_of(game: SavedGame, store: Store) -> Iterator[Message]:
    """Say that a game is saved, and what it means for the records and the dynasty."""
    yield msg("Saved as game {id}.", id=game.id)
    yield from (best.announcement for best in store.people.new_bests(game))
    dynasty = store.dynasties.current()
    if dynasty and dynasty.counts(game.id):
        yield dynasty.announcement
    elif dynasty and not dynasty.finished:
        yield dynasty.exclusion


def _photo(sources: Sequence[LoadedInput]) -> bytes | None:
    """The photo that shows the most kingdoms, as the history keeps it."""
    photo = max(sources, key=lambda source: len(source.readings)).photo
    if photo is None:
        return None
    # Late, since they import OpenCV.
    from ui.platform.readings import keepable_jpeg
    from vision.coroutines import at_once

    return at_once(keepable_jpeg(photo))
