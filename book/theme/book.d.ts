// What the scripts of the book's pages share.

/** A reader's first answer to a question. */
interface GivenAnswer {
  /** The settings of a figure's controls, or `[[place]]` for a choice. */
  given: FigureSettings;
  isRight: boolean;
}

/** What the browser remembers of this page. See memory.js. */
interface PageMemory {
  /** Counts a question as one of the page's, and gives the answer it has had. */
  ask(id: string): GivenAnswer | undefined;
  /** Keeps an answer, unless the question has had one. */
  answer(id: string, answer: GivenAnswer): void;
}

/** The numbers of each control that the reader has touched. */
type FigureSettings = (number[] | null)[];

/** One drawing of a figure. See book/figures/src/figure.rs. */
interface FigureDrawing {
  window: [left: number, top: number, width: number, height: number];
  controls: FigureControl[];
  picture: FigurePicture;
  sentence: FigurePiece[];
  lights: FigureLight[];
  is_right: boolean | null;
  /** Left and right in turn, if the reader has asked to listen. */
  sound: number[];
}

/** See book/figures/src/batches.rs. */
interface FigurePicture {
  blanks: string[];
  shapes: [blank: number, form: FigureForm][];
}

/** Attributes, and the `words` of a text. */
type FigureForm = Record<string, string>;

/** See book/figures/src/sentence.rs. */
interface FigurePiece {
  look: string;
  words: string;
}

interface FigureLight {
  excerpt: string;
  code: string;
  note: string;
}

/** Each kind has only its own fields. See book/figures/src/controls.rs. */
interface FigureControl {
  kind: "handle" | "slider" | "steps" | "clock" | "listen" | "switch" | "choice" | "buttons" | "paint" | "commit";
  value: number[];
  stride: number;
  min: number;
  max: number;
  reading: string;
  most: number;
  cells: { columns: number; rows: number; side: number };
}

/** What the element of a control is given of its figure. */
interface ControlLink {
  /** The control, as it was last drawn. */
  now(): FigureControl;
  set(value: number[]): void;
  /** How the figure would be with another value, which it does not keep. */
  drawnWith(value: number[]): FigureDrawing;
  /** Where a pointer is in the figure's world. */
  worldAt(event: PointerEvent | MouseEvent): number[];
  /** A length of the world, on the page. */
  inPixels(length: number): number;
  /** A point of the world as two CSS percentages of the picture. */
  percentAt(x: number, y: number): string[];
  /** Rings such a place in the picture or, with none, takes the ring away. */
  showRing(place?: string[]): void;
}

/** Listens to a control's element, and returns what brings it up to date. */
type ControlWiring = (element: HTMLElement, link: ControlLink) => () => void;

/** See book/figures/src/page.rs. */
interface FigureExports {
  memory: WebAssembly.Memory;
  main(): void;
  figure_message(length: number): number;
  figure_message_length(): number;
}

interface Window {
  pageMemory: PageMemory;
  /** Only in an added language. */
  pageTranslator?: Promise<(english: string) => string>;
  /** Each takes an element, and returns what brings it up to date. */
  figureParts: {
    picture(svg: Element): (picture: FigurePicture) => void;
    ring(svg: Element): ControlLink["showRing"];
    sentence(caption: Element): (pieces: FigurePiece[]) => void;
  };
  figureLights(): (lights: FigureLight[]) => void;
  figureControls: Record<FigureControl["kind"], ControlWiring>;
}
