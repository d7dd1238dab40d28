// Where the site is published, which links and snippets lead to.
import { isPrivate, siteAddress, toAddress } from '../../site/address.js';
import { addressInDraft } from '../library/draft.js';
import { recall, remember } from '../preferences.js';

let typed: string | undefined;

export const typedAddress = (): string => (typed ??= recall('address') ?? addressInDraft());

export function typeAddress(text: string): void {
  typed = text;
  remember('address', text);
}

/** `undefined` if what was typed is no address. */
export const publicAddress = (): string | undefined =>
  typedAddress().trim() ? toAddress(typedAddress()) : siteAddress();

/** For a file that pupils get. `undefined` where the site is not published. */
export function publicReportUrl(): string | undefined {
  const address = publicAddress();
  return address && !isPrivate(address) ? `${address}report.html` : undefined;
}
