"""What `score` adds to its result: names, the comparison with a draft, and saving the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion import Entry, InputError, Result, Rules
from companion.draft.audit import Comparison, compare, drafted_player
from companion.draft.log import Draft
from companion.messages import Message, all_of, msg, plural, sentence
from companion.players import parse_name
from companion.rules import contradicts, with_extras
from companion.storage import StorageError, Store
from ui.cli.inputs import LoadedInput
from ui.cli.status import Status
from ui.shared.wording import about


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


def draft_remarks(
    result: Result, draft: Draft, compared: Sequence[Comparison | None]
) -> Iterator[Message]:
    if strangers := [s.name for s in result.standings if drafted_player(draft, s.name) is None]:
        yield msg(
            "Not in the draft: {names}. Name the kingdoms in order with --name.",
            names=all_of(strangers),
        )
    if not draft.position.finished:
        yield msg("The draft is not finished, so the kingdoms are not compared with it.")
    for standing, comparison in zip(result.standings, compared, strict=True):
        if comparison:
            yield from (about(standing.name, remark) for remark in comparison.remarks)


def save(result: Result | None, sources: Sequence[LoadedInput], rules: Rules) -> Saving:
    """Save a game. A failure is returned, not raised, since the score must still be shown."""
    if result is None or not all(source.entries for source in sources):
        return Saving(failure=msg("The game was not saved, because a kingdom is missing"))
    if any(reading.unfamiliar for source in sources for reading in source.readings):
        return Saving(failure=msg("The game was not saved, because a kingdom is only a guess"))
    store = Store()
    try:
        game_id = store.games.save([standing.entry for standing in result.standings], rules)
        dynasty = store.dynasties.current()
    except StorageError as error:
        return Saving(failure=sentence(error.message), status=Status.BAD_INPUT)
    remarks = [msg("Saved as game {id}.", id=game_id)]
    if dynasty and dynasty.counts(game_id):
        remarks.append(dynasty.announcement)
    elif dynasty and not dynasty.finished:
        players = all_of(dynasty.names)
        remarks.append(
            msg("It is not part of the dynasty, which is between {names}.", names=players)
        )
    return Saving(game_id, remarks)
