"""Tells which games of an export or a sheet are here already, and gives the others versions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from companion.history.files.incoming import LooseGame
from companion.history.game import SavedGame
from companion.history.versions.game_bodies import decode_game, decode_outline, encode_game
from companion.history.versions.identities import contents_in, day_in, with_twins
from companion.history.versions.past import are_alike
from companion.history.versions.renames import Renames
from companion.history.versions.version import ERASED, Topic, Version
from companion.players import name_key

_Match = tuple[LooseGame, str, Version | None]
"""A game, its identity here, and the version that it adds, if any."""


class Matcher:
    """Matches one file's games. Each game here stands for one of them only, so twins are kept."""

    def __init__(
        self,
        every_version: Iterable[Version],
        versions_of: Callable[[str], Sequence[Version]],
        number_of: Callable[[str], int | None],
        renames: Renames,
        players: Sequence[str],
    ) -> None:
        """The first three tell of the games here, and `players` are those who are in them."""
        self._versions_of, self._number_of, self._renames = versions_of, number_of, renames
        # A name in the file is an old one, unless somebody has it today.
        self._over = renames.between(players)
        self._claimed: set[str] = set()
        self._by_scores: dict[int, list[str]] = defaultdict(list)
        for version in every_version:
            if version.has_contents:
                for game in self._forms_of(version.body):
                    self._by_scores[_scores_key(game)].append(version.subject)

    def match(self, games: Sequence[LooseGame]) -> Iterator[_Match]:
        claims, left = Counter(game.identity for game in games), []
        for loose in games:
            if identity := self._with_same_scores(loose):
                self._claimed.add(identity)
                yield loose, identity, self._changed(loose, identity)
            else:
                left.append(loose)
        lost = self._lost_from(games) if self._claimed and left else {}
        # One that bears out its identity takes that before any row that was copied from it.
        left.sort(key=lambda loose: bool(loose.identity) and not _bears_out(loose))
        for loose in left:
            if identity := self._corrected_in_its_sheet(loose, lost):
                self._claimed.add(identity)
                yield loose, identity, self._changed(loose._replace(is_whole=True), identity)
                continue
            if self._is_correction(loose):
                identity = loose.identity
            else:
                is_its_own = _bears_out(loose) or (
                    claims[loose.identity] == 1 and self._may_keep(loose)
                )
                twins = with_twins(loose.identity if is_its_own else loose.fingerprint)
                identity = next(each for each in twins if each not in self._claimed)
            self._claimed.add(identity)
            yield loose, identity, self._changed(loose, identity)

    def _forms_of(self, body: str) -> list[SavedGame]:
        """Read a game under the names that it was saved with, and under those of today."""
        stored = decode_outline(body).game
        return (
            [stored, decode_outline(body, self._renames).game] if self._renames.steps else [stored]
        )

    def _with_same_scores(self, loose: LooseGame) -> str | None:
        """Find a game of the same day, players and totals. An identity must agree too."""
        if not loose.is_dated:
            return None
        forms = self._forms_of(self._body(loose))
        found = [each for game in forms for each in self._by_scores.get(_scores_key(game), ())]
        free = [identity for identity in found if identity not in self._claimed]
        if not loose.identity:
            return next(iter(free), None)
        twins = islice(with_twins(loose.identity), len(found) + 1)
        return next((each for each in twins if each in free), None)

    def _lost_from(self, games: Sequence[LooseGame]) -> dict[int, list[str]]:
        """Find the games that a sheet, known by its others, seems to have had and has no more.

        They are given by their `_near_keys`.
        """
        days = [day_in(each.fingerprint) for each in games if each.is_dated and not each.identity]
        first, last, lost = min(days, default=""), max(days, default=""), defaultdict(list)
        here = {identity for own in self._by_scores.values() for identity in own} - self._claimed
        for identity in sorted(each for each in here if first <= day_in(each) <= last):
            bodies = (each.body for each in self._versions_of(identity) if each.has_contents)
            for game, has_kingdoms in (decode_outline(body, self._renames) for body in bodies):
                for key in () if has_kingdoms or game.has_a_time else _near_keys(game):
                    lost[key].append(identity)
        return lost

    def _corrected_in_its_sheet(
        self, loose: LooseGame, lost: Mapping[int, list[str]]
    ) -> str | None:
        if not lost or loose.identity or not loose.is_dated:
            return None
        keys = _near_keys(self._forms_of(self._body(loose))[-1])
        found = (identity for key in keys for identity in lost.get(key, ()))
        return next((identity for identity in found if identity not in self._claimed), None)

    def _is_correction(self, loose: LooseGame) -> bool:
        """Tell a corrected game from a new one that was typed over its rows in an export."""
        versions = self._versions_of(loose.identity)
        if not versions or loose.identity in self._claimed:
            return False
        game, has_kingdoms = decode_outline(loose.body)
        if has_kingdoms or _bears_out(loose):
            return True
        has_its_number = self._number_of(loose.identity) == loose.number
        for own in (decode_outline(each.body).game for each in versions if each.has_contents):
            shares_a_total = not set(own.totals).isdisjoint(game.totals)
            is_same_day = own.played_at.date() == game.played_at.date()
            has_same_totals = sorted(t for _, t in own.totals) == sorted(t for _, t in game.totals)
            if (is_same_day and (has_its_number or shares_a_total)) or (
                has_same_totals and has_its_number
            ):
                return True
        return False

    def _may_keep(self, loose: LooseGame) -> bool:
        """Tell whether a game that is not here is likely to be a corrected one, from elsewhere."""
        if not loose.identity or self._versions_of(loose.identity):
            return False
        is_same_day = day_in(loose.identity) == day_in(loose.fingerprint)
        return is_same_day or decode_outline(loose.body).has_kingdoms

    def _changed(self, loose: LooseGame, identity: str) -> Version | None:
        """Make the version that a game adds. Its time is unknown, so any change made here wins."""
        if not (versions := self._versions_of(identity)):
            is_corrected = loose.is_whole and loose.identity == identity and not _is_original(loose)
            return Version.of(Topic.GAME, identity, self._body(loose), at=2 * is_corrected)
        known = [each for each in versions if each.has_contents]
        if not known or any(each.body == ERASED for each in versions):
            return None
        game, here = (
            decode_game(self._body(loose), self._renames),
            decode_game(known[-1].body, self._renames),
        )
        if not loose.is_whole:  # It knows less of the game than we do, so it only adds a note.
            has_had_one = any(decode_outline(each.body).game.note for each in known)
            game = here if has_had_one else replace(here, note=game.note)
        elif self._is_unchanged(loose, identity):
            return None
        elif loose.identity and _is_original(loose) and not game.note:
            return Version.of(Topic.GAME, identity, self._body(loose))
        game = _as_exact_as(game, here)
        if are_alike(game, here):
            return None
        untimed = [each for each in versions if not each.is_timed]
        at = 1 + max([1, *(each.at for each in untimed)])
        return Version.of(
            Topic.GAME, identity, encode_game(game, self._renames, known[-1].body), at, untimed
        )

    def _is_unchanged(self, loose: LooseGame, identity: str) -> bool:
        """Tell whether a game is as one of its versions here, under old names or new."""
        body = self._body(loose)
        theirs = [decode_game(loose.body), decode_game(body, self._renames)]
        bodies = (each.body for each in self._versions_of(identity) if each.has_contents)
        return any(
            are_alike(_as_exact_as(game, own), own)
            for each in bodies
            for own in (decode_game(each, self._renames), decode_game(each))
            for game in theirs
        )

    def _body(self, loose: LooseGame) -> str:
        return encode_game(decode_game(loose.body), self._over) if self._over.steps else loose.body


