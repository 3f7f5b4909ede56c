import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import cv2


def fetch(url, body=None, **headers):
    """The status, and the answer as JSON or else as bytes. It never goes through a proxy."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.netloc, timeout=60)
    try:
        connection.request("GET" if body is None else "POST", parts.path, body, headers)
        response = connection.getresponse()
        content = response.read()
    finally:
        connection.close()
    is_json = "json" in response.headers.get("content-type", "")
    return response.status, json.loads(content) if is_json else content


def read_code(picture):
    """OpenCV's older detector misses about one valid QR code in twelve, and tokens are random."""
    return cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0]
