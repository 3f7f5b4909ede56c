"""One game: its own rules and players, the looks at its kingdoms, and the players' decisions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from companion.boxes.records import Box
from companion.draft.audit import Comparison, compare, drafted_player
from companion.draft.log import Draft
from companion.entry import Entry, check_holdings, check_kingdom_count, names_of
from companion.errors import InputError
from companion.game.looks import Look
from companion.game.owners import owners_of
from companion.game.seat import Seat
from companion.game.weighing import result_of
from companion.messages import msg
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Kingdom, span
from companion.players import Player, check_distinct, is_called, name_key
from companion.questions import QuestionKind
from companion.rules.rules import LARGE, SMALL, Rules
from companion.rules.sizes import finished_sizes, growing_sizes, outnumber_a_large_draft
from companion.scoring.result import Result, Standing, checked, rank
from companion.search.cuts import domino_sets
from companion.search.stock import stock_of


@dataclass(frozen=True)
class Game:
    """One game of Kingdomino. Every change gives a new one, and its `result` follows from it.

    >>> from companion import parse_entries
    >>> game = Game.of(parse_entries("Ann: C W1 F0 / . W0 L0\\nBob: C L1 W0 / . F1 W0"))
    >>> (question,) = game.result.questions
    >>> question.answer("1").apply(game).result.winners[0].name
    'Bob'
    """

    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = ()
    """Who is known to play. Others may have kingdoms too."""
    last_players: tuple[Player, ...] = ()
    """Those of the game before, until somebody says whether they are playing again."""
    seats: tuple[Seat, ...] = ()
    draft: Draft | None = None
    """The draft that led to these kingdoms, if it was tracked."""
    settled: frozenset[str] = frozenset()
    """The kinds of question, and the ties, of which the players have said that all is as it is."""
    growing: bool = False
    """Whether it is known to be in play."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", tuple(seat.under(self.rules) for seat in self.seats))

    @classmethod
    def of(cls, entries: Sequence[Entry], rules: Rules | None = None) -> "Game":
        """Make a game of kingdoms that were typed in."""
        return cls(rules or Rules()).with_entries(entries)

    @classmethod
    def drafted(cls, draft: Draft) -> "Game":
        """Make a game with a draft's rules and players, and no kingdom yet."""
        return cls(draft.rules, draft.builders, draft=draft)

    def with_photo(self, looks: Iterable[Look]) -> "Game":
        """Add the kingdoms of one photo. One that the game has already gets a further look."""
        game, earlier = self, list(self.seats)
        for look in sorted(looks, key=lambda look: bool(self.seats) and look.is_partial):
            alike = {seat.id: seat.likeness_to(look) for seat in earlier}
            twin = max(earlier, key=lambda seat: alike[seat.id], default=None)
            if twin and alike[twin.id]:
                earlier.remove(twin)
                left_out = twin.left_out and look.is_partial
                game = game.with_seat(replace(twin.with_look(look), left_out=left_out))
            else:
                game = game.with_seat(Seat.seen_in(game.next_id, look))
        return game

    def with_entries(self, entries: Sequence[Entry]) -> "Game":
        """Add typed kingdoms, with all of their box's tokens.

        If they name any token of an add-on, or any challenge, they are taken to name all.
        """
        check_holdings(entries, self.rules)
        game, box = self, self.rules.box
        for entry in entries:
            seat = Seat.of(game.next_id, entry.under(self.rules), self.rules.supplied)
            game = game.with_seat(seat.with_entered(box) if seat.awaits_tokens_of(box) else seat)
        typed = [seat for seat in game.seats if not seat.seen.photo]
        lying = set().union(*(seat.tokens for seat in typed))
        given = {e.name for e in self.rules.add_ons if e.tokens and lying & set(e.tokens.kinds)}
        for seat in typed:
            game = game.with_seat(replace(seat, entered=seat.entered | given))
        return game.settling(QuestionKind.CHALLENGES) if self.rules.challenges else game

    def with_seat(self, new: Seat) -> "Game":
        """Put a seat in place of the one with its id, or add it."""
        seats = tuple(({seat.id: seat for seat in self.seats} | {new.id: new}).values())
        check_kingdom_count(sum(not seat.left_out for seat in seats))
        return replace(self, seats=seats)

    def changing(self, seat_id: int, change: Callable[[Seat], Seat]) -> "Game":
        return self.with_seat(change(self.seat(seat_id)))

    def without(self, seat_id: int) -> "Game":
        """Drop a kingdom. The edge of a neighbour is remembered, so that a retake leaves it out."""
        if (seat := self.seat(seat_id)).looks and seat.seen.is_partial:
            return self.with_seat(Seat(seat_id, seat.looks, left_out=True))
        return replace(self, seats=tuple(each for each in self.seats if each is not seat))

    def with_rules(self, **choices: Any) -> "Game":
        return replace(self, rules=replace(self.rules, **choices))

    def in_box(self, box: Box) -> "Game":
        """Change to another box. The players take its colours in turn."""
        rules = self.rules.in_box(box)
        colours = dict(zip(self.rules.colours, rules.colours, strict=False))

        def moved(players: Iterable[Player]) -> tuple[Player, ...]:
            return tuple(
                Player(p.name, colours.get(p.colour, p.colour)) for p in players if p.is_named
            )

        return replace(
            self, rules=rules, players=moved(self.players), last_players=moved(self.last_players)
        )

    def settling(self, subject: str) -> "Game":
        return replace(self, settled=self.settled | {subject})

    def given_to(self, seat_id: int, name: str | None) -> "Game":
        """Give a kingdom to someone, or to nobody. If they had another, the two are swapped."""
        game, before = self, self.name_of(seat_id)
        if not name:
            return self.changing(seat_id, lambda seat: replace(seat, name=""))
        for rival in (seat for seat in self.seats if is_called(self.name_of(seat.id), name)):
            game = game.with_seat(replace(rival, name=before))
        if before and game is self and not any(is_called(p.name, name) for p in self.players):
            # A newcomer takes the place of whoever was thought to have this kingdom.
            game = replace(game, players=_renamed(self.players, before, name))
        return game.changing(seat_id, lambda seat: replace(seat, name=name))

    def coloured(self, seat_id: int, colour: Colour) -> "Game":
        """Give a kingdom a colour, by a swap with whoever has it."""
        game, seat = self, self.seat(seat_id)
        for rival in (each for each in self.seats if each.colour is colour is not seat.colour):
            game = game.with_seat(replace(rival, said_colour=seat.colour))
        return game.with_seat(replace(seat, said_colour=colour, name=seat.name or None))

    def sitting_out(self, names: Iterable[str]) -> "Game":
        """Take players out of the line-up. The kingdoms keep their owners."""
        keys = set(map(name_key, names))
        seats = (replace(seat, name=self.name_of(seat.id) or seat.name) for seat in self.seats)
        players = (player for player in self.players if name_key(player.name) not in keys)
        return replace(self, players=tuple(players), seats=tuple(seats))

    def renamed(self, old: str, new: str) -> "Game":
        names = filter(None, (self.name_of(seat.id) for seat in self.seats))
        check_distinct([new if is_called(name, old) else name for name in names])
        return replace(
            self,
            players=_renamed(self.players, old, new),
            last_players=_renamed(self.last_players, old, new),
            seats=tuple(replace(s, name=new) if is_called(s.name, old) else s for s in self.seats),
            draft=self.draft and self.draft.renamed(old, new),
        )

    @property
    def next_id(self) -> int:
        return max((seat.id for seat in self.seats), default=0) + 1

    def has(self, seat_id: int) -> bool:
        return any(seat.id == seat_id and not seat.left_out for seat in self.seats)

    def has_any_of(self, looks: Sequence[Look]) -> bool:
        """Whether one of the looks shows one of its kingdoms, perhaps grown since."""
        return any(seat.likeness_to(look) for seat in self.counted for look in looks)

    def seat(self, seat_id: int) -> Seat:
        if not self.has(seat_id):
            raise InputError(msg("that kingdom has just been taken off the table"))
        return next(seat for seat in self.seats if seat.id == seat_id)

    @cached_property
    def counted(self) -> list[Seat]:
        """The seats with a kingdom. Squares without a castle count only if nothing else does."""
        filled = [seat for seat in self.seats if seat.kingdom and not seat.left_out]
        return [seat for seat in filled if not seat.may_be_spare] or filled

    @cached_property
    def owners(self) -> Mapping[int, Player]:
        """By seat, those of the line-up who are known to have a kingdom."""
        return owners_of(self.counted, self.players, colours_known=self._colours_known)

    def name_of(self, seat_id: int) -> str | None:
        """The name of a kingdom's player, if they have one."""
        said = next((seat.name for seat in self.seats if seat.id == seat_id), None)
        if (owner := self.owners.get(seat_id)) and (not said or is_called(said, owner.name)):
            return said or owner.name if owner.is_named else None
        return said or None

    @cached_property
    def entries(self) -> Mapping[int, Entry]:
        """The kingdoms to score, by seat."""
        ledger = self.rules.box.ledger
        return {
            s.id: Entry(
                self._as_judged(s, s.kingdom),
                self.name_of(s.id),
                s.sure,
                self._colour_of(s),
                s.holdings if ledger and ledger.owns(s.holdings) else None,
            )
            for s in self.counted
            if s.kingdom
        }

    @cached_property
    def may_go_on(self) -> bool:
        """Whether a photo or the draft shows play going on, and nobody has said that it is over."""
        looks = [seat.looks[-1] for seat in self.counted if seat.looks]
        is_drafting = self.draft is not None and not self.draft.position.finished
        are_full = all(self.rules.is_filled_by(seat.faces) for seat in self.counted)
        is_over = are_full or QuestionKind.FINISHED in self.settled
        return any(look.in_play or is_drafting for look in looks) and not is_over

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """The sizes that it may have, the likeliest first."""
        kingdoms = [Kingdom.from_cells(seat.faces) for seat in self.counted]
        if self.draft and outnumber_a_large_draft(kingdoms, self.rules, len(self.draft.builders)):
            return (SMALL,)
        if self.growing or self.may_go_on:
            return growing_sizes(kingdoms, self.rules, len(self.players))
        sizes = finished_sizes(kingdoms, self.rules, len(self.players))
        # No slip makes a 5×5 kingdom seven squares wide, so the photo may be of a duel in play.
        if any(seat.looks and span(seat.faces) >= LARGE for seat in self.counted):
            return tuple(
                dict.fromkeys((*growing_sizes(kingdoms, self.rules, len(self.players)), *sizes))
            )
        return sizes

    @cached_property
    def ranked(self) -> Result:
        """The scores and places as the kingdoms lie, with no verdict and no question."""
        return rank(
            list(self.entries.values()), replace(self.rules, size=self.sizes[0]), self.entries
        )

    @cached_property
    def as_it_lies(self) -> Result:
        """The same with the verdicts."""
        return checked(self.ranked)

    @cached_property
    def result(self) -> Result:
        """The standings, and the questions that could change them. It needs a kingdom."""
        return result_of(self)

    def standing(self, seat_id: int) -> Standing | None:
        standings = self.result.standings if self.entries else ()
        return next((each for each in standings if each.seat == seat_id), None)

    def title(self, seat_id: int) -> str:
        """What a kingdom is called, even one that does not count yet."""
        names = dict(zip(self.entries, names_of(self.entries.values()), strict=True))
        return names.get(seat_id) or self.name_of(seat_id) or msg("New kingdom")

    def comparison(self, seat_id: int) -> Comparison | None:
        """How a kingdom differs from its player's tracked picks, if that can be told."""
        if not self.draft or not (owner := self.owners.get(seat_id)):
            return None
        player = drafted_player(self.draft, owner.name, owner.colour)
        seat = self.seat(seat_id)
        kingdom = self._as_judged(seat, Kingdom.from_cells(seat.faces, seat.dominoes))
        return None if player is None else compare(kingdom, self.draft, player)

    @property
    def _colours_known(self) -> bool:
        return not self.draft or self.draft.colours_known or any(self.draft.stages)

    def _as_judged(self, seat: Seat, kingdom: Kingdom) -> Kingdom:
        """Drop a kingdom's seams if the players' corrections leave no real dominoes within them."""
        is_refuted = seat.contradicts_its_seams and not domino_sets(
            kingdom, stock_of(self.rules.deck)
        )
        return Kingdom(kingdom.rows) if is_refuted else kingdom

    def _colour_of(self, seat: Seat) -> Colour | None:
        """A seat's own colour or, where that is not known or is another's too, its player's."""
        owner, others = self.owners.get(seat.id), (s.colour for s in self.counted if s is not seat)
        if owner and (self._colours_known or not owner.is_named) and seat.colour in (None, *others):
            return owner.colour
        return seat.colour


def judge(entries: Sequence[Entry], rules: Rules | None = None) -> Result:
    """Score, check and rank the kingdoms of one game. An illegal kingdom is scored as it lies."""
    return Game.of(entries, rules).result


def _renamed(players: Iterable[Player], old: str, new: str) -> tuple[Player, ...]:
    renamed = (replace(p, name=new) if is_called(p.name, old) else p for p in players)
    return tuple({name_key(player.name): player for player in renamed}.values())
