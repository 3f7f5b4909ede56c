"""Works the app as a person would: with no window, in Kivy, in Chromium and in WebKit."""
