"""The app on Windows, macOS and Linux."""
