"""Picks out the rows of dominoes in view that can be this draft's lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from companion.draft.line import Line, Slot
from companion.draft.log import Draft
from companion.draft.position import Position
from companion.draft.watching.guesses import without_guesses
from companion.draft.watching.sighting import SeenLine, SeenSlot, UnsureError, WhichDominoes
from companion.errors import InputError
from companion.messages import msg, plural
from companion.pieces.colours import Colour
from companion.pieces.deck import Design


@dataclass(frozen=True)
class LinesInView:
    """One way to tell the lines in view apart."""

    newest: SeenLine
    old: SeenLine | None = None
    """The line of the round before, or what is left of it."""

    def by_round(self, round_: int) -> list[tuple[int, SeenLine]]:
        """Each with its round, if the newest is that one's."""
        old = [(round_ - 1, self.old)] if self.old else []
        return [*old, (round_, self.newest)]


def lines_of(draft: Draft, seen: Sequence[SeenLine], *, live: bool) -> list[SeenLine]:
    """The whole lines, and what is left of an old one. A live view drops what a photo asks."""
    position, lines = without_guesses(draft.position), []
    for line in seen:
        shown = _turned_as_known(_without_removed(line, position), position)
        shown = _as_last_line(shown, position) if len(seen) == 1 else shown
        if len(shown.slots) < position.schedule.line:
            lines += [shown] if shown.kings and shown.shape_sure else []
        elif len(shown.slots) > position.schedule.line or _is_spare(shown, position):
            continue
        elif recognised(shown, position) or _may_go_on(shown, position, live=live):
            lines.append(shown)
        elif not live:
            why = msg("the line was not read with certainty")
            raise UnsureError(WhichDominoes(why, line))
    _check_kings(draft, lines)
    return list(_by_elimination(draft, lines))


def recognised(line: SeenLine, position: Position) -> int | None:
    """The latest round whose line is known to have these dominoes."""
    for round_, known in reversed(list(enumerate(position.lines, start=1))):
        if line.faces_sure and line.designs == _designs(known):
            return round_
        if not line.faces_sure and agreement(line, known) >= len(known) - 1:
            return round_
    return None


def agreement(line: SeenLine, known: Line) -> int:
    """In how many places the two have the same domino."""
    return sum(_same_domino(*pair) for pair in zip(line.slots, known, strict=False))


def not_on(line: SeenLine, known: Line) -> Counter[Design]:
    """The dominoes in view that a known line lacks."""
    return line.designs - _designs(known)


def slots_in(seen: SeenLine, known: Line, position: Position) -> dict[int, SeenSlot]:
    """The slots in view by their index in the whole line, as far as that can be told."""
    missing = len(known) - len(seen.slots)
    if not missing:
        return dict(enumerate(seen.slots))
    places, highest = places_in(seen, known), tuple(range(missing, len(known)))
    if len(places) == 1:
        return dict(zip(places[0], seen.slots, strict=True))
    # Dominoes leave a line from its lowest number on, unless one is left that nobody picked.
    is_all_claimed = not position.schedule.unclaimed and all(slot.king for slot in seen.slots)
    if is_all_claimed and (highest in places or not all(slot.domino for slot in known)):
        return dict(zip(highest, seen.slots, strict=True))
    return {}


def places_in(rest: SeenLine, known: Line) -> list[tuple[int, ...]]:
    """The places in a known line from which these few dominoes can be left."""
    return [
        places
        for places in combinations(range(len(known)), len(rest.slots))
        if all(_same_domino(slot, known[at]) for slot, at in zip(rest.slots, places, strict=True))
    ]


def known_line(position: Position, round_: int) -> Line:
    lines = position.lines
    return lines[round_ - 1] if 0 < round_ <= len(lines) else position.blank


def has_faces(line: Line) -> bool:
    return any(slot.domino for slot in line)


def all_kings(draft: Draft) -> Counter[Colour]:
    return Counter(draft.players[king].colour for king in draft.position.order)


def player_of(draft: Draft, king: Colour) -> int:
    return [player.colour for player in draft.players].index(king)


