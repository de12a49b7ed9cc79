// What miniquad's gl.js and the player's own scripts leave in the global scope.

declare const importObject: { env: WebAssembly.ModuleImports };
declare const SAPP_EVENTTYPE_TOUCHES_BEGAN: number;
declare const SAPP_EVENTTYPE_TOUCHES_MOVED: number;
declare const SAPP_EVENTTYPE_TOUCHES_ENDED: number;

interface ProgramExports {
  memory: WebAssembly.Memory;
  main(): void;
  touch(phase: number, finger: number, x: number, y: number): void;
}

/** What a player tells the page that it is framed in. */
type PlayerNews =
  | { kind: "progress"; share: number | null }
  | { kind: "running"; height: number }
  | { kind: "failed"; reason: string }
  | { kind: "leave" };

/** A file, as src/bridge/full/desk.rs takes it. */
interface NamedFile {
  name: string;
  bytes: number;
  text: string | null;
}

/** What passes between the page and a program that keeps files. */
interface PostOffice {
  letter: Uint8Array;
  post(text: string): void;
  /** Whether something could not be kept, since this was last asked. */
  hasLostPost(): boolean;
}

/** The progress on this device. See progress.js. */
interface KeptProgress {
  files(): Promise<NamedFile[]>;
  /** Stores all of the files, or none. */
  put(files: { name: string; text: string }[]): Promise<void>;
  uniqueName(): string;
  topic(): string | null;
  fixTopic(topic: string): void;
  markExported(): void;
  /** Makes every open game start again, from what is stored now. */
  markErased(): void;
  reminder(lang: "en" | "es"): string;
  forPlay(lang: "en" | "es", topic: string | null): Promise<PostOffice>;
}

interface Learner {
  name: string;
  number: number;
}

/** What the desk answers. Each request fills in some of it. */
interface DeskAnswer {
  rows: { learner: Learner; label: string; picture: string; bridges: number }[];
  text: string;
  faults: string[];
  files: { name: string; text: string }[];
  learners: number;
  html: string;
  csv: string;
}

/** What a site adds to the player. A game on its own has none. See book.js. */
interface PlayerHost {
  title(lang: "en" | "es"): string;
  tell(news: PlayerNews): void;
  /** Shows what it can instead of the program, and gives the words for it. */
  explain(reason: string, lang: "en" | "es"): string;
  office(lang: "en" | "es", query: URLSearchParams): Promise<PostOffice> | null;
}

interface Window {
  playerHost?: PlayerHost;
  keptProgress: KeptProgress;
  /** Asks src/bridge/full/desk.rs. */
  askDesk(request: object, lang: "en" | "es"): Promise<DeskAnswer>;
  wasm_memory: WebAssembly.Memory;
  wasm_exports: ProgramExports;
  playerWords: Record<"en" | "es", Record<string, string>>;
  /** Where the touch pad's buttons are, in the canvas's real pixels. */
  padButtons: DOMRect[];
  /** Whether every finger is the program's, and none scrolls the page. */
  fillsScreen?: boolean;
  /** The running program's state, as `--print-state` gives it. */
  programState(): Promise<string>;
}
