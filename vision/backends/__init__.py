"""All that differs between a computer and a browser: image files, resampling and the networks."""

import sys

from vision.backends.interface import Backend

if sys.platform == "emscripten":
    from vision.backends import browser as _chosen
else:
    from vision.backends import native as _chosen

backend: Backend = _chosen
