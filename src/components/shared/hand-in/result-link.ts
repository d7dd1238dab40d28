/**
 * The class report's address, with a result in its fragment, which a browser never sends to a server.
 * A file on the pupil's own disk has no report beside it, and gives the code alone, which the report reads too.
 */
export function resultLink(code: string, reportUrl?: string | null): string {
  const address = reportUrl || 'report.html';
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : undefined;
  return url && /^https?:$/.test(url.protocol) ? `${url.origin}${url.pathname}${url.search}#${code}` : code;
}
