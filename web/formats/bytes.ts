type Bytes = Uint8Array<ArrayBuffer>;

export { fromBase64 } from '../engine/wasm/base64';

export const toBase64 = (bytes: Bytes): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** Throws unless it is UTF-8. A lenient decoder would turn different names into the same replacement characters. */
export const decodeUtf8 = (bytes: ArrayBuffer): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes);

/** Gives nothing, and stops at once, if the result would be over `limit` bytes. Throws for damaged data. */
async function convert(
  bytes: Bytes,
  through: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Blob | undefined> {
  // A stream converts each piece whole, and inflates it up to a thousandfold, so the pieces are kept small.
  const PIECE = 4096;
  let fed = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(source) {
      if (fed < bytes.length) source.enqueue(bytes.subarray(fed, fed + PIECE));
      else source.close();
      fed += PIECE;
    },
  });
  const reader = pieces.pipeThrough(through).getReader();
  const chunks: Bytes[] = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

export const deflate = (text: string, limit: number): Promise<Blob | undefined> =>
  convert(new TextEncoder().encode(text), new CompressionStream('deflate'), limit);

export const inflate = (bytes: Bytes, format: CompressionFormat, limit: number): Promise<Blob | undefined> =>
  convert(bytes, new DecompressionStream(format), limit);