def _same_domino(seen: SeenSlot, known: Slot) -> bool:
    return known.domino is not None and known.domino.design == seen.domino.design


def _designs(line: Line) -> Counter[Design]:
    return Counter(slot.domino.design for slot in line if slot.domino)


def _may_go_on(line: SeenLine, position: Position, *, live: bool) -> bool:
    """Whether to follow a line unasked. Its kings can be, even if its faces cannot be right."""
    is_misread = not position.supply_after(len(position.lines)).holds(
        [slot.domino for slot in line.slots]
    )
    return line.shape_sure and (line.faces_sure or line.kings_only or live or is_misread)


def _without_removed(line: SeenLine, position: Position) -> SeenLine:
    """A line as it will be picked from, if it still has the dominoes that are to be removed."""
    removed = position.schedule.removed
    if not removed or len(line.slots) != position.schedule.drawn:
        return line
    if any(line.slots[place - 1].king for place in removed):
        return line
    return replace(line, slots=tuple(s for at, s in enumerate(line.slots, 1) if at not in removed))


def _as_last_line(rest: SeenLine, position: Position) -> SeenLine:
    """What is left of the game's last line, made whole: no newer line will show its last pick."""
    last, before = (known_line(position, position.schedule.rounds - back) for back in (0, 1))
    if len(rest.slots) >= len(last) or not rest.kings or places_in(rest, before):
        return rest
    if len(places := places_in(rest, last)) != 1 or not rest.faces_sure:
        return rest
    left = dict(zip(places[0], rest.slots, strict=True))
    slots = (
        left.get(at, SeenSlot(slot.domino, king_sure=False))
        for at, slot in enumerate(last)
        if slot.domino
    )
    return replace(rest, slots=tuple(slots))


def _turned_as_known(line: SeenLine, position: Position) -> SeenLine:
    """Where the numbers do not tell which end is first, the draft may."""
    turned = replace(line, slots=line.slots[::-1])
    is_backwards = any(
        agreement(turned, known) >= len(known) - 1 > agreement(line, known)
        for known in position.lines[-2:]
    )
    return turned if is_backwards and not (line.shape_sure and line.rising) else line


def _is_spare(line: SeenLine, position: Position) -> bool:
    """Whether it is dominoes that were put aside, such as those that nobody picked."""
    if line.kings or line.kings_only or recognised(line, position):
        return False
    left = {domino.design for domino in position.supply.left}
    return sum(slot.domino.design not in left for slot in line.slots) > 1


def _check_kings(draft: Draft, lines: Sequence[SeenLine]) -> None:
    kings = all_kings(draft)
    for colour in Counter(king for line in lines for king in line.kings) - kings:
        if colour in kings:
            raise InputError(msg("the lines have too many {colour} kings", colour=colour))
        raise InputError(
            msg("a {colour} king is on a line, but nobody here plays {colour}", colour=colour)
        )


def _by_elimination(draft: Draft, lines: Sequence[SeenLine]) -> Iterator[SeenLine]:
    """Unclear kings are certain after all, if they are just those that show nowhere else."""
    missing = all_kings(draft) - Counter(king for line in lines for king in line.kings)
    slots = (slot for line in lines for slot in line.slots if not slot.king_sure)
    guessed = Counter(slot.king for slot in slots if slot.king in missing)
    for line in lines:
        settled = tuple(
            slot
            if slot.king_sure
            else SeenSlot(slot.domino, slot.king if slot.king in missing else None)
            for slot in line.slots
        )
        yield replace(line, slots=settled) if guessed == missing else line


def keeps_the_order(draft: Draft, old: SeenLine) -> bool:
    """Whether the kings on an old line stand in this round's order."""
    order = iter(draft.position.order)
    return all(player_of(draft, king) in order for king in old.kings)


def no_line(has_part_of_one: bool, length: int) -> InputError:
    if not has_part_of_one:
        return InputError(msg("no line of dominoes is in view"))
    return InputError(
        plural(
            "no whole line of {count} domino is in view",
            "no whole line of {count} dominoes is in view",
            length,
        )
    )


def which_is_newer() -> InputError:
    return InputError(msg("nothing shows which line is the newest, until a king has moved"))
