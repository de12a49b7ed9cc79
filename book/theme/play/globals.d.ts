// What miniquad's gl.js and the player's own scripts leave in the global scope.

declare const importObject: { env: WebAssembly.ModuleImports };
declare const SAPP_EVENTTYPE_TOUCHES_BEGAN: number;
declare const SAPP_EVENTTYPE_TOUCHES_MOVED: number;
declare const SAPP_EVENTTYPE_TOUCHES_ENDED: number;
/** What other crates add to gl.js. */
declare const plugins: object[];
declare function register_plugins(plugins: object[]): void;
declare function init_plugins(plugins: object[]): void;

interface ProgramExports {
  memory: WebAssembly.Memory;
  main(): void;
  focus(hasFocus: boolean): void;
  key_press(character: number): void;
  touch(phase: number, finger: number, x: number, y: number): void;
}

/** What a player tells the page that it is framed in. */
type PlayerMessage =
  | { kind: "progress"; share: number | null }
  | { kind: "running"; height: number }
  | { kind: "failed"; reason: string }
  | { kind: "leave" };

/** A file, as src/bridge/expedition/full/files/desk.rs takes it. */
interface NamedFile {
  name: string;
  bytes: number;
  text: string | null;
}

/** What one run has of a game's files. See src/shell/storage/browser.rs. */
interface RunStorage {
  contents(): string;
  store(name: string, text: string): void;
  /** Whether something could not be kept, since this was last asked. */
  hasFailed(): boolean;
}

/** How a sound is played. See src/basics/sound.rs. */
interface SoundMix {
  volume: number;
  pan: number;
  pitch: number;
}

/** Each sound goes by its place among the program's. See sound.js. */
interface PlayerSounds {
  /** `pairs` holds left and right in turn. */
  load(place: number, rate: number, pairs: Float32Array): void;
  play(place: number, mix: SoundMix): void;
  loop(place: number, mix: SoundMix): void;
  stop(place: number): void;
  setVolume(volume: number): void;
  pause(isPaused: boolean): void;
}

/** One game's files on this device. See storage.js. */
interface KeptFiles {
  files(): Promise<NamedFile[]>;
  /** Stores all of the files that are this copy's own, or none. */
  put(files: { name: string; text: string }[]): Promise<void>;
  uniqueName(): string;
  forRun(): Promise<RunStorage>;
}

/** Bridge on this device. See progress.js. */
interface KeptProgress extends KeptFiles {
  /** This device's id. */
  tablet(): string;
  topic(): string | null;
  /** Their words, with commas between. */
  skills(): string;
  fixSkills(skills: string): void;
  /** Today, as in 2026-12-25. */
  day(): string;
  markExported(): void;
  /** Tells every other open page that the children, or their skills for today, have changed. */
  markChanged(): void;
  whenChanged(follow: () => void): void;
  reminder(lang: "en" | "es"): string;
  forPlay(lang: "en" | "es", query: URLSearchParams): object;
}

/** What has happened so far, in case the program has to be started again. */
interface PlayerRun {
  seed: number;
  steps: string[];
  ticks: number;
  isPaused: boolean;
}

/** What Stealth's editor is told. See its `Message`. */
type EditorMessage =
  | "done"
  | "undo"
  | "redo"
  | { words: string }
  | { link: string }
  | { file: { name: string; text: string } }
  | { notice: { en: string; es: string } };

/** What it wants, which is one of these. See src/stealth/heist/full/files/page.rs. */
interface EditorWish {
  words?: { title: string; words: string; longest: number };
  open?: { bytes: number };
  save?: { name: string; text: string };
  send?: { fragment: string; run: boolean };
  say?: [exit: string, gem: string];
}

/** The page's half of that editor. See editor.js. */
interface PlayerEditor {
  next(): EditorMessage | undefined;
  hear(wish: EditorWish | null): void;
}

/** What a program is started with. See imports.js. */
interface PlayerStart {
  added?: AddedLanguage | null;
  lang: "en" | "es";
  run: PlayerRun;
  replay: Uint8Array | null;
  steering: string[];
  request: object | string | null | undefined;
  editor?: PlayerEditor;
  storage: RunStorage | null;
  fail(why: string): void;
  /** The first frame has been drawn, or another height in CSS pixels would now suit. */
  drawn(best: number): void;
  showLink(shows: boolean): void;
}

/** What a site adds to the player. A game on its own has none. See book.js. */
interface PlayerVoice {
  say(words: string): void;
  hush(): void;
  isThere(): boolean;
  setVolume(volume: number): void;
}

interface AddedLanguage {
  translate(english: string): string;
  font: Uint8Array;
}

interface PlayerHost {
  title(lang: "en" | "es"): string;
  tell(news: PlayerMessage): void;
  /** A run to go on with, from before the page was reloaded. */
  earlierRun(): PlayerRun | null;
  /** Shows what it can instead of the program, and gives the words for it. */
  explain(reason: string, lang: "en" | "es"): string;
  showLink(shows: boolean, lang: "en" | "es"): void;
  /** What it wants of a program that does more than play. */
  request(lang: "en" | "es", query: URLSearchParams): object | string | null;
  editor(lang: "en" | "es"): PlayerEditor | undefined;
  /** The words and the font of a language, if it has been added. */
  language(tag: string): Promise<AddedLanguage | null>;
}

interface Window {
  playerHost?: PlayerHost;
  /** See translator.js. */
  addedLanguage: {
    translatorOf(words: Record<string, string>): (english: string) => string;
    /** Fetches a file of words, and keeps the page's labels in that language. */
    speak(address: string): Promise<(english: string) => string>;
  };
  playerRun?: PlayerRun;
  /** What the names in storage end in. A game on its own has none. */
  siteCopy?: string;
  /** See oldest.js. */
  isTooOld: boolean;
  keptProgress: KeptProgress;
  keptFiles(database: string): KeptFiles;
  playerImports(start: PlayerStart): WebAssembly.ModuleImports;
  playerEditor(lang: "en" | "es"): PlayerEditor;
  playerSounds(): PlayerSounds;
  playerVoice(lang: "en" | "es"): PlayerVoice;
  playerSettings: {
    get(which: number, usual: number): number;
    keep(which: number, value: number): void;
  };
  playerGamepads: {
    /** A bit for each button that is down, by the standard layout's numbers. */
    buttons(): number;
    axis(axis: number): number;
  };
  playerKeys: {
    /** What the keys in the places of W, A, S and D type. */
    steering(): Promise<string[]>;
    listen(leave: () => void): void;
  };
  /** `align` is 0 for the left of the picture, and 1 for its right. */
  drawName(text: string, width: number, height: number, largest: number, align: number): Uint8ClampedArray;
  /** Whether an adult has agreed to the deed. */
  askAdult(lang: "en" | "es", warning: string, deed: string): Promise<boolean>;
  /** Only for a program in plain macroquad. See plain.js. */
  plainWindow?: { open(drawn: PlayerStart["drawn"]): void };
  /** From the page's pixels to the canvas's. */
  mouse_relative_position(x: number, y: number): { x: number; y: number };
  /** The one that gl.js draws on. */
  canvas?: HTMLCanvasElement;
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

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
