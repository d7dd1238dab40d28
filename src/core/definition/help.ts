// A game's help as plain data, which <instructions-dialog> draws. Every text is the key of a message.

export type HelpBlock =
  | { readonly kind: 'heading' | 'paragraph'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  /** One tile for each mark, with its meaning. The tiles show the first letters of `word`. */
  | {
      readonly kind: 'legend';
      readonly word: string;
      readonly items: readonly { readonly mark: string; readonly text: string }[];
    }
  /** A row of tiles, marked by the real scorer. */
  | { readonly kind: 'scored-guess'; readonly guess: string; readonly answer: string };

export type Help = readonly HelpBlock[];
