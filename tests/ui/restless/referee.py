"""Follows each step into the model, and holds the app against it."""

from dataclasses import replace

from companion import KINGDOMINO
from tests.ui.restless.model import Land, OpenGame, is_same
from ui.pages.common.typing import Typing
from ui.pages.draft.setup import Setup
from ui.pages.history.dynasty import NewDynasty
from ui.pages.history.player import PlayerProfile
from ui.pages.home import Home
from ui.pages.kingdom.editing import FacePicker
from ui.pages.scoring.scores import Scores
from ui.pages.settings.challenges import Challenges
from ui.pages.settings.preferences import Preferences, RulesInForce
from ui.session.places import SeatPage

BONUSES = "harmony", "middle-kingdom"
_SAVING = "save", "save-anyway", "save-first"


def grid_of(seat):
    return {cell: str(face) for cell, face in seat.counted.items()}


def bonuses_of(rules):
    return frozenset(bonus for bonus in BONUSES if getattr(rules, bonus.replace("-", "_")))


def shows_the_scores(device):
    navigator = device.session.navigator
    is_open_game = getattr(navigator.page, "editor", None) is device.session.shared.editor
    return is_open_game and isinstance(navigator.page, Scores) and not navigator.sheet


class Step:
    """A tap, a photo or a restart, with what it is about by where it happens."""

    def __init__(self, device, id):
        page, shared = device.session.navigator.page, device.session.shared
        editor = getattr(page, "editor", None)
        self.id, self.page, self.sheet = id, page, device.session.navigator.sheet
        self.game_before = shared.editor.game
        self.is_on_open_game = editor is shared.editor
        self.question = device.question if shows_the_scores(device) else None
        names_everyone = isinstance(page, Home) and isinstance(self.sheet, Typing)
        is_on_set_up = not editor and isinstance(page, (Preferences, Setup, Challenges, NewDynasty))
        self.sets_up = is_on_set_up or names_everyone
        self.renames = isinstance(page, PlayerProfile) or id == "undo-it"
        self.corrects = (
            editor.saved.id if hasattr(editor, "saved") else getattr(page, "game_id", None)
        )


