import { batch, computed, type Signal, signal } from '@preact/signals-core';
import type { Point, Size } from '../engine/api/arguments';

const LARGEST_CELL = 120;
/** With cells of this many pixels, there is nothing to zoom for. */
export const NEEDS_NO_ZOOM = 14;
const COMFORT = 1.1;
const THINNEST_FRAME = 40;
/** A map of this many cells is always made of real elements. A larger one is, once few enough are in view. */
const CLASSROOM_CELLS = 2600;
const MOST_CELLS_IN_VIEW = 1400;

export interface Box extends Point, Size {}

/** What the layout gives a board. */
export interface Room extends Size {
  /** It is read from the back of a class. */
  readonly isPresented?: boolean;
}

/** All that a viewport has to show. */
export interface Extent extends Size {
  /** It is an open landscape, as streets are: the frame takes the whole room, whatever its shape. */
  readonly isOpen?: boolean;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const contains = ({ x, y, width, height }: Box, cell: Point): boolean =>
  cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;

/** The corner of a cell that has the same middle as the box. */
export const middleCell = ({ x, y, width, height }: Box): Point => ({
  x: x + (width - 1) / 2,
  y: y + (height - 1) / 2,
});

/** It lapses once the map has another size, or fits whole with cells of `enough` pixels. */
interface Zoom {
  readonly scale: number;
  readonly enough: number;
  readonly centre: Point;
  readonly map: Size;
}

/** These stay in each board's frame, whatever becomes of its size, until the reader moves it. The last matters most. */
interface Kept {
  readonly boards: readonly (readonly Point[])[];
  readonly margin: number;
}

const NOTHING_KEPT: Kept = { boards: [], margin: 0 };
const NO_ZOOM: Zoom = { scale: 0, enough: 0, centre: { x: 0, y: 0 }, map: { width: 0, height: 0 } };

/** Which part of the map is in the frame, and how large. Measures of the room and the frame are CSS pixels. */
export class Viewport {
  readonly room: Signal<Room>;
  readonly #zoom: Signal<Zoom>;
  readonly #kept: Signal<Kept>;
  readonly #box = computed((): Box => {
    const { frame, scale } = this;
    const map = this.map();
    const [{ centre }, { boards, margin }] = [this.#zoom.value, this.isZoomed ? this.#kept.value : NOTHING_KEPT];
    const cells = boards.at(this.first ? -1 : 0) ?? [];
    const [width, height] = [frame.width / scale || map.width, frame.height / scale || map.height];
    const edge = (axis: 'x' | 'y', span: number, side: number): number => {
      if (span >= side) return (side - span) / 2;
      const gap = Math.min(margin, (span - 1) / 2);
      const holding = (at: number, cell: Point): number => clamp(at, cell[axis] + 1 + gap - span, cell[axis] - gap);
      return clamp(cells.reduce(holding, centre[axis] - span / 2), 0, side - span);
    };
    return { x: edge('x', width, map.width), y: edge('y', height, map.height), width, height };
  });

  /** A second board's is zoomed and panned with the `first`, and differs only in what it keeps in view. */
  constructor(
    private readonly extentIn: (room: Room) => Extent,
    private readonly first?: Viewport,
  ) {
    this.room = first?.room ?? signal({ width: 0, height: 0 });
    this.#zoom = first ? first.#zoom : signal(NO_ZOOM);
    this.#kept = first ? first.#kept : signal(NOTHING_KEPT);
  }

  map(): Extent {
    return this.extentIn(this.room.value);
  }

  /** The size of a cell when the whole map is in view. */
  get fitScale(): number {
    const [room, map] = [this.room.value, this.map()];
    return Math.min(room.width / map.width, room.height / map.height) || 1;
  }

  get scale(): number {
    const [zoom, map] = [this.#zoom.value, this.map()];
    const holds = zoom.map.width === map.width && zoom.map.height === map.height;
    return holds && zoom.enough > this.fitScale ? zoom.scale : this.fitScale;
  }

  get isZoomed(): boolean {
    return this.scale > this.fitScale;
  }

  /** As much of the room as the map fills. */
  get frame(): Size {
    const [room, map, { scale }] = [this.room.value, this.map(), this];
    const side = (name: keyof Size): number => Math.min(room[name], Math.max(map[name] * scale, THINNEST_FRAME));
    return map.isOpen ? room : { width: side('width'), height: side('height') };
  }

  /** The frame in cells, with fractions. It stays on the map, or centres a map that is smaller. */
  get box(): Box {
    return this.#box.value;
  }

  /** The whole cells that are at least partly in the frame. */
  get cells(): Box {
    const [{ box }, map] = [this, this.map()];
    const [x, y] = [Math.max(0, Math.floor(box.x)), Math.max(0, Math.floor(box.y))];
    const width = Math.min(map.width, Math.ceil(box.x + box.width)) - x;
    return { x, y, width, height: Math.min(map.height, Math.ceil(box.y + box.height)) - y };
  }

  get isLarge(): boolean {
    const { width, height } = this.map();
    return width * height > CLASSROOM_CELLS;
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
    this.#move({ enough: 0 });
  }

  /** Unless cells are `enough` pixels large in the whole map, makes them a little more, with `cell` in the middle. */
  zoomTo(enough: number, cell: Point): void {
    const centre = { x: cell.x + 0.5, y: cell.y + 0.5 };
    this.#move({ scale: COMFORT * enough, enough, centre, map: this.map() });
  }

  /** What is under `pixel` stays there, as far as the edges allow. */
  zoom(factor: number, pixel: Point = { x: this.frame.width / 2, y: this.frame.height / 2 }): void {
    const { box, frame, scale: before } = this;
    const scale = Math.min(before * factor, LARGEST_CELL);
    const centre = {
      x: box.x + pixel.x / before + (frame.width / 2 - pixel.x) / scale,
      y: box.y + pixel.y / before + (frame.height / 2 - pixel.y) / scale,
    };
    this.#move({ scale, enough: scale > this.fitScale ? scale : 0, centre, map: this.map() });
  }

  pan(dx: number, dy: number): void {
    const { box, scale } = this;
    const centre = { x: box.x + box.width / 2 + dx / scale, y: box.y + box.height / 2 + dy / scale };
    this.#move({ centre });
  }

  /** Pans as little as brings these cells into the frame, with `margin` cells around them. */
  reveal(cells: readonly Point[], margin = 0, onSecondBoard = cells): void {
    batch(() => {
      if (this.isZoomed && this.frame.width > 0) this.pan(0, 0);
      this.#kept.value = { boards: [cells, onSecondBoard], margin };
    });
  }

  #move(change: Partial<Zoom>): void {
    batch(() => {
      this.#zoom.value = { ...this.#zoom.peek(), ...change };
      this.#kept.value = NOTHING_KEPT;
    });
  }
}