def _scores_key(game: SavedGame) -> int:
    scores = ((name_key(f.name) if f.is_named else "", f.total) for f in game.finishes)
    return hash((game.played_at.date(), *sorted(scores)))


def _near_keys(game: SavedGame) -> list[int]:
    """Make keys of which two games share one if they differ only in the day, or in one player."""
    scores, day = (
        sorted((name_key(name), total) for name, total in game.totals),
        game.played_at.date(),
    )
    but_one = (hash((day, *scores[:at], *scores[at + 1 :])) for at in range(len(scores)))
    return [hash(tuple(scores)), *(but_one if scores[1:] else ())]


def _bears_out(loose: LooseGame) -> bool:
    """Tell whether a game holds what its identity says, if perhaps on another day."""
    return contents_in(loose.identity) == contents_in(loose.fingerprint)


def _is_original(loose: LooseGame) -> bool:
    return _bears_out(loose) and day_in(loose.identity) == day_in(loose.fingerprint)


def _as_exact_as(game: SavedGame, other: SavedGame) -> SavedGame:
    """Give a game the time and the note of another, where a spreadsheet may have dropped them."""
    is_same_day = game.played_at.date() == other.played_at.date()
    return replace(
        game,
        played_at=other.played_at if is_same_day else game.played_at,
        note=game.note or other.note,
    )
