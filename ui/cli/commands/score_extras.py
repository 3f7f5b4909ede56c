"""What `score` adds to its result: names, the comparison with a draft, and saving the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from companion import Entry, InputError, Result, Rules
from companion.messages import counted, listed
from companion.players import name_key, parse_name
from ui.cli.inputs import LoadedInput
from ui.cli.status import Status

# A plain `score` imports neither the draft nor the store.
if TYPE_CHECKING:
    from companion.draft.audit import Comparison
    from companion.draft.log import Draft


@dataclass(frozen=True)
class Saving:
    game_id: int | None = None
    remarks: Sequence[str] = ()
    failure: str | None = None
    status: Status = Status.DONE


def named(entries: Sequence[Entry], names: Sequence[str]) -> list[Entry]:
    if not names or not entries:
        return list(entries)
    if len(names) != len(entries):
        kingdoms = counted(len(entries), "kingdom")
        raise InputError(f"--name is given {counted(len(names), 'time')}, for {kingdoms}")
    return [replace(e, name=parse_name(name)) for e, name in zip(entries, names, strict=True)]


def current_draft() -> Draft:
    from companion.storage import Store

    return Store().drafts.require_current().draft


def rules_of(draft: Draft, asked: Rules) -> Rules:
    """The draft's, and any bonus, tiebreak or box asked for besides. Challenges replace its own."""
    own = draft.rules
    added = (asked.giants and not own.giants) or (asked.queendomino and not own.queendomino)
    if added or asked.size not in (None, own.size):
        played = f"{own.side}×{own.side} {own.game}"
        raise InputError(f"the draft in play is {played}, so leave out --draft to use other rules")
    return replace(
        own,
        edition=min(own.edition, asked.edition),
        boxes=max(own.boxes, asked.boxes),
        harmony=own.harmony or asked.harmony,
        middle_kingdom=own.middle_kingdom or asked.middle_kingdom,
        challenges=asked.challenges or own.challenges,
    )


def comparisons(result: Result, draft: Draft) -> list[Comparison | None]:
    from companion.draft.audit import compare

    players = {name_key(name): player for player, name in enumerate(draft.names)}
    return [
        compare(standing.kingdom, draft, players[key])
        if (key := name_key(standing.name)) in players
        else None
        for standing in result.standings
    ]


def draft_remarks(
    result: Result, draft: Draft, compared: Sequence[Comparison | None]
) -> Iterator[str]:
    known = set(map(name_key, draft.names))
    if strangers := [s.name for s in result.standings if name_key(s.name) not in known]:
        yield f"Not in the draft: {listed(strangers)}. Name the kingdoms in order with --name."
    if not draft.position.finished:
        yield "The draft is not finished, so the kingdoms are not compared with it."
    for standing, comparison in zip(result.standings, compared, strict=True):
        yield from (f"{standing.name}: {r}" for r in (comparison.remarks if comparison else ()))


def save(result: Result | None, sources: Sequence[LoadedInput], rules: Rules) -> Saving:
    """A failure is returned, not raised, since the score must still be shown."""
    from companion.storage import StorageError, Store

    if result is None or not all(source.entries for source in sources):
        return Saving(failure="The game was not saved, because a kingdom is missing")
    if any(reading.unfamiliar for source in sources for reading in source.readings):
        return Saving(failure="The game was not saved, because a kingdom is only a guess")
    store = Store()
    try:
        game_id = store.games.save([standing.entry for standing in result.standings], rules)
        dynasty = store.dynasties.current()
    except StorageError as error:
        return Saving(failure=str(error), status=Status.BAD_INPUT)
    remarks = [f"Saved as game {game_id}."]
    if dynasty and dynasty.counts(game_id):
        remarks.append(dynasty.announcement)
    elif dynasty and not dynasty.finished:
        remarks.append(f"It is not part of the dynasty, which is between {listed(dynasty.names)}.")
    return Saving(game_id, remarks)
