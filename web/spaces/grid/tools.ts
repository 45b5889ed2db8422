// The brushes, and the buttons for the walker and the art.

import { html, nothing, type TemplateResult } from 'lit-html';
import { appearanceOf } from '../../board/appearance';
import type { Board, ElementContext, ElementState } from '../../board/context';
import { icon, menu, toolFace } from '../../board/controls';
import { checkbox, setter, typedNumber } from '../../board/fields';
import { SWATCH_PIXELS, swatch } from '../../board/marks';
import type { SpaceTools } from '../../board/space-kind';
import { TILES } from '../../engine/api/roles';
import { COSTED_TILES, maxCostOn } from '../../engine/grid/tiles';
import { goalsOf, isSame } from '../../scene/scene';
import { hasPictures } from './art/art';
import { clear, isTooDear } from './edits';
import { groundOf } from './ground';
import { artToolOf, type Brush, brushOf, brushTile } from './input/actions';
import { gridText } from './messages';
import { type GridScene, isGrid, sizeOf } from './scene';
import { canWalk, walkerOf } from './walker';

/** To the goal from where it stands or, if that is a goal, back to the start. */
function walk({ session }: ElementState): void {
  const { scene, searches } = session;
  if (!isGrid(scene)) return;
  const walker = walkerOf(session);
  const goals = goalsOf(scene);
  const nearest = goals.find((goal) => isSame(goal, searches.runs[0]?.result?.path.at(-1))) ?? scene.goal;
  walker.send(goals.some((goal) => isSame(goal, walker.position)) ? scene.start : nearest);
}

function takeBrush({ view }: ElementState, brush: Brush): void {
  brushOf(view).value = brush;
  view.carried.value = artToolOf(view).value = undefined;
}

/** Sends the walker off, and has each press on the board send it on. */
export function takeWalker(state: ElementState): void {
  takeBrush(state, 'walk');
  walk(state);
}

const walkButton = (context: ElementContext): TemplateResult =>
  html`<button part="button" title=${gridText(context.m).walker.hint} @click=${() => walk(context)}>${gridText(context.m).walker.walk}</button>`;

export function dismissButton({ session, view, m }: ElementContext): unknown {
  const walker = walkerOf(session);
  const hasCrowd = view.overlay.value === 'flow' && canWalk(session.scene);
  const dismiss = (): void => {
    if (hasCrowd) view.overlay.value = 'none';
    walker.dismiss();
    if (brushOf(view).value === 'walk') brushOf(view).value = 'wall';
  };
  return walker.position || hasCrowd
    ? html`<button class="plain" part="button" aria-label=${gridText(m).walker.dismiss} title=${gridText(m).walker.dismiss} @click=${dismiss}>${icon('walk')}${icon('close')}</button>`
    : nothing;
}

const GROUND_COSTS = TILES.filter((tile) => typeof tile === 'number');

function brushName({ m }: ElementContext, brush: Brush): string {
  return brush === 'look' || brush === 'walk' || brush === 'goal' || brush === 'floor' ? m.tools[brush] : m.tile(brush);
}

function brushFace(context: Board<GridScene>, brush: Brush): unknown {
  const shade = typeof brush === 'number' ? groundOf(context.scene).shadeOf(brush) : undefined;
  const picture =
    brush === 'look' || brush === 'walk' || brush === 'goal'
      ? icon(brush)
      : swatch(appearanceOf({ tile: brush, shade, scale: SWATCH_PIXELS }));
  return toolFace(picture, brushName(context, brush));
}

/** What the page adds to the brush menu, and the face of its tool while that is in hand. */
export interface MoreBrushes {
  items(): unknown;
  readonly inHand?: { readonly name: string; readonly picture: unknown } | undefined;
}

