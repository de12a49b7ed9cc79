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

interface Window {
  wasm_memory: WebAssembly.Memory;
  wasm_exports: ProgramExports;
  playerWords: Record<"en" | "es", Record<string, string>>;
  /** Where the touch pad's buttons are, in the canvas's real pixels. */
  padButtons: DOMRect[];
  /** Set by the book while the demo fills the screen. */
  fillsScreen?: boolean;
  /** The running program's state, as `--print-state` gives it. */
  programState(): Promise<string>;
}
