"""Sentences that several interfaces show, where the game gives only the facts."""

from collections.abc import Sequence
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal

from companion import Challenge, Decider, Problem, ProblemKind, Result, Rules
from companion.draft.position import Position
from companion.draft.schedule import Schedule
from companion.history.dynasty import GAMES, Dynasty
from companion.history.game import SavedGame
from companion.history.records import Profile, Record
from companion.history.standings import places_of
from companion.history.versions.past import PastVersion
from companion.messages import (
    Message,
    all_of,
    capitalised,
    day,
    joined,
    msg,
    n_games,
    n_points,
    n_squares,
    plural,
)
from companion.pieces.deck import Domino, Halves, domino_name

APP_NAME = msg("Kingdomino companion")
TEACH_MY_BOX = msg("Teach my box")
OTHER_PICTURES = msg("If your box has new pictures, teach them to the app.")
PROBLEM_WORDS = {
    ProblemKind.CASTLE: msg("A kingdom needs exactly one castle."),
    ProblemKind.SIZE: msg("The kingdom is too wide or too high."),
    ProblemKind.DECK: msg("These squares do not make dominoes that are in the box."),
    ProblemKind.CONNECTION: msg("A domino touches neither the castle nor its own terrain."),
    ProblemKind.TOKEN: msg("A token is in a wrong place, or there are more than the game has."),
}
NOT_TRACKED = msg("No pick was tracked.")
WORKED_OUT = msg(
    "This round was worked out from the kingdoms. Its dominoes may have come in another order."
)


def broken_rule(problem: Problem) -> Message:
    return problem.headline or PROBLEM_WORDS[problem.kind]


def verdict(result: Result) -> tuple[str, str]:
    """The result as a headline, and the reason for it."""
    names, score = all_of(winner.name for winner in result.winners), result.winners[0].score
    points = n_points(score.total)
    if result.may_change(result.winners[0]):
        points = msg("about {points}", points=points)
    if len(result.standings) == 1:
        return capitalised(points), names
    wins = msg("{name} wins!", name=names)
    match result.decided_by:
        case Decider.POINTS:
            return wins, msg("With {points}.", points=points)
        case Decider.LARGEST_TERRITORY:
            return wins, msg(
                "It is a tie at {points}, so the largest territory wins: {largest}.",
                points=points,
                largest=n_squares(score.largest_territory),
            )
        case Decider.CROWNS:
            return wins, msg(
                "It is a tie at {points} and in the largest territory, so the most crowns win:"
                " {crowns}.",
                points=points,
                crowns=score.crowns,
            )
        case Decider.SHARED:
            share = msg("{names} share the win!", names=names)
            return share, msg("It is a tie at {points}, and nothing breaks it.", points=points)


def totals_verdict(game: SavedGame) -> tuple[str, str]:
    """The same for a game without kingdoms."""
    names, points = all_of(winner.name for winner in game.winners), n_points(game.winners[0].total)
    if len(game.finishes) == 1:
        return points, names
    headline = plural("{names} wins!", "{names} share the win!", len(game.winners), names=names)
    if game.tie_winners:
        return headline, msg("With {points}, on a tiebreak.", points=points)
    return headline, msg("With {points}.", points=points)


def total_of(points: int, *, unsure: bool) -> str:
    """A total, marked if an open question could change it."""
    return f"{points}?" if unsure else str(points)


def describe_rules(rules: Rules) -> Message:
    add_ons = (each.tag for each in rules.chosen if each is not rules.box)
    is_open = rules.has_editions and not rules.edition
    parts = [
        f"{rules.side}×{rules.side}",
        *([] if is_open else [rules.edition_of_box.tag]),
        *add_ons,
    ]
    if rules.boxes > 1:
        parts.append(msg("{count} boxes", count=rules.boxes))
    return joined(", ", parts)


def describe_game(game: SavedGame) -> Message:
    """A saved game's variant, and the bonuses or challenges in force."""
    rules = game.rules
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


def stage_of(position: Position) -> Message:
    if position.finished:
        return msg("All dominoes are taken")
    return round_of(position.round, position.schedule.rounds)


def stack_clue(schedule: Schedule, round_: int) -> Message:
    """Say how the players can tell which round it is."""
    return msg(
        "With this round's line laid out, {count} dominoes are left to draw.",
        count=schedule.left_to_draw(round_),
    )


def day_and_time(when: datetime) -> Message:
    return msg("{when:%d %b %Y, %H:%M}", when=when)


def percent(fraction: float) -> Message:
    return msg("{fraction:.0%}", fraction=fraction)


def one_decimal(number: float) -> Message:
    """Round as people do: Python would round 49.25 to the even 49.2."""
    rounded = Decimal(str(number)).quantize(Decimal("0.1"), ROUND_HALF_UP)
    return msg("{number:.1f}", number=float(rounded))


def version_title(version: PastVersion) -> Message:
    if version.time:
        return msg("Changed on {day} at {time:%H:%M}", day=day(version.time), time=version.time)
    return msg("Changed at an unknown time") if version.changes else msg("As first saved")


STANDINGS_HEADS = msg("Games"), msg("Wins"), msg("Points"), msg("Average")


def standings_rows(records: Sequence[Record]) -> list[list[str]]:
    """Each player's place and name, and then their figures for `STANDINGS_HEADS`."""
    return [
        [str(place), r.name, str(r.games), str(r.wins), str(r.points), one_decimal(r.average)]
        for place, r in zip(places_of(records), records, strict=True)
    ]


def rescued(games: int) -> Message:
    return msg("Saving works again. Rescued: {games}.", games=n_games(games))


def misfit_words(listed: Domino, seen: Halves) -> Message:
    """Say that a domino of a box that is being taught does not look as our list has it."""
    return msg(
        "Domino {label} should be {listed}, but looks like {seen}.",
        label=listed.label,
        listed=domino_name(*listed.halves),
        seen=domino_name(*seen),
    )
