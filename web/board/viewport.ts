import type { Point, Size } from '../engine/checks';

const LARGEST_CELL = 120;
/** A map of this many cells is always made of real elements. A larger one is, once few enough are in view. */
const CLASSROOM_CELLS = 2600;
const MOST_CELLS_IN_VIEW = 1400;

export interface Window extends Point, Size {}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** Which part of the map is in the frame, and how large. Frame measures are CSS pixels. */
export class Viewport {
  frame: Size = { width: 0, height: 0 };
  #map: Size = { width: 1, height: 1 };
  #zoom = 1;
  #centre: Point = { x: 0, y: 0 };

  /** A map of another size is fitted afresh. */
  set map(map: Size) {
    if (map.width !== this.#map.width || map.height !== this.#map.height) this.fit();
    this.#map = map;
  }

  /** The size of a cell when the whole map is in view. */
  get fitScale(): number {
    return Math.min(this.frame.width / this.#map.width, this.frame.height / this.#map.height) || 1;
  }

  get scale(): number {
    return this.fitScale * this.#zoom;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  /** The frame in cells, with fractions. It stays on the map, or centres a map that is smaller. */
  get box(): Window {
    const [width, height] = [
      this.frame.width / this.scale || this.#map.width,
      this.frame.height / this.scale || this.#map.height,
    ];
    const edge = (centre: number, span: number, side: number): number =>
      span >= side ? (side - span) / 2 : clamp(centre - span / 2, 0, side - span);
    return {
      x: edge(this.#centre.x, width, this.#map.width),
      y: edge(this.#centre.y, height, this.#map.height),
      width,
      height,
    };
  }

  /** The whole cells that are at least partly in the frame. */
  get cells(): Window {
    const { box } = this;
    const [x, y] = [Math.max(0, Math.floor(box.x)), Math.max(0, Math.floor(box.y))];
    const width = Math.min(this.#map.width, Math.ceil(box.x + box.width)) - x;
    return { x, y, width, height: Math.min(this.#map.height, Math.ceil(box.y + box.height)) - y };
  }

  get isLarge(): boolean {
    return this.#map.width * this.#map.height > CLASSROOM_CELLS;
  }

  get hasRealCells(): boolean {
    const { width, height } = this.cells;
    return !this.isLarge || width * height <= MOST_CELLS_IN_VIEW;
  }

  cellAt(pixel: Point): Point {
    const { box, scale } = this;
    return { x: Math.floor(box.x + pixel.x / scale), y: Math.floor(box.y + pixel.y / scale) };
  }

  /** The top left corner of a cell. */
  pixelOf(cell: Point): Point {
    const { box, scale } = this;
    return { x: (cell.x - box.x) * scale, y: (cell.y - box.y) * scale };
  }

  fit(): void {
    this.#zoom = 1;
  }

  /** What is under `pixel` stays there. */
  zoom(factor: number, pixel: Point = { x: this.frame.width / 2, y: this.frame.height / 2 }): void {
    const { box, scale } = this;
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(1, LARGEST_CELL / this.fitScale));
    this.#centre = {
      x: box.x + pixel.x / scale + (this.frame.width / 2 - pixel.x) / this.scale,
      y: box.y + pixel.y / scale + (this.frame.height / 2 - pixel.y) / this.scale,
    };
  }

  pan(dx: number, dy: number): void {
    const { box, scale } = this;
    this.#centre = { x: box.x + box.width / 2 + dx / scale, y: box.y + box.height / 2 + dy / scale };
  }

  /** Pans as little as brings a cell into the frame. */
  reveal(cell: Point): void {
    const { x, y } = this.pixelOf(cell);
    const overflow = (at: number, side: number): number => at - clamp(at, 0, side - this.scale);
    this.pan(overflow(x, this.frame.width), overflow(y, this.frame.height));
  }
}
