"""Sets up a game against the coach, and leads to the one that is open and to the puzzles."""

from dataclasses import replace
from functools import partial
from random import Random

from companion import Edition, Player, Rules
from companion.coach.play.screen_game import ScreenGame
from companion.messages import msg
from companion.players import Level
from companion.rules.rules import LARGE, SMALL
from ui.pages.coach.analysis.puzzles import progress_card
from ui.pages.coach.playing.game import Playing, begin
from ui.pages.settings.preferences import bonus_controls
from ui.session import Ask, Option, Page, Session, View
from ui.shared import theme
from ui.shared.wording import stage_of
from ui.view.controls import Style, button, menu_item, option_button
from ui.view.nodes import Group
from ui.view.parts import card, grid, heading, hint, icon
from ui.view.pieces import player_chip
from ui.view.scaffolds import page

PLAY_THE_COACH = msg("Play the coach")
_GAMES = {
    "2": (msg("Two players"), 2, SMALL),
    "3": (msg("Three players"), 3, SMALL),
    "4": (msg("Four players"), 4, SMALL),
    "duel": (msg("Mighty Duel"), 2, LARGE),
}


class PlayTheCoach(Page):
    person: Player
    level: Level
    players: int
    rules: Rules

    @classmethod
    def like_the_last(cls, session: Session) -> "PlayTheCoach":
        people = _people(session)
        if not (game := session.autosave.screen_game):
            return cls(people[0], Level.BEGINNER, 2, Rules(size=SMALL, edition=Edition(2)))
        players, last = game.draft.players, game.draft.players[game.person]
        person = next((each for each in people if each.name == last.name), people[0])
        return cls(person, game.level, len(players), game.draft.rules)

    def show(self, view: View) -> Group:
        choose, game, people = (
            view.navigator.choose,
            view.session.autosave.screen_game,
            _people(view.session),
        )
        persons = (
            player_chip(
                f"person:{each.colour}",
                each.colour,
                each.name,
                partial(choose, person=each),
                chosen=each == self.person,
            )
            for each in people
        )
        kinds = (
            option_button(
                f"game:{id}",
                title,
                partial(choose, players=players, rules=replace(self.rules, size=side)),
                chosen=(players, side) == (self.players, self.rules.size),
            )
            for id, (title, players, side) in _GAMES.items()
        )
        return page(
            view,
            PLAY_THE_COACH,
            game is not None
            and menu_item(
                "back-to-game",
                msg("Back to the game"),
                msg("The game is over") if game.in_turn is None else stage_of(game.draft.position),
                view.opening(Playing()),
                icon("king", 28, theme.GOOD),
            ),
            card(heading(msg("Who is playing?")), grid(4, persons, gap=6)),
            progress_card(view, self.person.name if self.person.is_named else None),
            card(heading(msg("How well should the coach play?")), level_choice(view, self.level)),
            card(
                heading(msg("Which game?")),
                view.session.settings.rules.box is not self.rules.box
                and hint(msg("On the screen, the coach plays only {game}.", game=self.rules.game)),
                grid(2, kinds, gap=6),
                *bonus_controls(view, self.rules, lambda rules: choose(rules=rules)),
            ),
            footer=[
                button(
                    "start", msg("Start a game"), view.action(self._start), "dice", Style.PRIMARY
                )
            ],
        )

    def _start(self, session: Session) -> None:
        game = ScreenGame.start(self.person, self.players - 1, self.level, self.rules, Random())
        earlier = session.autosave.screen_game
        if not earlier or earlier.in_turn is None or not earlier.undone():
            begin(session, game)
            return
        afresh = partial(begin, session, game)
        options = (
            Option(
                "go-on", msg("Back to the game"), partial(session.navigator.open, Playing()), "king"
            ),
            Option(
                "throw-away",
                msg("Throw it away and start afresh"),
                afresh,
                "trash",
                destructive=True,
            ),
        )
        session.navigator.open(Ask(msg("A game is still open"), options=options))


def level_choice(view: View, chosen: Level | None) -> Group:
    """For a page that keeps it as its `level`."""
    choose = view.navigator.choose
    levels = (
        option_button(
            f"level:{each}", each.title, partial(choose, level=each), chosen=each is chosen
        )
        for each in Level
    )
    return grid(2, levels, gap=6)


def _people(session: Session) -> list[Player]:
    """Whoever has a colour of Kingdomino, those with a name first."""
    return sorted(map(session.settings.player, Rules().colours), key=lambda each: not each.is_named)
