"""Draws a game's moments, and films them with hands, a nudged camera and changing light."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import cv2
import numpy as np

from companion.pieces.deck import Domino
from companion.pieces.kingdom import bounds
from models.training.scenes import clutter, figures, surfaces
from models.training.scenes.laying import Scene
from models.training.scenes.layouts import Laid
from models.training.scenes.materials import Materials, TileArt, drawn_tiles
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, Piece, Stage, rectangle
from tools.filming.script import Moment
from vision.geometry import Homography, RgbImage, similarity

FRAMES_A_SECOND = 4
_SIZE = 1280, 800
_THICKNESS, _EDGE = 0.08, (150, 132, 105)
_SEATS = (-1, 1), (1, -1), (1, 1), (-1, -1), (0, -2)
_NUDGES = _LAMP_SWITCHES = 3


class Film:
    """One table and camera. Without `materials`, the tiles have the project's own art."""

    def __init__(self, moments: Sequence[Moment], seed: int, materials: Materials | None = None):
        self.moments, self._seed, self._materials = moments, seed, materials
        self._random = random = SceneRandom(f"film/{seed}")
        self._last = moments[-1]
        self._side, self._pitch = self._last.draft.rules.side, random.uniform(1.1, 1.35)
        self._printing = materials and random.choice((materials.scanned, materials.photographed))
        self._wood = np.asarray(surfaces.wood(random).clip(0, 255), np.uint8)
        square = _SIZE[0] / (2 * self._side + 12.5)
        tilt, turn = random.uniform(0.1, 0.6), random.gauss(0, 0.04)
        self._camera = Camera(_SIZE, square, 26, (0, 0.5), tilt=tilt, turn=turn)

    def photo(self, moment: Moment) -> RgbImage:
        return self._stage(moment).image

    def save(self, video: Path) -> list[float]:
        """Write a video, and return the second at which each moment begins in it."""
        writer = cv2.VideoWriter(
            str(video), cv2.VideoWriter.fourcc(*"MJPG"), FRAMES_A_SECOND, _SIZE
        )
        starts: dict[int, float] = {}
        for count, (at, frame) in enumerate(self.frames()):
            starts.setdefault(at, count / FRAMES_A_SECOND)
            writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
        writer.release()
        return list(starts.values())

    def frames(self) -> Iterator[tuple[int, RgbImage]]:
        """Each with the number of the moment that it shows."""
        random, count = self._random, len(self.moments)
        nudges, switches = (random.choices(range(count), k=k) for k in (_NUDGES, _LAMP_SWITCHES))
        grain = [random.arrays.integers(0, 9, (*_SIZE[::-1], 3), np.uint8) for _ in range(5)]
        lamp, shown, stage = self._lamp(), 0, self._stage(self.moments[0])
        for at, moment in enumerate(self.moments):
            images = [(max(0, at - 1), self._with_hand(stage, moment, away)) for away in (2.5, 0)]
            if at in nudges:
                self._nudge()
            lamp = self._lamp() if at in switches else lamp
            stage = self._stage(moment)
            images.append((at, self._with_hand(stage, moment, 1.5)))
            for number, image in images + [(at, stage.image)] * round(
                moment.seconds * FRAMES_A_SECOND
            ):
                daylight = 1 + 0.12 * np.sin((shown := shown + 1) / 150)
                lit = cv2.multiply(image, lamp, scale=daylight / 200)
                yield number, np.asarray(cv2.add(lit, random.choice(grain)), np.uint8)

    def _nudge(self) -> None:
        x, y, turn = self._random.arrays.normal(0, (0.2, 0.15, 0.03))
        self._camera = replace(self._camera, target=(x, 0.5 + y), turn=turn)

    def _lamp(self) -> RgbImage:
        """The light on each pixel, where 200 leaves it as it is."""
        random = self._random
        rows, columns = np.indices(_SIZE[::-1]) / _SIZE[0]
        distance = (columns - random.random()) ** 2 + (rows - random.random() * 0.6) ** 2
        warmth = random.uniform(-0.03, 0.12)
        colour = random.uniform(0.7, 1.05) * np.array([1 + warmth, 1, 1 - warmth * 1.5])
        return np.asarray((200 * (1 - 0.3 * distance))[..., None] * colour, np.uint8)

    def _with_hand(self, stage: Stage, moment: Moment, away: float) -> RgbImage:
        touched, random = moment.touched, SceneRandom(f"hand/{self._seed}/{moment.touched}")
        place = self._seat(touched) if isinstance(touched, int) else self._slot(*touched)
        covered = Stage(stage.camera)
        covered.image = stage.image.copy()
        clutter.hand(
            covered, place @ similarity(turn=random.angle()) @ similarity(0, -away), random
        )
        return covered.image

    def _stage(self, moment: Moment) -> Stage:
        stage = Stage(self._camera)
        stage.cover(self._wood, similarity(-15, -15, scale=30 / len(self._wood)))
        players = range(len(moment.kingdoms))
        pieces = [
            (self._start(each).art, rectangle(self._seat(each), 0.98, 0.98)) for each in players
        ]
        for player in players:
            for domino, first, second in moment.kingdoms[player]:
                laid = self._seat(player) @ Laid(self._art(domino), first, second).pose
                pieces.append(self._piece(domino, laid, slack=0.01))
        lying = [
            (each, self._slot(place, slot))
            for place, line in enumerate(moment.lines)
            for slot, each in enumerate(line)
            if each
        ]
        pieces += [self._piece(each.domino, pose, slack=0.025) for each, pose in lying]
        shadows = [corners + np.array((0.05, 0.06, -_THICKNESS)) for _, corners in pieces]
        stage.cast_shadows(shadows, 0.06, 0.5)
        stage.lay(pieces, _THICKNESS, _EDGE)
        for each, pose in lying:
            if each.king:
                random = SceneRandom(f"king/{self._seed}/{each.domino.label}")
                spot = pose @ similarity(random.gauss(0, 0.2), random.gauss(0, 0.06))
                figures.stand_king(stage, spot, each.king, random)
        if self._materials and self._seed % 2:
            for player in players:
                scene = Scene(stage, SceneRandom(f"castle/{self._seed}/{player}"), self._materials)
                scene.stand_castle(self._start(player), self._seat(player))
        return stage

    def _piece(self, domino: Domino, pose: Homography, slack: float) -> Piece:
        x, y, turn = SceneRandom(f"domino/{self._seed}/{domino.label}").arrays.normal(0, slack, 3)
        art = np.hstack([half.art for half in self._art(domino)])
        return art, rectangle(pose @ similarity(x, y, turn=turn * 0.6), 1.97, 0.97)

    def _art(self, domino: Domino) -> tuple[TileArt, TileArt]:
        if self._printing and domino.set == "base":
            return self._printing.dominoes[int(domino.label) - 1]
        return drawn_tiles()[domino.first], drawn_tiles()[domino.second]

    def _start(self, player: int) -> TileArt:
        colour = self._last.draft.players[player].colour
        starts = self._printing.starts if self._printing else ()
        return next((each for each in starts if each.colour is colour), drawn_tiles()[colour])

    def _slot(self, place: int, slot: int) -> Homography:
        middle = (len(self._last.lines[0]) - 1) / 2
        return similarity((place - 0.5) * 2.9, (slot - middle) * self._pitch)

    def _seat(self, player: int) -> Homography:
        """The pose of a castle, which leaves room for the kingdom that it will have."""
        placed = self._last.kingdoms[player]
        rows, columns = bounds([(0, 0), *(cell for _, *cells in placed for cell in cells)])
        x, y = _SEATS[player]
        y *= len(self._last.kingdoms) > 2
        centre = similarity(x * (self._side / 2 + 4), y * 3.15, turn=x * y * 0.05)
        return centre @ similarity(-fmean(columns), -fmean(rows))
