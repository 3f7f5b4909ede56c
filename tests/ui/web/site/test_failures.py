"""A start, a download or a worker that fails says so, can be tried again, and loses nothing."""

import os
import shutil
from contextlib import contextmanager

import click
import pytest

from tests.helpers import SAMPLE
from tools.drivers.chromium import Phone
from tools.site.runtimes import runtime_files
from tools.site.tools import NODE_MODULES


@contextmanager
def cut_short(hosted, name):
    (file,) = hosted.rglob(name)
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    os.utime(file, (0, 1e9))  # A browser keeps its copy of an old file without asking again.
    yield
    file.write_bytes(whole)


def try_again(phone):
    phone.page.get_by_role("button", name="Try again").click()


def test_a_start_with_a_file_cut_short_says_so(browser, url, hosted):
    browser.route("**/nothing", lambda _: None)  # Any route switches the browser's cache off.
    phone = Phone(browser.pages[0])
    for name in ("pyodide.asm.wasm", "pyodide.asm.mjs", "python_stdlib.zip", "worker.js"):
        with cut_short(hosted, name):
            phone.page.goto(url)
            phone.sees("The app could not be started")
    try_again(phone)
    phone.sees("Score the table")


def test_a_start_that_hangs_offers_a_way_out(browser, url):
    browser.route("**/worker.js", lambda _: None)
    browser.clock.install()
    phone = Phone(browser.pages[0])
    with browser.expect_event("request", lambda request: request.url.endswith("/worker.js")):
        phone.page.goto(url, wait_until="commit")
    browser.clock.fast_forward(31_000)
    phone.sees("taking longer than it should")
    assert phone.page.get_by_role("button", name="Try again").is_visible()


def test_a_reader_that_fails_is_tried_again(browser, url, hosted):
    phone = Phone(browser.pages[0])
    with cut_short(hosted, "ort-wasm-simd-threaded.wasm"):
        with cut_short(hosted, "numpy.zip"):
            phone.open(url)
            phone.pick(SAMPLE)
            phone.sees("could not be fetched")
        phone.tap("try-again")
        phone.sees("The reader could not be started")
        assert phone.control("by-hand").is_visible()
    phone.tap("try-again")
    phone.sees("Pink wins!")


def test_without_a_reader_a_kingdom_is_entered_by_hand_and_outlasts_the_worker(browser, url):
    browser.add_init_script("delete window.OffscreenCanvas")
    browser.clock.install()
    (phone := Phone(browser.pages[0])).open(url)
    (worker,) = phone.page.workers
    worker.evaluate("delete self.OffscreenCanvas")
    phone.pick(SAMPLE)
    phone.tap("by-hand", "grid:12", "brush:wheat", "grid:13", "brush:1", "grid:13", "done")
    phone.sees("1 point")
    worker.evaluate("setTimeout(close)")
    browser.clock.run_for(30_000)
    phone.sees("stopped answering")
    try_again(phone)
    phone.sees("1 point")


@pytest.mark.parametrize(
    "name",
    [
        "pyodide/pyodide.asm.mjs",
        "pyodide/pyodide.mjs",
        "onnxruntime-web/dist/ort.wasm.bundle.min.mjs",
    ],
)
def test_the_build_fails_when_a_patch_no_longer_applies(site, tmp_path, name):
    for package in ("pyodide", "onnxruntime-web"):
        shutil.copytree(NODE_MODULES / package, tmp_path / package, copy_function=os.symlink)
    (tmp_path / name).unlink()
    (tmp_path / name).write_text("// Another version")
    with pytest.raises(click.ClickException, match="no longer applies"):
        runtime_files(tmp_path)
