// A state as marks and labels, for the tree and for pictures.
import type { Mark } from '../../../board/appearance';
import type { Snapshot } from '../../../board/snapshot';
import { mix } from '../../../board/tint';
import type { Box } from '../../../board/viewport';
import { type Piece, roundedBox } from '../../../diagram/figure';
import { pointOf, type Size } from '../../../engine/api/arguments';
import { tilesOf } from '../../../engine/states/boards';
import type { StateLook } from '../tree/look';
import { sharesOf } from './facts';
import { puzzleText } from './messages';
import type { PuzzleScene } from './scene';
import { spoken } from './words';

/** As shares of a tile. */
const RIM = 1 / 6;
const GAP = 1 / 18;
const EAR = 0.3;

const EAR_TINT = mix('floor', 'warning', 0.8);

/** For the legend, round the origin with a side of 1. */
export const SAMPLE_TILE: readonly Mark[] = [
  { d: 'M-.4-.4h.8v.8h-.8z', fill: 'floor', stroke: 'muted', width: 0.06 },
  { d: 'M-.4-.4h.5l-.5 .5z', fill: EAR_TINT },
];

export const sizeOfBoard = ({ width, height }: Size, tile: number): Size => ({
  width: (width + 2 * RIM) * tile,
  height: (height + 2 * RIM) * tile,
});

/** A tile that has a share in h has its corner turned down. */
export function boardPiece(state: string, size: Size, box: Box, pen: Omit<Mark, 'd'>, shares: number[]): Piece {
  const unit = box.width / (size.width + 2 * RIM);
  const side = (1 - 2 * GAP) * unit;
  const tiles = tilesOf(state).flatMap((tile, at) => {
    const { x, y } = pointOf(size, at);
    const corner = { x: box.x + (x + RIM + GAP) * unit, y: box.y + (y + RIM + GAP) * unit };
    return tile === 0 ? [] : [{ tile, ...corner, counts: (shares[at] ?? 0) > 0 }];
  });
  const faces = tiles.map(({ x, y }) => roundedBox({ x, y, width: side, height: side }, unit / 9));
  const ears = tiles.map(({ x, y, counts }) => (counts ? `M${x} ${y}h${EAR * unit}L${x} ${y + EAR * unit}z` : ''));
  return {
    marks: [
      { ...pen, d: roundedBox(box, Math.min(0.28 * unit, 14)) },
      { d: faces.join(''), fill: 'floor', stroke: mix('floor', 'muted', 0.35), width: 0.6 },
      { d: ears.join(''), fill: EAR_TINT },
    ],
    labels: tiles.map(({ tile, x, y, counts }) => ({
      text: `${tile}`,
      at: { x: x + side / 2, y: y + side / 2 },
      size: (tile > 9 || unit > 30 ? 0.54 : 0.66) * unit,
      tint: counts || shares.length === 0 ? 'text' : 'muted',
      isBold: true,
    })),
  };
}

export function puzzleLook({ scene, moment: { run }, w }: Snapshot<PuzzleScene>): StateLook {
  const { puzzle } = scene;
  const size = sizeOfBoard(puzzle, puzzle.width * puzzle.height > 10 ? 19 : 18);
  return {
    sizeOf: () => size,
    draw: (state, box, pen, hidesH) => boardPiece(state, puzzle, box, pen, hidesH ? [] : sharesOf(run, state)),
    speak(state, hidesH) {
      const shares = hidesH ? [] : sharesOf(run, state);
      const counted = tilesOf(state).filter((_, at) => shares[at]);
      return spoken(state, w.m) + (counted.length > 0 ? `, ${puzzleText(w.m).countedTiles(counted.join(' '))}` : '');
    },
  };
}
