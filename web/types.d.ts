// The documents that a lender sends to the page. `waxseal_gui::remote` and `src/frame.rs` make them.

/** A rectangle's left, top, width and height. */
type Area = [number, number, number, number];
type Point = [number, number];

interface Hotspot {
  key: string;
  label: string;
  explanation?: string;
  objection?: string;
  legal?: boolean;
  selected?: boolean;
  hinted?: boolean;
  unlit?: boolean;
}

type Glyph =
  | { type: 'art'; art: string; colour: string }
  | { type: 'token'; icon: string; colour: string }
  | { type: 'tile'; text: string; colour: string }
  | { type: 'back'; colour: string }
  | { type: 'die'; face: number | string; throw: string | null };

interface Line {
  type: 'line';
  style: string;
  spans: { text: string; colour?: string }[];
  centred?: boolean;
}

interface Picture {
  type: 'picture';
  glyph: Glyph;
  size: Point;
  label: string;
}

interface Chip {
  type: 'chip';
  glyphs?: Glyph[];
  text?: string;
  detail?: string;
  meter?: { filled: number; total: number; colour: string };
  colour?: string;
  fill?: string;
  struck?: boolean;
  hotspot?: Hotspot;
}

interface Card {
  type: 'card';
  title: string;
  icon: string;
  text?: string;
  colour: string;
  corner?: string;
  marks?: Glyph[];
  crossed_out?: boolean;
  dimmed?: boolean;
  face_down?: boolean;
  wide?: boolean;
  hotspot: Hotspot;
}

interface Button {
  type: 'button';
  key: string;
  kind: string;
  label: string;
  name?: string;
  icon?: string;
  icon_only?: boolean;
  explanation?: string;
  enabled: boolean;
  selected?: boolean;
  hinted?: boolean;
}

interface Field {
  type: 'field';
  key: string;
  label: string;
  text: string;
  limit: number;
  secret?: boolean;
}

/** A group that is not another group's child has no `type`. */
interface Group {
  type?: 'group';
  key: string;
  flow: 'row' | 'wrap' | 'column' | 'shelf' | 'table';
  surface?: 'panel' | 'paper';
  fill?: string;
  band?: { title: string; colour: string };
  hotspot?: Hotspot;
  centred?: boolean;
  grows?: boolean;
  width?: number;
  children: Item[];
}

type Item = Line | Picture | Chip | Card | Button | Field | Group;

interface Tab {
  key: string;
  name: string;
  icon: string;
  groups: Group[];
  board: boolean;
  backdrop: string | null;
  lit: boolean;
}

interface Bar {
  icon: string;
  colour: string;
  round: string;
  sentence: string;
  status: string;
  urgent: boolean;
  hint: boolean;
  tools: Group | null;
}

type Mood = 'good' | 'bad' | 'reveal';

interface Page {
  epoch: number;
  language: string;
  language_chosen: boolean;
  muted: boolean;
  title: string;
  tv: boolean;
  calls: number;
  copied: [text: string, number: number] | null;
  words: Record<'close' | 'fold' | 'unfold' | 'zoom_in' | 'zoom_out' | 'unread', string>;
  bar: Bar;
  notices: Group | null;
  tabs: Tab[];
  front: { tab: string; number: number };
  dock: Group[];
  sheet: Group | null;
  moment: { mood: Mood; sound: Mood | null; content: Group } | null;
  tip: { content: Group; key: string | null; area: Area | null } | null;
  question: { title: string; content: Group; buttons: Group | null; close: string } | null;
}

interface Chat {
  name: string;
  icon: string;
  lines: Group;
  field: Group | null;
  count: number;
}

interface Paint {
  fill?: string;
  stroke?: { width: number; colour: string; outset?: number };
}

type RectShape = Paint & { type: 'rect'; area: Area; radii: number[]; blur?: number; angle?: number };
type EllipseShape = Paint & { type: 'ellipse'; centre: Point; radii: Point; angle?: number };
type PathShape = Paint & { type: 'path'; points: Point[]; closed: boolean };
type TextRun = { text: string; at: Point; width: number; colour: string };
type TextShape = { type: 'text'; at: Point; angle?: number; font: string; size: number; runs: TextRun[] };
type ArtShape = { type: 'art'; art: string; transform: [...Area, ...Point]; tint: string; cut?: Point[][] };
type GradientShape = { type: 'gradient'; area: Area; across: boolean; from: number[]; to: number[] };
type Shape = (RectShape | EllipseShape | PathShape | TextShape | ArtShape | GradientShape) & { bounds: Area; clip?: Area };

type Spot = Hotspot & { area: Area };

interface Board {
  area: Area;
  focus: Area | null;
  hotspots: Spot[];
  shapes: Shape[];
}

interface Documents {
  page: Page | null;
  chat: Chat | null;
  board: Board | null;
}
