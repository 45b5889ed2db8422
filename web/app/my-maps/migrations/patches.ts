// Release 0.2.0 left a closing page's edits as patches: over the stored map or, if there was none, over a whole file.
import { checkNumber, checkString, checkWhole, MAX_SIDE, type Size } from '../../../engine/api/arguments';
import { readSceneFile } from '../../../formats/scene-file';
import type { Scene } from '../../../scene/scene';
import { checkScene } from '../../../spaces';
import { isGraph } from '../../../spaces/graph/scene';
import { type Art, NO_ART, type Sprite, type SpriteSheet } from '../../../spaces/grid/art/art';
import { type CellArt, EMPTY_SLOT, withCellArt } from '../../../spaces/grid/art/edits';
import { resize } from '../../../spaces/grid/edits';
import { type GridScene, isGrid, sizeOf } from '../../../spaces/grid/scene';
import type { DraftReader, SourceFiles } from '../draft';
import { applyGraphPatch, type GraphPatch } from './graph-patch';

interface ArtPatch {
  readonly ground?: Art['ground'] | null;
  readonly editor?: Art['editor'];
  readonly sheets: Record<number, SpriteSheet>;
  readonly objects: Record<number, readonly Sprite[]>;
  readonly cells: readonly CellArt[];
}

/** Null stands for what was taken away, and a space in a stroke for a cell that it left alone. */
interface Patch extends Partial<Pick<GridScene, 'title' | 'start' | 'goal' | 'costs' | 'options'>> {
  readonly compare?: Scene['compare'] | null;
  readonly size?: Size;
  readonly strokes?: readonly { x: number; y: number; symbols: string }[];
  readonly extras?: Pick<GridScene, 'otherGoals' | 'landmarks'>;
  readonly art?: ArtPatch;
  readonly graph?: GraphPatch;
  readonly replacement?: Scene;
}

function applyArtPatch(size: Size, patch: ArtPatch, art: Art = NO_ART): Art {
  const amended = <T>(items: readonly T[], changes: Record<number, T>): (T | undefined)[] => {
    const all = Object.assign([...items], changes);
    return Array.from({ length: checkWhole('length', all.length, 0, MAX_SIDE) }, (_, i) => all[i]);
  };
  const { ground = art.ground, editor = art.editor } = patch;
  const sheets = amended(art.sheets, patch.sheets).map((sheet) => sheet ?? EMPTY_SLOT);
  const had = art.layers.map(({ objects }) => objects);
  const layers = amended(had, patch.objects).map((objects = [], i) => ({ rows: art.layers[i]?.rows ?? [], objects }));
  return withCellArt({ ...art, ground: ground ?? undefined, editor, sheets, layers }, size, patch.cells);
}

function applyGridPatch(scene: GridScene, patch: Patch): GridScene {
  const { size = sizeOf(scene), strokes = [], extras } = patch;
  // Another tab may have cut off the cells that the patch touches.
  const ends = strokes.map(({ x, y, symbols }) => ({ x: x + symbols.length - 1, y }));
  const touched = [ends, patch.art?.cells, extras?.otherGoals, extras?.landmarks, patch.start, patch.goal].flat();
  const side = (axis: 'x' | 'y', least: number): number => {
    const needed = touched.reduce((most, cell) => Math.max(most, (cell?.[axis] ?? 0) + 1), least);
    return checkWhole(axis, needed, 1, MAX_SIDE);
  };
  const resized = resize(scene, { width: side('x', size.width), height: side('y', size.height) });
  const { costs, start = resized.start, goal = resized.goal } = patch;
  const rows = [...resized.rows];
  for (const { x, y, symbols } of strokes) {
    const row = rows[y] ?? '';
    const painted = symbols.replaceAll(' ', (_, offset: number) => row.charAt(x + offset));
    rows[y] = row.slice(0, x) + painted + row.slice(x + symbols.length);
  }
  const art = patch.art && { art: applyArtPatch(sizeOf(resized), patch.art, resized.art) };
  const changed = Object.entries(extras ?? {}).map(([name, value]) => [name, value ?? undefined]);
  return { ...resized, rows, start, goal, ...Object.fromEntries(changed), costs: { ...scene.costs, ...costs }, ...art };
}

function applyPatch(scene: Scene, patch: Patch): Scene {
  const { title = scene.title, options, compare = scene.compare, graph } = patch;
  const map =
    patch.replacement ??
    (isGrid(scene)
      ? applyGridPatch(scene, patch)
      : { ...scene, ...(graph && isGraph(scene) && applyGraphPatch(scene, graph)) });
  return { ...map, title, options: { ...scene.options, ...options }, compare: compare ?? undefined };
}

export const readPatches: DraftReader = async (id, { name, time, patches, file, isRenamed, source }, stored) => {
  const base = await stored(id);
  return {
    id,
    name: base && !isRenamed ? base.name : checkString('name', name),
    time: checkNumber('time', time, 0, Infinity),
    stamp: `${id}@${time}`,
    scene: checkScene((patches as Patch[]).reduce(applyPatch, base?.scene ?? readSceneFile(file))),
    source: source as SourceFiles | undefined,
    bases: base ? [base] : [],
  };
};
