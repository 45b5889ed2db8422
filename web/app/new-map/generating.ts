import type { Engine, Generator } from '../../engine';
import type { Size } from '../../engine/api/arguments';
import type { Documents } from '../my-maps/documents';
import { t as shellWords } from '../shell/messages';
import { t } from './messages';

const randomSeed = (): number => Math.floor(Math.random() * 100_000);

/** Starts a map of its own, so that the one on show is kept. */
export function generateMap(
  engine: Engine,
  documents: Documents,
  generator: Generator,
  { width, height }: Size,
  seed = randomSeed(),
): void {
  const grid = engine.createGrid(width, height);
  try {
    const map = { ...grid.generate(generator, seed), rows: grid.rows() };
    documents.create({
      name: t.withSeed(shellWords.generators[generator], seed),
      scene: documents.choices.withSettings(map),
    });
  } finally {
    grid.dispose();
  }
}
