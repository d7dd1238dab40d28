export interface Picture {
  readonly image: string;
  readonly alt: string;
}

/** What a card shows: text, an emoji or a picture. */
export type Face = string | Picture;

export type Pair = readonly [Face, Face];

export const faceText = (face: Face): string => (typeof face === 'string' ? face : face.alt);

/** Faces that look the same are interchangeable. */
export const looksSame = (a: Face, b: Face): boolean =>
  typeof a === 'string' || typeof b === 'string' ? a === b : a.image === b.image;

/** Whether a text is too long to take in at a glance. */
export const isSentence = (text: string): boolean => text.length > 24;
