// What the page and the worker ask of each other, and what the build fills in.

export interface CameraReport {
  /** The name of a `Feed` in `ui/session/ports.py`. */
  feed: "ASKING" | "STARTING" | "MISSING" | "FORBIDDEN" | "LOST";
  names: string[];
  chosen: number;
}

export interface KeepingReport {
  /** Whether the browser has promised not to clear the site's storage. */
  isPromised: boolean;
  /** The name of an `Installing` in `ui/session/ports.py`. */
  installing: "NONE" | "OFFERED" | "BY_HAND";
}

/** What only the page can do. */
export interface PageCalls {
  show(screen: string): void;
  openCamera(preferred: number): void;
  closeCamera(): void;
  install(): void;
  noteSave(hasSucceeded: boolean): void;
  crash(): void;
}

export interface WorkerCalls {
  start(page: PageCalls, facts: { hasCamera: boolean; languages: string[] }): Promise<void>;
  /** Fails if Python has. */
  ping(): void;
  /** Takes an event and gives the answer, both as JSON. */
  handle(event: string): string;
  receive(file: File, purpose: string): void;
  file(id: string): Uint8Array<ArrayBuffer> | undefined;
  reportCamera(report: CameraReport): void;
  reportKeeping(report: KeepingReport): void;
  takeFrame(frame: ImageBitmap): Promise<void>;
}

export interface SiteFile {
  path: string;
  type: string;
  size: number;
  /** In Base64. The index has none, since some hosts add to HTML. */
  sha256: string | null;
}

declare global {
  /** From the worker's script to the folder of Python, the networks and their runtime. */
  const RUNTIME_FOLDER: string;
  /** The folder that this version's index refers to. */
  const APP_FOLDER: string;
  const SITE_FILES: SiteFile[];
}
