type Chunk = Uint32Array | Float64Array;

/** A typed array that grows by whole chunks, so that a long trace is never copied or held twice. */
export class Column {
  readonly chunks: Chunk[] = [];
  length = 0;
  readonly #mask: number;

  constructor(
    private readonly ChunkType: new (length: number) => Chunk,
    readonly chunkBits: number,
  ) {
    this.#mask = (1 << chunkBits) - 1;
  }

  get(index: number): number {
    return this.chunks[index >>> this.chunkBits]?.[index & this.#mask] ?? 0;
  }

  /** The index may be at most one chunk past the last. */
  set(index: number, value: number): void {
    const chunk = index >>> this.chunkBits;
    this.chunks[chunk] ??= new this.ChunkType(this.#mask + 1);
    this.chunks[chunk][index & this.#mask] = value;
  }

  push(value: number): void {
    this.set(this.length++, value);
  }
}