/** A number field would drop a decimal comma, and make 25 of 2,5. */
function costForm({ view, m, scene }: Board<GridScene>, choose: (cost: number) => void): TemplateResult {
  const brush = brushOf(view).value;
  const [say, most] = [gridText(m), maxCostOn(sizeOf(scene))];
  const check = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const cost = Number(typedNumber(input.value));
    input.setCustomValidity(cost >= 0 && cost <= most ? '' : say.badCost(most));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = (event.currentTarget as Element).querySelector('input');
    if (input) choose(Number(typedNumber(input.value)));
  };
  return html`<form @submit=${submit}>
    <input inputmode="decimal" required size="6" autocomplete="off" aria-label=${say.otherCost} placeholder=${say.otherCost}
      value=${typeof brush === 'number' ? brush : nothing} @input=${check}>
    <button part="button">${say.useCost}</button>
  </form>`;
}

function brushes(context: Board<GridScene>): TemplateResult {
  const { view, m, scene } = context;
  const choose = (brush: Brush): void => takeBrush(context, brush);
  const item = (brush: Brush, cost?: number): TemplateResult =>
    html`<button part="button" aria-pressed=${brushOf(view).value === brush && !artToolOf(view).value} @click=${() => choose(brush)}>${brushFace(context, brush)} ${cost ? html`<small>&times;${cost}</small>` : nothing}</button>`;
  return html`${item('wall')}${item('floor')}${COSTED_TILES.map((tile) => item(tile, scene.costs[tile]))}
    <div class="grounds" role="group" aria-label=${m.tools.groundCost}><small aria-hidden="true">${m.tools.groundCost}</small>${GROUND_COSTS.map(
      (cost) =>
        html`<button part="button" aria-label=${m.tile(cost)} aria-pressed=${brushOf(view).value === cost} @click=${() => choose(cost)}>${cost}</button>`,
    )}${costForm(context, choose)}</div>
    ${scene.floods ? nothing : item('goal')}${item('look')}`;
}

export function brushMenu(context: Board<GridScene>, more?: MoreBrushes): TemplateResult {
  const { view, m } = context;
  const brush = brushOf(view).value;
  const name = more?.inHand?.name ?? brushName(context, brush);
  const face = [more?.inHand ? toolFace(more.inHand.picture, name) : brushFace(context, brush), icon('down')];
  return menu({ open: view.menu, name: m.tools.brush(name), face }, () => [brushes(context), more?.items()]);
}

/** Only a map with art has it. */
export const plainSwitch = ({ scene, view, m }: Board<GridScene>): unknown =>
  hasPictures(scene.art) ? checkbox(m.tools.plain, view.isPlain.value, setter(view.isPlain)) : nothing;

export function gridHint(board: Board<GridScene>, isIdle: boolean): string {
  const { view, session, scene } = board;
  const [say, walker] = [gridText(board.m), walkerOf(session)];
  if (view.carried.value) return board.m.carrying;
  if (brushTile(board) === 'goal') return say.goalHint;
  const brush = brushTile(board);
  if (typeof brush === 'number' && isTooDear(scene, brush)) return say.tooDear(maxCostOn(sizeOf(scene)));
  if (walker.isStuck) return say.walker.stuck;
  if (!isIdle) return '';
  if (walker.position) return brushOf(view).value === 'walk' ? say.walker.brushHint : say.walker.hint;
  return brush !== undefined && !scene.floods ? say.drawHint : '';
}

export const gridTools: SpaceTools<GridScene> = {
  menu: brushMenu,
  clearings: ({ scene, m }) => [
    [m.tools.clearWalls, () => clear(scene, /#/g)],
    [m.tools.clearAll, () => clear(scene, /[^.]/g)],
  ],
  switches(board) {
    const { isFigure, hasWalker, controls } = board.view;
    const offersWalk = hasWalker.value && canWalk(board.scene) && controls.value !== 'none';
    return [
      isFigure ? nothing : plainSwitch(board),
      offersWalk ? walkButton(board) : nothing,
      offersWalk || !isFigure ? dismissButton(board) : nothing,
    ];
  },
  autoplay: (state) => state.view.hasWalker.value && walk(state),
};
