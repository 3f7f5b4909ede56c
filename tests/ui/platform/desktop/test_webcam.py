"""The webcam, against a stand-in for OpenCV's capture."""

from queue import SimpleQueue

import cv2
import numpy as np
import pytest

from ui.platform.desktop.webcam import OpenCvWebcam
from ui.platform.desktop.webcam_sources import WebcamSource
from ui.session.ports import Feed


class Device:
    """Refuses to open a number of times, as on macOS while the user is asked."""

    def __init__(self):
        self.refusals, self.settings = 0, []

    def __call__(self, _number):
        self.refusals -= 1
        return self

    def isOpened(self):  # noqa: N802
        return self.refusals < 0

    def set(self, *setting):
        self.settings.append(setting)

    def read(self):
        return True, np.zeros((4, 4, 3), np.uint8)

    def release(self):
        pass


@pytest.fixture
def device(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", device := Device())
    return device


def first_reports(count, *, allowed=True, patience=0):
    reports = SimpleQueue()
    webcam = OpenCvWebcam(lambda: [WebcamSource("Webcam", 0, allowed)], patience)
    webcam.open(0, reports.put)
    try:
        return [reports.get(timeout=30).feed for _ in range(count)]
    finally:
        webcam.close(wait=True)


def test_it_is_asked_for_mjpg_before_its_size(device):
    assert first_reports(1) == [Feed.LIVE]
    assert device.settings[0] == (cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))


def test_it_is_tried_again_while_the_system_asks_for_permission(device):
    device.refusals = 1
    assert first_reports(2, patience=30) == [Feed.ASKING, Feed.LIVE]


@pytest.mark.parametrize(("allowed", "feed"), [(True, Feed.MISSING), (False, Feed.FORBIDDEN)])
def test_a_forbidden_camera_is_told_from_a_missing_one(device, allowed, feed):
    device.refusals = 1
    assert first_reports(1, allowed=allowed) == [feed]
