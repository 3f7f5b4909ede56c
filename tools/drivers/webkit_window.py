"""A WebKitGTK window that runs each line of its input as JavaScript, and prints the outcome.

    /usr/bin/python3 webkit_window.py PROFILE URL PHOTO SCRIPT

Its picker always gives PHOTO, and SCRIPT runs before each page. WebDriver will not do, since it
forgets all storage on exit.
"""

import json
import sys


def main(profile: str, url: str, photo: str, script: str) -> None:
    import gi

    gi.require_version("WebKit2", "4.1")
    from gi.repository import GLib, Gtk, WebKit2

    def print_outcome(_view: object, result: object) -> None:
        try:
            print(view.evaluate_javascript_finish(result).to_json(0) or "null", flush=True)
        except GLib.Error:  # Such as while a page loads.
            print("null", flush=True)

    def run_line(*_: object) -> bool:
        if line := sys.stdin.readline():
            view.evaluate_javascript(json.loads(line), -1, None, None, None, print_outcome)
        else:
            Gtk.main_quit()
        return True

    storage = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
    view = WebKit2.WebView(web_context=WebKit2.WebContext(website_data_manager=storage))
    view.connect("run-file-chooser", lambda _, request: request.select_files([photo]) or True)
    frames, moment = WebKit2.UserContentInjectedFrames, WebKit2.UserScriptInjectionTime
    first = WebKit2.UserScript(script, frames.TOP_FRAME, moment.START, None, None)
    view.get_user_content_manager().add_script(first)
    window = Gtk.Window(default_width=360, default_height=640, child=view)
    window.show_all()
    view.load_uri(url)
    GLib.io_add_watch(sys.stdin.fileno(), 0, GLib.IO_IN | GLib.IO_HUP, run_line)
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
