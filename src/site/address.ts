/** The folder that this page is served from. */
export const siteAddress = (): string => new URL('.', location.href).href;

/** A typed address as a folder's URL; `undefined` if it is none. `example.org/games` will do. */
export function toAddress(typed: string): string | undefined {
  const text = typed.trim();
  const withScheme = /^[a-z][\w+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  if (/\s/.test(text) || !URL.canParse(withScheme)) return undefined;
  const { protocol, host, pathname } = new URL(withScheme);
  const folder = pathname.replace(/[^/]*\.html?$/, '').replace(/\/?$/, '/');
  return /^(https?|file):$/.test(protocol) ? `${protocol}//${host}${folder}` : undefined;
}

/** Whether an address works on this computer alone. */
export function isPrivate(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

/** The puzzle is in the fragment, which a browser never sends to a server. */
export const playerLink = (address: string, code: string): string => `${address}play.html#${code}`;

/** The class quiz on a code's list. */
export const projectorLink = (address: string, code: string): string =>
  `${address}play.html?projector#${code}`;
