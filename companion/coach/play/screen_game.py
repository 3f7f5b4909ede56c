"""A game against the coach that has no cardboard: a draft, and a stack that nobody can see."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from companion.coach.hint.from_draft import line_of, situation_in
from companion.coach.play.moving import with_move
from companion.coach.search.situation import Move, Situation
from companion.draft.log import Draft
from companion.draft.watching.layouts import kingdom_of
from companion.draft.watching.memory import last_seen, player_in_turn
from companion.entry import Entry
from companion.game.game import judge
from companion.pieces.kingdom import Kingdom
from companion.players import Level, Player
from companion.rules.rules import Rules
from companion.scoring.result import Result


@dataclass(frozen=True)
class ScreenGame:
    draft: Draft
    stack: tuple[str, ...]
    """The labels of all its dominoes, in the order in which they are drawn."""

    @classmethod
    def start(
        cls, person: Player, coaches: int, level: Level, rules: Rules, random: Random
    ) -> "ScreenGame":
        colours = [each for each in rules.colours if each is not person.colour][:coaches]
        players = [person, *(Player.unnamed(colour, level) for colour in colours)]
        draft = Draft.start(players, rules, shuffle=random)
        stack = random.sample(rules.deck, draft.position.schedule.dominoes)
        game = cls(draft, tuple(domino.label for domino in stack))
        return replace(game, draft=game._with_line(draft))

    @property
    def person(self) -> int:
        return next(at for at, player in enumerate(self.draft.players) if not player.level)

    @property
    def level(self) -> Level:
        return next(player.level for player in self.draft.players if player.level)

    @cached_property
    def in_turn(self) -> int | None:
        """None once the game is over."""
        return player_in_turn(self.draft)

    @cached_property
    def situation(self) -> Situation:
        """All that the player in turn gets to see. It comes from the draft, which has no stack."""
        return situation_in(self.draft)

    @property
    def result(self) -> Result:
        """By the kingdoms as they are now."""
        entries = [
            Entry(self.kingdom(at), player.name if player.is_named else None, colour=player.colour)
            for at, player in enumerate(self.draft.players)
        ]
        return judge(entries, self.draft.rules)

    def kingdom(self, player: int) -> Kingdom:
        stages = self.draft.stages[player]
        return stages[-1].kingdom if stages else kingdom_of(last_seen(self.draft, player))

    def after(self, move: Move) -> "ScreenGame":
        moved = self._with_line(with_move(self.draft, self.situation, move))
        return replace(self, draft=self.draft.in_one_step(moved))

    def again(self, random: Random) -> "ScreenGame":
        """Another deal, for the same players and rules."""
        person, coaches = self.draft.players[self.person], len(self.draft.coaches)
        return self.start(person, coaches, self.level, self.draft.rules, random)

    def undone(self) -> "ScreenGame | None":
        """The game as it was before the person's latest move, if they have made one."""
        game = self
        while len(game.draft.events) > 1:
            game = replace(game, draft=game.draft.undo())
            if game.in_turn == game.person:
                return game
        return None

    def _with_line(self, draft: Draft) -> Draft:
        position = draft.position
        if position.finished or line_of(draft):
            return draft
        drawn = position.schedule.drawn
        return draft.number(self.stack[drawn * len(position.past) :][:drawn])
