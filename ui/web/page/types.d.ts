// What Python and the page tell each other. `ui/web/encoding.py` and `tab.py` are the other side.

export type Point = [number, number];

/** What a file is sent as. Each is also the name of the server's route for it. */
export type Purpose = "photos" | "history";

export interface Layout {
  width: number | null;
  least_height: number;
  weight: number;
  stretches: boolean;
  shrinks: boolean;
}

interface Kind<Name> {
  kind: Name;
  layout: Layout;
}

export interface Group<Name = "group"> extends Kind<Name> {
  parts: Node[];
  vertical: boolean;
  gap: number;
  /** Left, top, right and bottom. */
  padding: number[];
  align: "top" | "centre" | "bottom" | "fill";
  fill: { colour: string; radius: number; rim: string | null; lip: number } | null;
  opacity: number;
  live: boolean;
}

export interface Button<Name = "button"> extends Group<Name> {
  id: string;
  enabled: boolean;
  name: string;
  chosen: boolean | null;
  repeats: boolean;
}

export interface PickButton extends Button<"pick-button"> {
  wanted: "new_photo" | "photo" | "history";
}

export interface LinkButton extends Button<"link-button"> {
  url: string;
}

export interface CopyButton extends Button<"copy-button"> {
  text: string;
}

export interface FileButton extends Button<"file-button"> {
  file: { id: string; name: string; type: string };
  shares: boolean;
}

export interface Modal extends Group<"modal"> {
  id: string;
}

export interface Text extends Kind<"text"> {
  words: string;
  size: number;
  colour: string;
  bold: boolean;
  centred: boolean;
  one_line: boolean;
  snug: boolean;
  level: number;
}

export interface Field extends Kind<"field"> {
  id: string;
  text: string;
  placeholder: string;
  selected: boolean;
  keyboard: "name" | "note" | "number";
}

export interface Icon extends Kind<"icon"> {
  name: string;
  tint: string;
}

export interface Picture extends Kind<"picture"> {
  art?: string;
  file?: string;
  outline?: Point[];
}

export interface Meter extends Kind<"meter"> {
  fraction: number;
  colour: string;
}

export interface Chart extends Kind<"chart"> {
  curves: { points: [number, number][]; colour: string; bold: boolean }[];
  label: string;
}

export interface Scroll extends Kind<"scroll"> {
  content: Node;
  topic: string;
}

export interface List extends Kind<"list"> {
  id: string;
  count: number;
  /** The first few. The rest are asked for. */
  items: Group[];
  margin: number;
  topic: string;
}

export interface Face {
  art?: string | null;
  /** Their places are shares of the tile. */
  tokens?: { art: string; left: number; width: number }[];
}

export interface Tile extends Kind<"tile">, Face {
  label: string;
}

export interface Cell extends Face {
  marks: ("fault" | "doubt" | "lit")[];
  /** On which sides its domino ends, clockwise from the top. */
  seams?: boolean[];
  /** Likewise, where its territory ends. */
  border?: boolean[];
  plate?: { words: string; size: number; high: boolean };
  faded?: boolean;
  crossed?: boolean;
  tag?: { words: string; high: boolean };
  label?: string;
}

export interface Grid<Name = string> extends Kind<Name> {
  rows: number;
  columns: number;
  /** Row by row. */
  cells: Cell[];
}

export interface Tiles extends Grid<"tiles"> {
  label: string;
}

export interface Painter extends Grid<"painter"> {
  id: string;
}

export interface PhotoGrid extends Grid<"photo-grid"> {
  label: string;
  /** Its box is left, top, width and height, in cells. */
  photo: { file: string; box: number[] };
}

export interface SideBySide extends Kind<"side-by-side"> {
  first: PhotoGrid | Tiles;
  second: Tiles | Painter;
  share: number;
}

export interface Corners extends Kind<"corners"> {
  id: string;
  file: string;
  points: Point[];
  labels: string[];
  /** Rows and columns. */
  shape: [number, number];
}

export interface Overlay {
  outlines: { points: Point[]; colour: string }[];
  caption: Group;
}

export interface Viewfinder extends Kind<"viewfinder"> {
  overlay: Overlay;
}

export type Node =
  | Kind<"space">
  | Group
  | Group<"toast">
  | Group<"cheer">
  | Modal
  | Button
  | PickButton
  | LinkButton
  | FileButton
  | CopyButton
  | Button<"probe-button">
  | Text
  | Field
  | Icon
  | Picture
  | Meter
  | Chart
  | Scroll
  | List
  | Tile
  | Tiles
  | Painter
  | PhotoGrid
  | SideBySide
  | Corners
  | Viewfinder;

export interface Screen {
  language: string;
  revision: number;
  /** How many of this tab's taps, Backs and files it answers. Much else brings a screen too. */
  steps: number;
  /** From the back to the front. */
  layers: { key: string; tree: Node }[];
  behind: string[];
  /** How many times Back leads somewhere. */
  depth: number;
  keepAwake: boolean;
  /** Goes up whenever the chime is to sound. */
  chimes: number;
  /** Its count goes up whenever there is something new to say. */
  speech: { count: number; words: string; language: string };
}

export type PageEvent =
  | { type: "tap"; id: string; revision: number; value?: unknown }
  | { type: "text"; id: string; text: string }
  | { type: "back" }
  | { type: "digit"; digit: number; revision: number }
  | { type: "languages"; tags: string[] }
  | { type: "resize"; width: number; height: number; dark: boolean }
  | { type: "voices"; tags: string[] }
  | { type: "items"; id: string; revision: number; first: number }
  | { type: "preview"; id: string; revision: number; value: number[] }
  | { type: "overlay" };

/** The way to Python. It keeps events in order, and tells the user itself when one fails. */
export interface Link {
  /** Answers with null if the event is no question, or has lapsed, or was lost. */
  send(event: PageEvent): Promise<unknown>;
  sendFiles(files: File[], purpose: Purpose): void;
  file(id: string): Promise<Blob | null>;
  /** The camera's live picture, where the app runs in the browser. */
  video?: HTMLVideoElement;
}

/** What a page or sheet keeps while it is open, even if it is not in view. */
export interface Memory {
  offset: number;
  topic: string;
  /** The id of the control that had the focus. */
  focus?: string;
}

/** What every widget gets. */
export interface Context {
  link: Link;
  files: import("./files.js").Files;
  taps: import("./taps.js").Taps;
  memory: Memory;
  /** Shows a node, in the old widget if that is of its kind and has its id. */
  draw(node: Node, old?: Drawn): Drawn;
}

export interface Widget<Shown> {
  element: HTMLElement;
  update(node: Shown): void;
}

export interface Drawn extends Widget<Node> {
  key: string;
}
