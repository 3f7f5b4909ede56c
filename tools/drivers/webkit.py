"""The static site in WebKitGTK, which shares its engine with every browser on an iPhone."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.drivers.driver import PATIENCE_SECONDS
from tools.site.inside import IN_WORKER

_WINDOW = "/usr/bin/python3", Path(__file__).with_name("webkit_window.py")
IS_INSTALLED = bool(
    shutil.which("Xvfb") and any(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"))
)

_ENGINE_LIMITS = {"JSC_useWasmGC": "false", "JSC_maxPerThreadStackUsage": str(512 * 1024)}
_WORKER_LIMITS = f"""
delete self.ImageDecoder;
WebAssembly.Memory = new Proxy(WebAssembly.Memory, {{
  construct(Memory, [wanted]) {{
    if (wanted.shared && wanted.maximum * 2 ** 16 > 2 ** 29) throw new RangeError("Out of memory");
    return new Memory(wanted);
  }},
}});
// iOS 18.2 to 18.5 take CPython's wasm-gc trampoline, and then crash.
WebAssembly.Module = new Proxy(WebAssembly.Module, {{
  construct(Module, [bytes]) {{
    const start = new TextDecoder().decode(new Uint8Array(bytes.slice(0, 300)));
    if (start.includes("trampoline_call")) reportError(new Error("wasm-gc was used"));
    return new Module(bytes);
  }},
}});
const channel = new BroadcastChannel("python");
const run = {IN_WORKER};
channel.onmessage = async ({{ data }}) => channel.postMessage(await run(data).catch(String));
"""
_PAGE_LIMITS = """
window.Worker = new Proxy(Worker, {
  construct: (Worker, [url, options]) => new Worker(new URL("limited-worker.js", url), options),
});
window.wakeLocks = 0;
const request = async () => {
  if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  wakeLocks++;
  return { release: async () => wakeLocks-- };
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
window.python = new BroadcastChannel("python");
python.onmessage = ({ data }) => (window.outcome = [data]);
"""


class WebKit:
    def __init__(self, process: subprocess.Popen[str], picked: Path) -> None:
        self._process, self._picked = process, picked

    def run(self, script: str) -> Any:
        assert self._process.stdout
        print(json.dumps(script), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def run_python(self, source: str, data: str = "") -> Any:
        """As `tools.site.inside.run_python`, for a browser with an iPhone's limits."""
        self.run(f"window.outcome = null; python.postMessage({json.dumps([source, data])})")
        return self.wait_for("window.outcome")[0]

    def wait_for(self, script: str) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.run(script)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{script}, with {self.run('document.body.innerText')}")
            time.sleep(0.1)
        return value

    def sees(self, words: str) -> None:
        self.wait_for(f"document.body.innerText.includes({json.dumps(words)})")

    def has(self, id: str) -> bool:
        return bool(self.run(f"!!{_control(id)}"))

    def tap(self, *ids: str) -> None:
        """Tap some controls, each once the screen has answered the one before."""
        steps = "document.getElementById('app').dataset.steps"
        for id in ids:
            self.wait_for(f"!!{_control(id)}")
            before = self.run(f"{_control(id)}.click(), {steps}")
            self.wait_for(f"{steps} > {before}")

    def pick(self, photo: Path, by: str = "open-photo") -> None:
        """Choose a photo, and wait until it is read. WebKit opens its picker only within a tap."""
        shutil.copyfile(photo, self._picked)
        self.tap(by)
        self.run(f"{_control('pick')}.click(), null")
        self.wait_for(f"!{_control('pick')} && !{_control('cancel')}")

    @property
    def peak_bytes(self) -> int:
        """The most resident memory that the tab's process has had."""
        statuses = (each / "status" for each in _descendants(Path(f"/proc/{self._process.pid}")))
        found = re.findall(
            r"Name:\s+WebKitWebProces.*?VmHWM:\s+(\d+)",
            "".join(file.read_text() for file in statuses),
            re.DOTALL,
        )
        return max(map(int, found)) * 1024


def add_iphone_limits(site: Path) -> None:
    """Put the files into a copy of the site that `webkit` needs to act as an iPhone."""
    (worker,) = site.rglob("site/worker.js")
    worker.with_name("limits.js").write_text(_WORKER_LIMITS)
    worker.with_name("limited-worker.js").write_text('import "./limits.js"; import "./worker.js";')


@contextmanager
def webkit(profile: Path, url: str, *, as_iphone: bool) -> Iterator[WebKit]:
    """Start the browser. `as_iphone` gives it all the limits that iPhones are known to have."""
    picked, hidden = profile / "picked.jpg", subprocess.DEVNULL
    profile.mkdir(exist_ok=True)
    with _display() as display:
        environment = os.environ | {"DISPLAY": display, "no_proxy": "127.0.0.1"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # Xvfb has no graphics card.
        environment.update(_ENGINE_LIMITS if as_iphone else {})
        with subprocess.Popen(
            [*_WINDOW, profile, url, picked, _PAGE_LIMITS if as_iphone else ""],
            env=environment,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=hidden,
        ) as process:
            yield WebKit(process, picked)


@contextmanager
def _display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _control(id: str) -> str:
    return f"""document.querySelector('#app > :not([inert]) [data-id="{id}"]')"""


def _descendants(process: Path) -> Iterator[Path]:
    for children in process.glob("task/*/children"):
        for id in children.read_text().split():
            yield (child := Path("/proc", id))
            yield from _descendants(child)
