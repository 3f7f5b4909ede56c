"""Says what a better kingdom has that a player's own lacks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from companion.boxes.challenges import Challenge
from companion.messages import Message, msg, n_points, spelt_out
from companion.pieces.kingdom import Cell, Kingdom
from companion.pieces.terrains import Terrain
from companion.rules.rules import Rules
from companion.scoring.score import Score, points_by_terrain, score_kingdom

_MOST_TOLD = 2


@dataclass(frozen=True)
class Scoring:
    """Some cells of a kingdom, and what they earn."""

    cells: Collection[Cell]
    points: int


@dataclass(frozen=True)
class Difference:
    points: int
    words: Message
    own: Sequence[Scoring] = ()
    """What it is about, in the player's kingdom."""
    better: Sequence[Scoring] = ()


def differences(own: Kingdom, better: Kingdom, rules: Rules) -> tuple[Difference, ...]:
    """The one or two that are worth most, and then what is left over, so that they add up."""
    before, after = score_kingdom(own, rules), score_kingdom(better, rules)
    if after.total <= before.total:
        return ()
    gains = [*_of_terrains(before, after), *_of_bonuses(own, better, before, after)]
    told = sorted(gains, key=lambda gain: -gain.points)[:_MOST_TOLD]
    rest = after.total - before.total - sum(gain.points for gain in told)
    if rest > 0:
        told.append(Difference(rest, msg("The rest adds {points}.", points=n_points(rest))))
    elif rest < 0:
        told.append(Difference(rest, msg("That costs {points} elsewhere.", points=n_points(-rest))))
    return tuple(told)


def _of_terrains(before: Score, after: Score) -> Iterator[Difference]:
    for terrain, gain in (points_by_terrain(after) - points_by_terrain(before)).items():
        own, better = (
            [
                Scoring(each.cells, each.points)
                for each in score.territories
                if each.terrain is terrain
            ]
            for score in (before, after)
        )
        points, territories = n_points(gain), terrain.territories
        if sum(len(each.cells) for each in better) > sum(len(each.cells) for each in own):
            words = msg(
                "Finding room for more of your {territories} would have added {points}.",
                territories=territories,
                points=points,
            )
        elif _crowns_on(terrain, after) > _crowns_on(terrain, before):
            words = msg(
                "Laying out your {territories} better, with more crowns,"
                " would have added {points}.",
                territories=territories,
                points=points,
            )
        elif len(better) == 1 < len(own):
            words = msg(
                "Joining your {number} {territories} would have added {points}.",
                number=spelt_out(len(own)),
                territories=territories,
                points=points,
            )
        else:
            words = msg(
                "Keeping more of your {territories} together would have added {points}.",
                territories=territories,
                points=points,
            )
        yield Difference(gain, words, own, better)


def _crowns_on(terrain: Terrain, score: Score) -> int:
    return sum(each.crowns for each in score.territories if each.terrain is terrain)


def _of_bonuses(own: Kingdom, better: Kingdom, before: Score, after: Score) -> Iterator[Difference]:
    for bonus in (each for each in after.bonuses if each not in before.bonuses):
        points = n_points(bonus.points)
        if bonus.name == Challenge.HARMONY:
            words = msg("A kingdom with no gap would have added {points}.", points=points)
            yield Difference(bonus.points, words)
        else:
            words = msg("A castle in the centre would have added {points}.", points=points)
            castles = [Scoring(own.castles, 0)], [Scoring(better.castles, bonus.points)]
            yield Difference(bonus.points, words, *castles)
