"""Sentences that several interfaces show, where the game gives only the facts."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime

from companion import Challenge, Decider, Mark, ProblemKind, Result, Rules, Square, Terrain
from companion.draft.schedule import Schedule
from companion.history.dynasty import GAMES, Dynasty
from companion.history.game import SavedGame
from companion.history.records import Profile
from companion.messages import Message, all_of, joined, msg, n_points, n_squares, plural
from companion.scoring.caveats import still_missing
from companion.squares import Face, square_name

APP_NAME = msg("Kingdomino companion")
FAULTS = {
    ProblemKind.CASTLE: msg("A kingdom needs exactly one castle."),
    ProblemKind.SIZE: msg("The kingdom has grown a little too large."),
    ProblemKind.DECK: msg("These squares do not add up to dominoes from the box."),
    ProblemKind.CONNECTION: msg("A domino seems to have lost its way to the castle."),
    ProblemKind.TOKEN: msg("A token is where none can be, or there are too many of it."),
}
NOT_TRACKED = msg("No pick was tracked.")
_FACE_NAMES: dict[Face, Message] = {
    Mark.CASTLE: msg("castle"),
    Mark.EMPTY: msg("empty"),
    Square(Terrain.TOWN): msg("town"),
    Square(Terrain.TOWN, crowns=1): msg("queen's tower"),
}


def verdict(result: Result) -> tuple[str, str]:
    """The result as a headline, and the reason for it."""
    names, score = all_of(winner.name for winner in result.winners), result.winners[0].score
    points = n_points(score.total)
    if len(result.standings) == 1:
        return points, names
    wins = msg("{name} wins!", name=names)
    match result.decided_by:
        case Decider.POINTS:
            return wins, msg("With {points}.", points=points)
        case Decider.LARGEST_TERRITORY:
            return wins, msg(
                "Level on {points}, but with the largest territory: {largest}.",
                points=points,
                largest=n_squares(score.largest_territory),
            )
        case Decider.CROWNS:
            return wins, msg(
                "Level on {points} and on the largest territory, but with the most crowns:"
                " {crowns}.",
                points=points,
                crowns=score.crowns,
            )
        case Decider.SHARED:
            share = msg("{names} share the win!", names=names)
            return share, msg("Level on {points}, and on every tiebreak.", points=points)


def totals_verdict(game: SavedGame) -> tuple[str, str]:
    """The same for a game without kingdoms."""
    names, points = all_of(winner.name for winner in game.winners), n_points(game.winners[0].total)
    if len(game.finishes) == 1:
        return points, names
    headline = plural("{names} wins!", "{names} share the win!", len(game.winners), names=names)
    return headline, msg("With {points}.", points=points)


def provisos(result: Result) -> Iterator[Message]:
    """What could still change the winner."""
    if not all(standing.sure for standing in result.standings):
        yield msg("If the photo was read right.")
    if missing := still_missing([standing.entry for standing in result.standings], result.rules):
        yield missing


def face_name(face: Face) -> Message:
    if isinstance(face, Square) and face not in _FACE_NAMES:
        return square_name(face)
    return _FACE_NAMES[face]


def describe_rules(rules: Rules) -> Message:
    add_ons = (each.tag for each in rules.chosen if each is not rules.box)
    parts = [f"{rules.side}×{rules.side}", rules.box.tag, *add_ons]
    if rules.boxes > 1:
        parts.append(msg("{count} boxes", count=rules.boxes))
    return joined(", ", parts)


def describe_game(game: SavedGame) -> Message:
    """A saved game's variant, and the bonuses or challenges in force."""
    rules = replace(game.rules, size=game.size)
    if not game.entries:
        return joined(", ", [game.variant.caption, msg("totals only")])
    in_force = [*rules.bonuses, *rules.challenges]
    return joined(", ", [describe_rules(rules), *(each.caption for each in in_force)])


def terrain_caption(profile: Profile) -> Message:
    return plural(
        "In their latest kingdom.",
        "On average, in their latest {count} kingdoms.",
        profile.terrain_games,
    )


def describe_challenge(challenge: Challenge) -> Message:
    return joined(". ", [challenge.caption, challenge.explanation])


def dynasty_progress(dynasty: Dynasty) -> Message:
    return msg(
        "Game {number} of {games}, with {players}",
        number=len(dynasty.games) + 1,
        games=GAMES,
        players=all_of(dynasty.names),
    )


def round_of(round_: int, rounds: int) -> Message:
    return msg("Round {round} of {rounds}", round=round_, rounds=rounds)


def stack_clue(schedule: Schedule, round_: int) -> Message:
    """Say how the players can tell which round it is."""
    return msg(
        "With this round's line laid out, {count} dominoes are left to draw.",
        count=schedule.left_to_draw(round_),
    )


def day(when: date) -> Message:
    return msg("{when:%d %b %Y}", when=when)


def day_and_time(when: datetime) -> Message:
    return msg("{when:%d %b %Y, %H:%M}", when=when)


def about(subject: str, message: str) -> Message:
    """A message under the name of the player or the file that it is about."""
    return msg("{subject}: {message}", subject=subject, message=message)


def stray_question(squares: int) -> Message:
    if squares == 1:
        return msg("Does this square belong to the kingdom?")
    if squares == 2:
        return msg("Does this domino belong to the kingdom?")
    return msg("Do these dominoes belong to the kingdom?")


def n_games(count: int) -> Message:
    return plural("{count} game", "{count} games", count)


def percent(fraction: float) -> Message:
    return msg("{fraction:.0%}", fraction=fraction)


def one_decimal(number: float) -> Message:
    return msg("{number:.1f}", number=number)


def rescued(games: int) -> Message:
    return msg("Saving works again. Rescued: {games}.", games=n_games(games))
