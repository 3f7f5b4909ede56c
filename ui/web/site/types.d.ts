// What the page and the worker ask of each other, and what the build fills in.

export interface CameraReport {
  /** The name of a `Feed` in `ui/state/ports.py`. */
  feed: "ASKING" | "STARTING" | "MISSING" | "FORBIDDEN" | "LOST";
  names: string[];
  chosen: number;
}

/** What only the page can do. */
export interface PageCalls {
  show(screen: string): void;
  openCamera(preferred: number): void;
  closeCamera(): void;
  askToPersist(): void;
  crash(): void;
}

export interface WorkerCalls {
  start(page: PageCalls, hasCamera: boolean, languages: string[]): Promise<void>;
  /** Takes an event and gives the answer, both as JSON. */
  handle(event: string): string;
  receive(file: File, purpose: string): void;
  file(id: string): Uint8Array<ArrayBuffer> | undefined;
  reportCamera(report: CameraReport): void;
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
