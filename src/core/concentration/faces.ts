export interface Picture {
  readonly image: string;
  readonly alt: string;
}

export interface Sound {
  /** Its address. Empty for the device's own voice. */
  readonly audio: string;
  /** The word that it says. */
  readonly alt: string;
  readonly image?: undefined;
}

/** What a card shows: text, an emoji, a picture or a sound. */
export type Face = string | Picture | Sound;

export const isSound = (face: Face): face is Sound => typeof face !== 'string' && face.image === undefined;

export type Pair = readonly [Face, Face];

export const faceText = (face: Face): string => (typeof face === 'string' ? face : face.alt);

/** Faces that look the same are interchangeable. */
export const looksSame = (a: Face, b: Face): boolean =>
  typeof a === 'string' || typeof b === 'string' ? a === b : (a.image ?? a.alt) === (b.image ?? b.alt);

/** Whether a text is too long to take in at a glance. */
export const isSentence = (text: string): boolean => text.length > 24;