class Referee:
    def __init__(self):
        self.devices = []
        self._said, self._earlier = OpenGame(), []
        self._saved = {}
        self._set_up = self._suggested = None
        """The next game's bonuses and players: once somebody has chosen them, and in any case."""

    @property
    def real_kingdoms(self):
        return [land.source for land in self._said.lands.values() if land.source]

    def hear(self, step):
        game, id = self._game, step.id
        is_put_away = id in ("throw-away", *_SAVING) and not game.entries
        is_another = game is not step.game_before and id != "restart"
        is_begun = is_another and not (self._said.lands or step.is_on_open_game)
        if is_put_away or is_begun:
            self._begin()
        elif step.is_on_open_game:
            self._hear_on_open_game(step)
        self._check_open_game()
        self._check_history(step)
        self._check_set_up(step)

    def see(self, shots):
        """Note the photos that were read into the open game."""
        lands = dict(self._said.lands)
        new = [seat for seat in self._game.seats if seat.id not in lands and seat.faces]
        for shot in shots:
            for built in shot.kingdoms:
                is_clear = built is not shot.blurred
                own = {number: land for number, land in lands.items() if land.source is built}
                for number, land in own.items():
                    if land.in_doubt and is_clear:
                        grid = grid_of(self._game.seat(number)) if land.painted else built.grid
                        lands[number] = replace(land, grid=grid, in_doubt=False)
                # One that was painted over may not be known again.
                if all(land.painted for land in own.values()):
                    grids = built.grid, built.blurred()[0]
                    for seat in [s for s in new if any(is_same(grid_of(s), g) for g in grids)][:1]:
                        lands[seat.id] = Land(grids[not is_clear], built, in_doubt=not is_clear)
                        new.remove(seat)
        self._say(replace(self._said, lands=lands))
        self._check_open_game()

    @property
    def _shared(self):
        return self.devices[0].session.shared

    @property
    def _game(self):
        return self._shared.editor.game

    def _begin(self):
        """A game has the rules of its draft or of the set-up, and only a draft knows the size."""
        draft = self._game.draft
        rules = draft.rules if draft else self._shared.autosave.settings.rules
        self._said = OpenGame({}, bonuses_of(rules), draft and rules.size, rules.edition)
        self._earlier = []

    def _say(self, said):
        if said.lands and not self._said.lands:
            self._set_up = None
        if said != self._said:
            self._earlier.append(self._said)
            self._said = said

    def _hear_on_open_game(self, step):
        kind, _, value = step.id.partition(":")
        if kind == "undo":
            self._take_back()
        elif isinstance(step.sheet, RulesInForce) or kind in BONUSES:
            self._hear_rule(kind, value)
        elif step.question and kind in ("answer", "face"):
            self._hear_answer(step.question, value)
        elif isinstance(step.page, SeatPage):
            self._hear_squares(step.page.seat_id)
        elif isinstance(step.sheet, FacePicker):
            self._hear_squares(step.sheet.seat_id)
        elif kind == "put-back":
            self._hear_squares(int(value))
        elif kind in ("player", "colour") or isinstance(step.sheet, Typing):
            self._hear_names(step.game_before)

    def _hear_rule(self, kind, value):
        said = self._said
        if kind in BONUSES:
            self._say(replace(said, bonuses=said.bonuses ^ {kind}))
        elif kind in ("size", "edition"):
            self._say(replace(said, **{kind: int(value) if value.isdigit() else None}))
        else:  # An expansion may put challenges in place of the bonuses.
            self._say(replace(said, bonuses=said.bonuses & bonuses_of(self._game.rules)))

    def _hear_answer(self, question, answer):
        if question.kind in ("size", "edition"):
            self._hear_rule(question.kind, answer)
        elif question.kind == "owner" and answer != "other":
            self._say(self._said.naming(question.seat, self._game.name_of(question.seat)))
        elif question.kind in ("square", "stray"):
            self._hear_squares(question.seat)

    def _hear_squares(self, number):
        """Take a kingdom as it is after a tap that was about its squares."""
        lands, seat = dict(self._said.lands), self._game.has(number) and self._game.seat(number)
        land = lands.pop(number, Land({}))
        if seat and seat.faces:
            if not is_same(grid := grid_of(seat), land.grid):
                is_real = land.source and is_same(grid, land.source.grid)
                land = replace(land, grid=grid, painted=not is_real)
            lands[number] = replace(land, in_doubt=land.in_doubt and bool(seat.doubts))
        self._say(replace(self._said, lands=lands))

    def _hear_names(self, before):
        """Take the names as they are after one has been given, or a colour."""
        said = self._said
        for number in said.lands:
            if (name := self._game.name_of(number)) != before.name_of(number):
                is_given = self._game.seat(number).name
                said = said.changing(number, name=name if is_given else None)
        self._say(said)

    def _take_back(self):
        """Go back one step, unless undo has taken back something that the model does not hold."""
        if self._earlier and not self._differences(last := self._earlier[-1]):
            doubtful = [number for number, land in last.lands.items() if land.in_doubt]
            if self._differences(self._said) or all(self._game.seat(n).doubts for n in doubtful):
                self._said = self._earlier.pop()

    def _differences(self, said):
        game, rules = self._game, self._game.rules
        seats = {seat.id: seat for seat in game.seats if seat.faces}
        if seats.keys() != said.lands.keys():
            return [f"the kingdoms are {list(seats)}, and not {list(said.lands)}"]
        found = []
        for number, land in said.lands.items():
            if not is_same(grid_of(seats[number]), land.grid):
                found.append(f"the squares of kingdom {number} are not as the players said")
            if land.name not in (None, game.name_of(number)):
                found.append(f"kingdom {number} is no longer {land.name}'s")
        if (bonuses_of(rules), rules.size, rules.edition) != (
            said.bonuses,
            said.size,
            said.edition,
        ):
            found.append(f"the rules are not as the players said, but {rules}")
        return found

    def _check_open_game(self):
        game, said = self._game, self._said
        assert not (differences := self._differences(said)), differences
        is_plain = game.rules.box is KINGDOMINO and not game.rules.add_ons and said.has_no_tokens
        if len(game.entries) < 2 or not is_plain:
            return
        winners = game.result.winners
        assert not winners or said.may_win({each.seat for each in winners}), "the wrong winner"
        for device in filter(shows_the_scores, self.devices):
            headline, is_named, _ = device.text.partition("!")
            is_secret = device.session.hides_points(self._shared.editor)
            assert bool(is_named) == (bool(winners) and not is_secret)
            # Stand-ins are translated.
            if is_named and device.session.settings.language in (None, "", "en"):
                assert all(each.name in headline for each in winners)

    def _check_history(self, step):
        games = self._shared.autosave.store.games.all()
        saved = {game.id: (game.entries, game.rules, game.finishes) for game in games}
        changed = {id for id, before in self._saved.items() if saved.get(id) != before}
        assert changed <= {step.corrects} or step.renames, "a saved game has changed"
        assert self._saved.keys() <= saved.keys() or step.id in ("delete-it", "undo-it")
        if step.id in _SAVING and step.game_before.entries and not self._game.entries:
            totals = sorted(each.score.total for each in step.game_before.result.standings)
            assert totals in [sorted(each.total for each in game.finishes) for game in games]
        self._saved = saved

    def _check_set_up(self, step):
        """What was set up stays so until a game has begun with it."""
        settings = self._shared.autosave.settings
        now = bonuses_of(settings.rules), settings.named_players
        if step.sets_up and self._suggested not in (None, now):
            self._set_up = now
        elif step.renames or step.id in ("play-again", "set-up"):
            self._set_up = None
        assert self._set_up in (None, now), "the next game's set-up is lost"
        self._suggested = now
