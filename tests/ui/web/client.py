import json
from contextlib import closing
from http.client import HTTPConnection
from itertools import islice
from urllib.parse import urlsplit

import cv2


def connect(url, body=None, **headers):
    """Send a request, never through a proxy."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.netloc, timeout=60)
    target = url.partition(parts.netloc)[2]
    connection.request("GET" if body is None else "POST", target, body, headers)
    return connection


def fetch(url, body=None, **headers):
    """The status, and the answer as JSON or else as bytes."""
    with closing(connect(url, body, **headers)) as connection:
        response = connection.getresponse()
        content = response.read()
    is_json = "json" in response.headers.get("content-type", "")
    return response.status, json.loads(content) if is_json else content


def read_code(picture):
    """OpenCV's older detector misses about one valid QR code in twelve, and tokens are random."""
    return cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0]


def send_photo(url, photo, tab="phone", **headers):
    return fetch(f"{url}photos?tab={tab}", photo, **headers)


def wait_for(url, words, tab="phone"):
    """Follow a tab's screens until one has these words on it."""
    with closing(connect(f"{url}screens?tab={tab}")) as connection:
        stream = connection.getresponse()
        lines = islice(iter(stream.readline, b""), 40)
        assert any(words in line.decode() for line in lines), f"no screen says {words!r}"
