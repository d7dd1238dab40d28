interface Transformer {
  readonly writable: { getWriter(): { write(chunk: Uint8Array): Promise<void>; close(): Promise<void> } };
  readonly readable: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };
}

/** Browsers and Node both have these, but the core is checked without the types of either. */
const platform = globalThis as unknown as {
  CompressionStream: new (format: 'deflate') => Transformer;
  DecompressionStream: new (format: 'deflate') => Transformer;
  TextEncoder: new () => { encode(text: string): Uint8Array };
  TextDecoder: new () => { decode(bytes: Uint8Array): string };
  btoa(binary: string): string;
  atob(base64: string): string;
};

/** Fed in pieces this small, a decompressor cannot run far past the limit before it is stopped. */
const PIECE = 1024;

async function transform(
  bytes: Uint8Array,
  { writable, readable }: Transformer,
  limit = Infinity,
): Promise<Uint8Array | undefined> {
  const writer = writable.getWriter();
  const reader = readable.getReader();
  const feed = async (): Promise<void> => {
    for (let at = 0; at < bytes.length; at += PIECE) await writer.write(bytes.subarray(at, at + PIECE));
    await writer.close();
  };
  // The reader meets the same error.
  feed().catch(() => null);
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    parts.push(value);
    size += value.length;
    if (size > limit) return void reader.cancel().catch(() => null);
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** Text as deflated base64url; `undefined` if it is over `limit` bytes. */
export async function pack(text: string, limit: number): Promise<string | undefined> {
  const bytes = new platform.TextEncoder().encode(text);
  if (bytes.length > limit) return undefined;
  const packed = (await transform(bytes, new platform.CompressionStream('deflate'))) as Uint8Array;
  const base64 = platform.btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The Adler-32 sum that ends a zlib stream, a character for each byte. */
function trailerOf(bytes: Uint8Array): string {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
}

const inflate = (bytes: Uint8Array, limit: number): Promise<Uint8Array | undefined> =>
  transform(bytes, new platform.DecompressionStream('deflate'), limit);

/** The reverse of `pack`. Rejects if the data is damaged. */
export async function unpack(packed: string, limit: number): Promise<string | undefined> {
  const binary = platform.atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const unpacked = await inflate(bytes, limit);
  if (!unpacked) return undefined;
  // Browsers refuse bytes after the stream, but Node skips them. They may even end in the same sum.
  const trailer = trailerOf(unpacked);
  const endsEarly =
    !binary.endsWith(trailer) ||
    (binary.slice(0, -1).includes(trailer) &&
      (await inflate(bytes.subarray(0, -1), limit).catch(() => null)));
  if (endsEarly) throw new RangeError('There are bytes after the compressed data.');
  return new platform.TextDecoder().decode(unpacked);
}
