/** Whether an address is http(s), relative or `data:image`. */
export function isSafeImageUrl(url: string): boolean {
  // Browsers skip white space and control characters when they read a scheme.
  const bare = url.replace(/[^!-\uffff]/g, '');
  return bare !== '' && (/^(https?:|data:image\/)/i.test(bare) || !/^[a-z][a-z\d+.-]*:/i.test(bare));
}

const FILE_NAME = /^[^?#]*[^\s?#]\.(png|jpe?g|gif|webp|avif|svg|bmp)([?#]\S*)?$/i;

/** Whether a list's cell names a picture: a web address, a data URL, or a file's path, which may have spaces. */
export const namesPicture = (cell: string): boolean =>
  /^(data:image\/|https?:\/\/\S+$)/i.test(cell) || FILE_NAME.test(cell);
