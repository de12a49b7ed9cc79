// The part of mdBook's search library that search.js uses.

declare namespace elasticlunr {
  type Step = (word: string) => string | undefined;

  interface SavedIndex {
    fields: string[];
    ref: string;
    documentStore: { docs: Record<string, object> };
  }

  let stemmer: (word: string) => string;
  const tokenizer: { setSeperator(separator: RegExp): void };

  class Pipeline {
    static registerFunction(step: Step, name: string): void;
    add(step: Step): void;
  }

  class Index {
    static load: (saved: SavedIndex) => Index;
    pipeline: Pipeline;
    setRef(field: string): void;
    addField(field: string): void;
    addDoc(document: object): void;
  }
}
