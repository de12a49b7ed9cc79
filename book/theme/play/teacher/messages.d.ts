// What passes between the teacher's page and src/bridge/expedition/full/files/desk.rs.

interface Row {
  id: string;
  class: string;
  name: string;
  /** With her number, if she shares her name. */
  label: string;
  /** With her class too. */
  fullLabel: string;
  picture: string;
  bridges: number;
}

interface Device {
  classes: { name: string; label: string; children: Row[] }[];
  topics: { word: string; name: string; skills: { word: string; name: string }[] }[];
  guests: Row[];
  lookalikes: [Row, Row][];
  tabletName: string;
  tabletLabel: string;
}

interface DeskAnswer {
  /** Why nothing was done. If this is there, nothing else is. */
  refusal?: string;
  result: unknown;
  hasChanged: boolean;
  device: Device;
  faults: string[];
  writes: Record<string, string>;
}

interface ListRequest {
  class: string;
  text: string;
  choice: number | null;
  answers: (boolean | null)[];
}

interface Preview {
  readings: string[];
  choice: number | null;
  lines: { name: string; kind: "new" | "known" | "alike" | "erased"; words: string | null }[];
}

interface Imported {
  names: number;
  bridges: number;
  erased: string[];
  faults: string[];
}

interface Reported {
  isEmpty: boolean;
  html: string;
  csv: string;
  separator: string;
  faults: string[];
}

declare namespace Intl {
  interface Locale {
    getTimeZones?(): string[] | undefined;
    /** The same, in browsers from before it was a method. */
    timeZones?: string[];
  }
}
