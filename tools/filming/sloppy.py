"""Tracks a made-up game as careless people would, and notes where the tracker goes wrong."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import groupby
from random import Random

from companion import Colour, Edition, InputError, Rules
from companion.draft.log import Pick
from companion.draft.observed import Fault
from companion.draft.watching.follow import follow, in_round
from companion.draft.watching.layouts import layout_of
from companion.draft.watching.memory import last_seen
from companion.draft.watching.news import round_question
from companion.draft.watching.sighting import (
    SeenSlot,
    Sighting,
    Unclear,
    WhichRound,
    WhoseKing,
    WhoseTurn,
)
from tools.filming.script import Lying, Moment, misplaced, new_draft, play, start_of
from tools.filming.verdicts import wrong_picks
from tools.filming.views import sighting

GAMES = (
    (4, Rules()),
    (2, Rules()),
    (3, Rules()),
    (4, Rules()),
    (3, Rules(edition=Edition.FIRST)),
    (4, Rules()),
    (2, Rules(size=7)),
)
TAKE_BACKS = 0.08
_WRONG_TAPS, _UNDOS, _OVERLOOKED, _LINES_ALONE, _SLIPS = 0.1, 0.1, 0.08, 0.35, 0.15
_MOST_ANSWERS = 12


class Habit(StrEnum):
    """How a round is tracked."""

    TAPS = "taps"
    TAPS_AND_NUMBERS = "taps and numbers"
    PHOTO = "photo"
    HANDS_FREE = "hands free"
    MISSED = "missed"


class Finding(StrEnum):
    """What must never happen."""

    WRONG_ROUND = "wrong round, and no question"
    WRONG_TURN = "wrong turn, and no question"
    WRONG_PICK = "wrong pick after a clear look"
    FALSE_RULING = "false ruling"
    MISSED_SLIP = "slip not ruled on"
    REFUSED = "clear look refused"


def filmed_sloppily(moments: Sequence[Moment], random: Random) -> list[Moment]:
    """A game with one or two rounds that the camera misses, and some kings that it cannot see."""
    rounds = moments[0].draft.position.schedule.rounds
    first = random.randrange(2, rounds - 2)
    start, end = start_of(moments, first), start_of(moments, first + random.choice((1, 2)))
    gap = range(start + random.randrange(-2, 3), end + random.randrange(0, 4))
    filmed = []
    for moment in (moment for at, moment in enumerate(moments) if at not in gap):
        lines = enumerate(moment.lines)
        kings = [(p, at, x) for p, line in lines for at, x in enumerate(line) if x and x.king]
        if kings and moment.seconds >= 1 and random.random() < _OVERLOOKED / 2:
            place, slot, lying = random.choice(kings)
            filmed.append(moment.with_slot(place, slot, Lying(lying.domino)))
        filmed.append(moment)
    return filmed


def sloppy_game(seed: int) -> Counter[str]:
    """Play one game, and count its steps, its questions and each `Finding`."""
    random = Random(seed)
    moments = play(new_draft(*GAMES[seed % len(GAMES)]), random, take_backs=TAKE_BACKS)
    return _Table(moments, random).run()


class _Table:
    def __init__(self, moments: Sequence[Moment], random: Random) -> None:
        self._moments, self._random = moments, random
        self._draft, self._tally = moments[0].draft, Counter[str]()

    def run(self) -> Counter[str]:
        indices = range(1, len(self._moments))
        is_behind = False
        for _, own in groupby(indices, lambda at: self._moments[at - 1].draft.position.turn_round):
            steps = list(own)
            habit = self._random.choices(list(Habit), (2, 2, 3, 1.5, 2))[0]
            if habit is Habit.HANDS_FREE:
                self._watch(steps)
            elif habit is Habit.PHOTO:
                self._photograph(self._random.choice(self._photogenic(steps)))
            elif habit is not Habit.MISSED:
                self._tap_along(steps, is_behind, habit)
            is_behind = habit in (Habit.PHOTO, Habit.MISSED, Habit.HANDS_FREE)
        self._photograph(self._moments[-1], clear=True)
        self._check_whole_game()
        return self._tally

    def _photogenic(self, steps: Sequence[int]) -> list[Moment]:
        """Mostly the start of a round, but also any moment at which nobody is busy."""
        moments = [self._moments[at] for at in steps]
        starts = [moment for moment in moments if moment.begins_round]
        resting = [moment for moment in moments if moment.seconds >= 1 and _has_line(moment)]
        return starts if starts and self._random.random() < 0.6 else resting or moments[-1:]

    def _tap_along(self, steps: Sequence[int], is_behind: bool, habit: Habit) -> None:
        moments = [self._moments[at] for at in steps]
        start = next((moment for moment in moments if moment.begins_round), None)
        if not start or start.draft.position.finished:
            return
        truth = start.draft.position
        if is_behind or self._draft.position.turn_round != truth.turn_round:
            self._photograph(start)
        if self._draft.position.turn_round != truth.turn_round:
            return
        if habit is Habit.TAPS_AND_NUMBERS:
            labels = [slot.domino.label for slot in truth.line if slot.domino]
            self._draft = self._draft.number(labels)
        before = start
        for moment in moments[moments.index(start) :]:
            if len(moment.draft.events) > len(before.draft.events):
                pick = moment.draft.events[-1]
                assert isinstance(pick, Pick)
                self._tap(pick.slot)
            before = moment

    def _tap(self, slot: int) -> None:
        free = self._draft.position.free_slots
        if self._random.random() < _UNDOS:
            self._draft = self._draft.pick(self._random.choice(free)).undo()
        if slot not in free or self._random.random() < _WRONG_TAPS:
            slot = self._random.choice(free)
        self._draft = self._draft.pick(slot)
        self._tally["taps"] += 1

    def _watch(self, steps: Sequence[int]) -> None:
        kingdoms = self._random.random() > _LINES_ALONE
        for at in steps:
            if (moment := self._moments[at]).seconds < 1:
                continue
            if kingdoms and self._random.random() < _SLIPS:
                self._slip(at)
            seen, overlooked = self._seen(moment, kingdoms=kingdoms)
            self._tally["live views"] += 1
            try:
                self._draft, question = follow(self._draft, seen, live=True)
            except InputError:
                continue
            if _has_line(moment):
                self._check(moment, is_asking=bool(question), overlooked=overlooked)
        if round_question(self._draft):
            self._confirm_round(self._moments[steps[-1]])

    def _slip(self, at: int) -> None:
        """Have a domino lie the wrong way round for a moment, if one is placed just then."""
        try:
            _, slip = misplaced(self._moments[at - 1 : at + 1])
        except LookupError:
            return
        player = slip.touched
        assert isinstance(player, int)
        before = layout_of(self._moments[at - 1].kingdom(player))
        shows_it = last_seen(self._draft, player) == before
        try:
            self._draft, question = follow(self._draft, sighting(slip), live=True)
        except InputError:
            return
        rulings = [(ruling.fault, ruling.player) for ruling in self._draft.rulings]
        self._tally[Finding.FALSE_RULING] += len(set(rulings) - {(Fault.UNCONNECTED, player)})
        if shows_it and not question:
            self._tally["slips shown"] += 1
            self._tally[Finding.MISSED_SLIP] += not rulings
        self._draft = follow(self._draft, sighting(self._moments[at]), live=True).draft

    def _photograph(self, moment: Moment, *, clear: bool = False) -> None:
        kingdoms = clear or not _has_line(moment) or self._random.random() > _LINES_ALONE
        seen, overlooked = self._seen(moment, kingdoms=kingdoms)
        self._tally["photos"] += 1
        before = self._draft
        for _ in range(_MOST_ANSWERS):
            try:
                self._draft, question = follow(before, seen)
            except InputError:
                self._tally[Finding.REFUSED] += moment.begins_round and _has_line(moment)
                return
            if not question:
                break
            self._tally["questions"] += 1
            seen = _answered(seen, question, moment)
        else:
            self._tally[Finding.REFUSED] += 1
            return
        if self._random.random() < _UNDOS and self._draft != before:
            self._draft = follow(self._draft.undo(), seen).draft
        self._check(moment, is_asking=False, overlooked=overlooked)
        if round_question(self._draft):
            self._confirm_round(moment)
        if moment.begins_round and _has_line(moment) and not overlooked:
            truth, own = moment.draft.position, self._draft.position
            is_true = own.order == truth.order and own.turn_round == truth.turn_round
            wrong = [
                each
                for each in wrong_picks(self._draft, moment.draft)
                if each[0] >= truth.round - 1
            ]
            self._tally[Finding.WRONG_PICK] += bool(wrong) or not is_true

    def _confirm_round(self, moment: Moment) -> None:
        self._tally["questions"] += 1
        truth, own = moment.draft.position, self._draft.position
        is_round_over = truth.moved == 0 and (own.moved or own.finished)
        self._draft = in_round(
            self._draft, truth.round - 1 if is_round_over and not truth.finished else truth.round
        )

    def _seen(self, moment: Moment, *, kingdoms: bool) -> tuple[Sighting, Colour | None]:
        """What the reader makes of a moment, and any king that it has overlooked."""
        seen = sighting(moment, kingdoms=kingdoms)
        kings = [(line, at) for line in seen.lines for at, s in enumerate(line.slots) if s.king]
        if not kings or self._random.random() > _OVERLOOKED:
            return seen, None
        line, at = self._random.choice(kings)
        slots = (*line.slots[:at], SeenSlot(line.slots[at].domino), *line.slots[at + 1 :])
        return seen.with_line(replace(line, slots=slots)), line.slots[at].king

    def _check(self, moment: Moment, *, is_asking: bool, overlooked: Colour | None) -> None:
        truth, own = moment.draft.position, self._draft.position
        self._tally[Finding.FALSE_RULING] += len(self._draft.rulings)
        if is_asking or round_question(self._draft):
            return
        # With a king overlooked or lifted, the table looks as if that king had yet to pick.
        if own.next is not None and self._draft.players[own.next].colour is overlooked:
            self._tally["turns given to an overlooked king"] += own.next != truth.next
            return
        kings = sum(bool(lying and lying.king) for line in moment.lines for lying in line)
        allowed = [truth]
        if (
            (overlooked or kings < len(truth.order))
            and own.next != truth.next
            and moment.draft.events
        ):
            allowed.append(moment.draft.undo().position)
        if all(own.turn_round != each.turn_round for each in allowed):
            self._tally[Finding.WRONG_ROUND] += 1
        elif _shows_the_turn(moment) and all(own.next != each.next for each in allowed):
            self._tally[Finding.WRONG_TURN] += 1

    def _check_whole_game(self) -> None:
        last = self._moments[-1]
        for player, placed in enumerate(last.kingdoms):
            picked = Counter(domino.design for domino in self._draft.position.taken_by(player))
            self._tally["dominoes placed"] += len(placed)
            lost = Counter(domino.design for domino, *_ in placed) - picked
            self._tally["of those, not among the picks"] += lost.total()


def _has_line(moment: Moment) -> bool:
    """Whether the line that is being picked from is laid out."""
    position = moment.draft.position
    return not position.finished and all(moment.lines[len(position.past) % 2])


def _shows_the_turn(moment: Moment) -> bool:
    """Whether the king that is next can be seen on the old line."""
    position = moment.draft.position
    old = [lying for lying in moment.lines[position.turn_round % 2] if lying]
    waiting = sum(bool(lying.king) for lying in old)
    return len(old) > 1 and waiting == len(position.turns_left)


def _answered(seen: Sighting, question: Unclear, moment: Moment) -> Sighting:
    truth, players = moment.draft.position, moment.draft.players
    match question:
        case WhichRound():
            newest = truth.turn_round if _has_line(moment) or not seen.lines else len(truth.past)
            return replace(seen, round=newest)
        case WhoseKing(line=line, index=index):
            real = next(each for each in sighting(moment).lines if each.designs == line.designs)
            return seen.with_line(line.with_king(index, real.slots[index].king))
        case WhoseTurn():
            waiting = [players[truth.order[turn]].colour for turn in truth.turns_left]
            return replace(seen, waiting=tuple(waiting[: len(seen.waiting) + 1]))
    return seen.with_line(question.line.confirmed())
