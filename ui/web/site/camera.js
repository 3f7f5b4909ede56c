// The phone's camera: its live picture for the page, and a few frames a second for Python.

/** @import { CameraReport } from "./types.js" */

const SIZE = { width: { ideal: 1920 }, height: { ideal: 1440 } };
const FRAME_MILLISECONDS = 150;

export class Camera {
  video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  /** Tells this use of the camera from earlier ones, whose answers may still come. */
  #use = new AbortController();
  #report;
  #sendFrame;

  /**
   * @param {(report: CameraReport) => void} report
   * @param {(frame: ImageBitmap) => Promise<void>} sendFrame
   */
  constructor(report, sendFrame) {
    this.#report = report;
    this.#sendFrame = sendFrame;
  }

  /** @param {number} preferred Counts from the one at the back. */
  async open(preferred) {
    this.close();
    this.#use = new AbortController();
    const { signal } = this.#use;
    /** @type {(feed: CameraReport["feed"], names?: string[], chosen?: number) => void} */
    const report = (feed, names = [], chosen = 0) => {
      if (!signal.aborted) this.#report({ feed, names, chosen });
    };
    report("ASKING");
    try {
      let track = await start({ facingMode: "environment" }, signal);
      const cameras = await camerasFrom(track);
      const chosen = preferred < cameras.length ? preferred : 0;
      if (chosen) {
        track.stop();
        track = await start({ deviceId: { exact: cameras[chosen].deviceId } }, signal);
      }
      track.onended = () => report("LOST");
      signal.throwIfAborted();
      this.video.srcObject = new MediaStream([track]);
      const names = cameras.map((camera) => camera.label);
      report("STARTING", names, chosen);
      this.#sendFrames(signal, track);
    } catch (error) {
      const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
      report(isRefused ? "FORBIDDEN" : "MISSING");
    }
  }

  close() {
    this.#use.abort();
    this.video.srcObject = null;
  }

  /**
   * @param {AbortSignal} signal
   * @param {MediaStreamTrack} track
   */
  async #sendFrames(signal, track) {
    while (!signal.aborted && track.readyState === "live") {
      // Moving the video into a screen pauses it, and until it plays it has no frame.
      const frame = await this.video
        .play()
        .then(() => createImageBitmap(this.video))
        .catch(() => null);
      if (frame) await this.#sendFrame(frame);
      await new Promise((resume) => setTimeout(resume, FRAME_MILLISECONDS));
    }
  }
}

/**
 * Starts a camera, which stops again with the signal.
 * @param {MediaTrackConstraints} which
 * @param {AbortSignal} signal
 */
async function start(which, signal) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...which } });
  const [track] = stream.getVideoTracks();
  if (signal.aborted) track.stop();
  signal.addEventListener("abort", () => track.stop());
  return track;
}

/**
 * All cameras, with that of a track first.
 * @param {MediaStreamTrack} track
 */
async function camerasFrom(track) {
  const devices = await navigator.mediaDevices.enumerateDevices();
  /** @param {MediaDeviceInfo} camera */
  const rank = (camera) => Number(camera.deviceId !== track.getSettings().deviceId);
  return devices.filter(({ kind }) => kind === "videoinput").sort((a, b) => rank(a) - rank(b));
}
