"""Settings that keep libraries' logs off the terminal, where a fault gets one sentence of ours."""

QUIET_OPENCV = {"OPENCV_LOG_LEVEL": "SILENT", "OPENCV_FFMPEG_LOGLEVEL": "-8"}
"""Environment variables, to be set before OpenCV is imported."""
