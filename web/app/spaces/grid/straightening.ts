// Where ties have bent a cheapest path far out of line, the page offers the straight one.

import { html, nothing } from 'lit-html';
import type { Board } from '../../../board/context';
import { setOptions } from '../../../board/fields';
import { isRefusal, type Point, type SearchResult, TRAITS } from '../../../engine';
import type { GridScene } from '../../../spaces/grid/scene';
import { t } from './messages';

/** In cells. A smaller bend does not look like a fault. */
const LEAST_GAIN = 4;

/** The second search is not sliced, so it is kept to work that fits in a frame. */
const MOST_EXPANDED = 20_000;

const verdicts = new WeakMap<object, boolean>();

/** How far a path strays from the line through the start and the goal. */
function bendOf({ start, goal }: GridScene, path: readonly Point[]): number {
  const [dx, dy] = [goal.x - start.x, goal.y - start.y];
  const most = path.reduce((max, { x, y }) => Math.max(max, Math.abs(dx * (y - start.y) - dy * (x - start.x))), 0);
  return most / Math.hypot(dx, dy);
}

function isBentByTies({ session: { spaces }, scene, w }: Board<GridScene>, result: SearchResult): boolean {
  const options = { ...w.options, ties: 'straight', smooth: false } as const;
  const bend = bendOf(scene, result.path);
  if (!(bend >= LEAST_GAIN) || isRefusal(spaces.guarantee(scene, options))) return false;
  const straight = spaces.spaceFor(scene).findPath(scene.start, scene.goal, options);
  const left = bendOf(scene, straight.path);
  return Math.abs(straight.cost - result.cost) < 1e-6 && left <= Math.min(bend - LEAST_GAIN, bend / 2);
}

export function straighteningOffer(board: Board<GridScene>): unknown {
  const { scene, moment, w } = board;
  const { result } = moment.run;
  const isAsked = moment.phase === 'after' && result?.status === 'found' && w.options.ties === 'low-h';
  const isBestFirst = TRAITS[w.options.algorithm].list === 'sorted' && w.options.revisit !== 'always';
  if (!isAsked || !isBestFirst || scene.otherGoals || result.expanded > MOST_EXPANDED) return nothing;
  if (!verdicts.has(result)) verdicts.set(result, isBentByTies(board, result));
  if (!verdicts.get(result)) return nothing;
  return html`<button class="link offer" @click=${() => setOptions(board, { ties: 'straight' })}>${t.straighten}</button>`;
}
