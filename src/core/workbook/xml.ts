import { Parser } from 'saxen';
import { decodeEntities } from '../lists/html-text.js';

export type Attributes = Readonly<Partial<Record<string, string>>>;

export interface Visitor {
  readonly open?: (name: string, attributes: Attributes, parent?: string) => void;
  readonly close?: (name: string) => void;
  /** Text that a cell shows. The reading aid beside a Japanese word is left out. */
  readonly text?: (text: string) => void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Goes through a workbook's XML. Names come without their prefixes, which differ from program to program. */
export function walk(xml: string, { open, close, text }: Visitor): void {
  const path: string[] = [];
  const onText = (written: string): void => {
    if ((path.at(-1) === 't' || path.at(-1) === 'v') && path.at(-2) !== 'rPh') text?.(written);
  };
  const parser = new Parser();
  parser.on('openTag', (name, readAttributes) => {
    const attributes: Record<string, string> = {};
    for (const [key, value] of Object.entries(readAttributes() || {}))
      attributes[withoutPrefix(key)] = decodeEntities(value);
    open?.(withoutPrefix(name), attributes, path.at(-1));
    path.push(withoutPrefix(name));
  });
  parser.on('closeTag', () => {
    const name = path.pop();
    if (name) close?.(name);
  });
  parser.on('text', (written) => onText(decodeEntities(written)));
  parser.on('cdata', onText);
  parser.parse(xml);
}

/** The attributes of each element that has this name, and this parent if one is given. */
export function findAll(xml: string | undefined, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  const open: Visitor['open'] = (name, attributes, parent) => {
    if (name === wanted && (!within || parent === within)) found.push(attributes);
  };
  if (xml) walk(xml, { open });
  return found;
}

export const isOn = (flag?: string): boolean => flag === '1' || flag === 'true';
