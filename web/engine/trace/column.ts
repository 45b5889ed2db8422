import { zeros } from '../wasm/memory';

type Values = Uint16Array | Int32Array | Float64Array;
type ValuesType = new (length: number) => Values;

/** A short trace is not worth the time that packing takes. */
const UNPACKED_CHUNKS = 64;

/** Numbers in a typed array that grows by chunks, so that a long trace is never copied or held twice. */
export class Column {
  length = 0;
  readonly #chunks: Values[] = [];
  /** A chunk holds how far each value is above this, which is 0 unless it is packed. */
  readonly #bases: number[] = [];
  readonly #mask: number;

  constructor(
    private readonly ChunkType: ValuesType,
    private readonly chunkBits: number,
  ) {
    this.#mask = (1 << chunkBits) - 1;
  }

  get(index: number): number {
    const chunk = index >>> this.chunkBits;
    return (this.#chunks[chunk]?.[index & this.#mask] ?? 0) + (this.#bases[chunk] ?? 0);
  }

  /** The values from `index` to the end of its chunk, or of the column. */
  runFrom(index: number): Values {
    const [chunk, offset] = [index >>> this.chunkBits, index & this.#mask];
    const run = this.#chunkAt(chunk).subarray(offset, offset + this.length - index);
    const base = this.#bases[chunk] ?? 0;
    return base === 0 ? run : Float64Array.from(run, (value) => value + base);
  }

  /** For a column that is not appended to. A value that does not fit widens its chunk to 32 bits. */
  set(index: number, value: number): void {
    const chunk = index >>> this.chunkBits;
    let values = this.#chunkAt(chunk);
    values[index & this.#mask] = value;
    if (values[index & this.#mask] === value) return;
    values = this.#chunks[chunk] = Int32Array.from(values);
    values[index & this.#mask] = value;
  }

  append(values: Values): void {
    for (let done = 0; done < values.length; ) {
      const [chunk, offset] = [this.length >>> this.chunkBits, this.length & this.#mask];
      const fitting = Math.min(values.length - done, this.#mask + 1 - offset);
      this.#chunkAt(chunk).set(fitting === values.length ? values : values.subarray(done, done + fitting), offset);
      this.length += fitting;
      done += fitting;
      if (offset + fitting > this.#mask && chunk >= UNPACKED_CHUNKS) this.#pack(chunk);
    }
  }

  /** It keeps the room of the chunks that were never packed. */
  clear(): void {
    this.length = 0;
    this.#chunks.splice(UNPACKED_CHUNKS);
    this.#bases.splice(UNPACKED_CHUNKS);
  }

  #chunkAt(chunk: number): Values {
    while (this.#chunks.length <= chunk) this.#add(zeros(this.ChunkType, this.#mask + 1));
    return this.#chunks[chunk] as Values;
  }

  #add(values: Values): void {
    this.#chunks.push(values);
    this.#bases.push(0);
  }

  /** Halves a full chunk whose values lie close together, as costs do in a flood. Its room serves the next one. */
  #pack(chunk: number): void {
    const values = this.#chunkAt(chunk);
    let [least, most] = [Infinity, -Infinity];
    for (let i = 0; i < values.length; i++) {
      least = Math.min(least, values[i] ?? 0);
      most = Math.max(most, values[i] ?? 0);
    }
    const [Half, room] = values instanceof Float64Array ? [Int32Array, 2 ** 31] : [Uint16Array, 2 ** 16];
    if (most - least >= room) return;
    const packed = zeros<Values>(Half, values.length);
    for (let i = 0; i < values.length; i++) {
      packed[i] = (values[i] ?? 0) - least;
      // A fraction does not fit.
      if ((packed[i] ?? 0) + least !== values[i]) return;
    }
    [this.#chunks[chunk], this.#bases[chunk]] = [packed, least];
    this.#add(values);
  }
}
