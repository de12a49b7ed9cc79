// What the page and the worker say to each other.

/** One build of the book. See xtask/src/tools/site/offline.rs. */
interface Edition {
  id: string;
  files: Record<string, { hash: string; bytes: number }>;
}

/** The id of the worker's own edition. */
declare const EDITION: string;

interface OfflineWish {
  /** Addresses to keep, with whatever they need. */
  visited?: string[];
  /** Paths to keep. */
  wanted?: string[];
}

interface OfflineAnswer {
  hasFailed: boolean;
  missing: { path: string; bytes: number }[];
}
