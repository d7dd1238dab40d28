// The part of saxen that is used here. It has no types of its own.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string> | false) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (text: string) => void): this;
    /** @throws Error if the text is not XML. */
    parse(xml: string): void;
  }
}
