// What "Check this device" needs to know from the browser.

import { canShare } from "./handing_over.js";
import { appVersion } from "./notice.js";

const PATIENCE_MILLISECONDS = 3000;

/** The fields of `BrowserFacts`, in `ui/view/files.py`. Call it during a tap. */
export async function browserFacts() {
  const started = performance.now();
  const silence = new Promise((end) => setTimeout(end, PATIENCE_MILLISECONDS, "TimeoutError"));
  const wakeLock = await Promise.race([tryWakeLock(), silence]);
  const description = [
    appVersion,
    navigator.userAgent,
    `${innerWidth}×${innerHeight} @${devicePixelRatio}`,
    matchMedia("(display-mode: standalone)").matches ? "standalone" : "tab",
    location.protocol.slice(0, -1),
  ].join(", ");
  return [description, canShare("report.txt"), wakeLock, Math.round(performance.now() - started)];
}

async function tryWakeLock() {
  if (!navigator.wakeLock) return "missing";
  try {
    await (await navigator.wakeLock.request("screen")).release();
    return "granted";
  } catch (error) {
    return error instanceof Error ? error.name : "Error";
  }
}
