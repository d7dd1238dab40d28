/** Whether an address is http(s). That of a picture or a sound may also be relative, or a data URL of its kind. */
export function isSafeUrl(url: string, kind: 'image' | 'audio' | 'link'): boolean {
  if (kind === 'link') return /^https?:\/\/[^\s/]/i.test(url);
  // Browsers skip white space and control characters when they read a scheme.
  const bare = url.replace(/[^!-\uffff]/g, '');
  const scheme = /^[a-z][a-z\d+.-]*:/i.test(bare) && bare.slice(0, 11).toLowerCase();
  return scheme ? /^https?:/.test(scheme) || scheme === `data:${kind}/` : bare !== '';
}

export const isSafeImageUrl = (url: string): boolean => isSafeUrl(url, 'image');

const FILE_NAME = /^[^?#]*[^\s?#]\.(png|jpe?g|gif|webp|avif|svg|bmp)([?#]\S*)?$/i;

/** Whether a list's cell names a picture: a web address, a data URL, or a file's path, which may have spaces. */
export const namesPicture = (cell: string): boolean =>
  /^(data:image\/|https?:\/\/\S+$)/i.test(cell) || FILE_NAME.test(cell);
