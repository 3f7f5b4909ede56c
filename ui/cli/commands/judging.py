"""The steps that the commands about kingdoms share: from their inputs and options to a game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from companion import Game, InputError, QuestionKind, Rules
from companion.coach.play.seat import with_coachs_kingdom
from companion.game.looks import final_looks
from companion.history.game import SavedGame
from companion.history.store import Store
from companion.messages import Message, all_of, msg, plural
from companion.players import parse_name
from companion.rules.changes import contradicts, with_extras
from ui.cli.drafts import draft_in_play
from ui.cli.inputs import FileError, LoadedGame, load_game

_SETTLED_AS_READ = {
    QuestionKind.BOXES: "right",
    QuestionKind.KINGDOM: "leave-out",
    QuestionKind.CHALLENGES: "as-it-is",
    QuestionKind.TOKENS: "complete",
    QuestionKind.HOLDINGS: "complete",
    QuestionKind.HOLDER: "as-it-is",
}
"""The answers that --as-read gives, besides confirming every square."""


def game_of(
    inputs: Sequence[str],
    rules: Rules,
    *,
    names: Sequence[str] = (),
    drafted: bool = False,
    as_read: bool = False,
    finished: bool = False,
    absent: Sequence[str] = (),
) -> LoadedGame:
    """Make one game of all inputs, and give it the answers that the options hold."""
    if not inputs and not drafted:
        raise click.MissingParameter(param_hint="'INPUT...'", param_type="argument")
    loaded = load_game(inputs, _drafted(rules, remembered=not inputs) if drafted else Game(rules))
    game = loaded.game
    if finished:
        game = game.settling(QuestionKind.FINISHED)
    if as_read and game.entries:
        game = taken_as_read(game)
    if names and game.entries:
        game = _named(game, names)
    if absent:
        game = game.sitting_out(map(parse_name, absent))
    return replace(loaded, game=game)


def chosen_kingdom(position: int | None, count: int, file: str) -> int:
    """The index of the kingdom that --kingdom names, or of the only one."""
    if (position or 1) > count or (position is None and count > 1):
        cause = plural(
            "it holds only one kingdom",
            "it holds {count} kingdoms, so choose one with --kingdom 1 to {count}",
            count,
        )
        raise FileError(file, cause)
    return (position or 1) - 1


def news_of(game: SavedGame, store: Store) -> Iterator[Message]:
    """Say that a game is saved, and what it means for the records and the dynasty."""
    yield msg("Saved as game {id}.", id=game.id)
    if nameless := [finish.name for finish in game.finishes if not finish.is_named]:
        yield msg(
            "Without a name, no record is kept for {names}. `history correct` takes --name.",
            names=all_of(nameless),
        )
    yield from (best.announcement for best in store.people.new_bests(game))
    if dynasty := store.dynasties.counting(game):
        yield dynasty.announcement
    elif (dynasty := store.dynasties.current()) and dynasty.is_under_way:
        yield dynasty.exclusion(game)


def _drafted(asked: Rules, *, remembered: bool) -> Game:
    """The game of the draft in play, with any bonus, tiebreak or challenge asked for besides."""
    draft = draft_in_play()
    if contradicts(asked, draft.rules):
        raise InputError(
            msg(
                "the draft in play is {side}×{side} {game}, so leave out --draft to use other"
                " rules",
                side=draft.rules.side,
                game=draft.rules.game,
            )
        )
    game = replace(with_coachs_kingdom(Game.drafted(draft)), rules=with_extras(draft.rules, asked))
    if not remembered:
        return game
    if not (looks := final_looks(draft)):
        raise InputError(
            msg("the draft has not seen every kingdom finished, so give a photo as well")
        )
    return game.with_photo(looks).with_entries(())


def taken_as_read(game: Game) -> Game:
    for seat in game.counted:
        game = game.with_seat(seat.confirmed())
    while answers := [
        answer
        for question in game.result.questions
        for answer in question.answers
        if answer.id == _SETTLED_AS_READ.get(question.kind)
    ]:
        game = answers[0].apply(game)
    return game


def _named(game: Game, names: Sequence[str]) -> Game:
    if len(names) != len(game.counted):
        raise InputError(
            plural(
                "--name is given {count} time, for {kingdoms}",
                "--name is given {count} times, for {kingdoms}",
                len(names),
                kingdoms=plural("{count} kingdom", "{count} kingdoms", len(game.counted)),
            )
        )
    for seat, name in zip(game.counted, names, strict=True):
        game = game.with_seat(replace(seat, name=parse_name(name)))
    return game
