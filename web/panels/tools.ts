import { html, nothing, type TemplateResult } from 'lit-html';
import { appearanceOf } from '../board/appearance';
import type { Lab } from '../board/context';
import { icon, iconButton, menu } from '../board/controls';
import { SWATCH_PIXELS } from '../board/key';
import { swatch } from '../board/marks';
import { type Brush, PENS, type Pen } from '../board/view';
import { COSTED_TILES, TILES } from '../engine/grid/tiles';
import type { GraphScene, GridScene, Scene } from '../scene/scene';
import { clearGraph, forgetPositions } from '../spaces/graph/edits';
import { chosenPen } from '../spaces/graph/input/pointer';
import { hasPictures } from '../spaces/grid/art/art';
import { clear } from '../spaces/grid/edits';
import { checkbox, setter } from './fields';
import { walk } from './timeline';

const GROUNDS = TILES.filter((tile) => typeof tile === 'number');

function brushName({ m }: Lab, brush: Brush): string {
  return brush === 'look' || brush === 'walk' || brush === 'goal' || brush === 'floor' ? m.tools[brush] : m.tile(brush);
}

function brushFace(lab: Lab, brush: Brush): unknown {
  const picture =
    brush === 'look' || brush === 'walk' || brush === 'goal'
      ? icon(brush)
      : swatch(appearanceOf({ tile: brush, scale: SWATCH_PIXELS }));
  return [picture, brushName(lab, brush)];
}

/** What the page adds to the brush menu, and the face of its tool while that is in hand. */
export interface MoreBrushes {
  items(): unknown;
  readonly inHand?: { readonly name: string; readonly picture: unknown } | undefined;
}

function brushes(lab: Lab, scene: GridScene): TemplateResult {
  const { view, m } = lab;
  const choose = (brush: Brush): void => {
    view.brush.value = brush;
    view.carried.value = view.tool.value = undefined;
    if (brush === 'walk') walk(lab);
  };
  const item = (brush: Brush, cost?: number): TemplateResult =>
    html`<button part="button" aria-pressed=${view.brush.value === brush && !view.tool.value} @click=${() => choose(brush)}>${brushFace(lab, brush)} ${cost ? html`<small>&times;${cost}</small>` : nothing}</button>`;
  return html`${item('wall')}${item('floor')}${COSTED_TILES.map((tile) => item(tile, scene.costs[tile]))}
    <div class="grounds" role="group" aria-label=${m.tools.groundCost}><small aria-hidden="true">${m.tools.groundCost}</small>${GROUNDS.map(
      (cost) =>
        html`<button part="button" aria-label=${m.tile(cost)} aria-pressed=${view.brush.value === cost} @click=${() => choose(cost)}>${cost}</button>`,
    )}</div>
    ${scene.floods ? nothing : item('goal')}${item('look')}${view.hasWalker.value ? item('walk') : nothing}`;
}

function brushMenu(lab: Lab, scene: GridScene, more?: MoreBrushes): TemplateResult {
  const { view, m } = lab;
  const brush = view.brush.value;
  const name = more?.inHand?.name ?? brushName(lab, brush);
  const face = [more?.inHand ? [more.inHand.picture, name] : brushFace(lab, brush), icon('down')];
  return menu({ open: view.menu, name: m.tools.brush(name), face }, () => [brushes(lab, scene), more?.items()]);
}

/** Only a map with art has it. */
export const plainSwitch = ({ session, view, m }: Lab): unknown =>
  hasPictures(session.scene.art) ? checkbox(m.tools.plain, view.isPlain.value, setter(view.isPlain)) : nothing;

function penMenu(lab: Lab, scene: GraphScene): TemplateResult {
  const { view, m } = lab;
  const chosen = chosenPen(lab, scene);
  const faceOf = (pen: Pen): unknown => [icon(pen), m.diagram.pens[pen]];
  const item = (pen: Pen): TemplateResult =>
    html`<button part="button" aria-pressed=${pen === chosen} @click=${() => setter(view.pen)(pen)}>${faceOf(pen)}</button>`;
  const face = [faceOf(chosen), icon('down')];
  return menu({ open: view.menu, name: m.tools.brush(m.diagram.pens[chosen]), face }, () => PENS.map(item));
}

function clearings({ session, m }: Lab): TemplateResult {
  const { scene, history } = session;
  const edits: [name: string, edit: () => Scene][] = scene.graph
    ? [
        [m.diagram.tidy, () => forgetPositions(scene)],
        [m.tools.clearAll, () => clearGraph(scene)],
      ]
    : [
        [m.tools.clearWalls, () => clear(scene, /#/g)],
        [m.tools.clearAll, () => clear(scene, /[^.]/g)],
      ];
  const item = (name: string, action: () => void): TemplateResult =>
    html`<button part="button" @click=${action}>${name}</button>`;
  return html`${item(m.timeline.first, () => session.clearSearch())}${edits.map(([name, edit]) => item(name, () => history.edit(edit())))}`;
}

/** Redo appears once there is something to redo. */
export function tools(lab: Lab, more?: MoreBrushes): unknown {
  const { session, view, m } = lab;
  const { history, scene } = session;
  if (view.isReadonly.value) return nothing;
  return html`<div class="tools" part="tools" role="group" aria-label=${m.tools.name}>
    ${scene.graph ? penMenu(lab, scene) : brushMenu(lab, scene, more)}
    ${iconButton('undo', m.tools.undo, () => history.undo(), !history.canUndo)}
    ${history.canRedo ? iconButton('redo', m.tools.redo, () => history.redo()) : nothing}
    ${menu({ open: view.menu, name: m.tools.clear, face: m.tools.clear, isPlain: true }, () => clearings(lab))}
  </div>`;
}
