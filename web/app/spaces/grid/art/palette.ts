// The palette beside the board, and the two items of the brush menu that lead to art.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Board } from '../../../../board/context';
import { iconButton } from '../../../../board/controls';
import { choiceField, field, setter } from '../../../../board/fields';
import { clamp } from '../../../../board/viewport';
import type { Tile } from '../../../../engine';
import { MAX_SIDE } from '../../../../engine/api/arguments';
import { FileError } from '../../../../formats/file-error';
import { IMAGE_LIMITS, loadImage, newSheet, withImage } from '../../../../import/art/images';
import type { Session } from '../../../../session/session';
import { BUILT_IN_FLOORS, hasPictures, type Sprite, type SpriteSheet } from '../../../../spaces/grid/art/art';
import { builtInTile } from '../../../../spaces/grid/art/built-in';
import {
  dress,
  EMPTY_SLOT,
  frameIndexAt,
  frameOf,
  SLOTS,
  withoutSheet,
  withSheet,
} from '../../../../spaces/grid/art/edits';
import { pictureIn } from '../../../../spaces/grid/art/images';
import { artOf, type GridScene, isGrid } from '../../../../spaces/grid/scene';
import type { MoreBrushes } from '../../../../spaces/grid/tools';
import { t as shellWords } from '../../../shell/messages';
import { ART_TOOLS, type ArtBrush, artBrushOf } from './brush';
import { t } from './messages';
import { imageField, sayWhatIsMissing } from './missing-images';

const PAINTED_TILES: readonly Tile[] = ['floor', 'wall', 'door', 'trap', 'water'];
/** In pixels. A sheet scrolls rather than show its frames smaller. */
const SMALLEST_FRAME = 26;

function swatchOf(picture: OffscreenCanvas): TemplateResult {
  const draw = (element: Element | undefined): void => {
    if (!(element instanceof HTMLCanvasElement)) return;
    Object.assign(element, { width: picture.width, height: picture.height }).getContext('2d')?.drawImage(picture, 0, 0);
  };
  return html`<canvas class="swatch" aria-hidden="true" data-crisp ${guard([picture], () => ref(draw))}></canvas>`;
}

const spriteSwatch = ({ art }: GridScene, sprite: Sprite | undefined): TemplateResult =>
  swatchOf((sprite && pictureIn(art, sprite)) ?? builtInTile('grass', ['.'], 0, 0));

export function artBrushes(board: Board<GridScene>): MoreBrushes {
  const { scene, session, view, m } = board;
  const brush = artBrushOf(board);
  const toggle = (): void => {
    session.history.edit(dress(scene, scene.art?.ground ? undefined : 'grass'));
    view.isPlain.value = false;
  };
  return {
    inHand: brush.isInHand ? { name: t.name, picture: spriteSwatch(scene, brush.sprite.value) } : undefined,
    items: () => html`<hr>
      <button aria-pressed=${scene.art?.ground !== undefined} @click=${toggle}>${swatchOf(builtInTile('grass', ['D'], 0, 0))}${t.dress}</button>
      <button aria-pressed=${brush.isInHand} @click=${() => brush.takeUp()}>${spriteSwatch(scene, brush.sprite.value)}${t.open}</button>
      ${hasPictures(scene.art) ? html`<button class="plain-item" data-feature="art" aria-pressed=${view.isPlain.value} @click=${() => setter(view.isPlain)(!view.isPlain.value)}>${m.tools.plain}</button>` : nothing}`,
  };
}

/** Into a slot, or into the first that is empty. A slot that has a sheet keeps its columns and rows. */
async function load(session: Session, brush: ArtBrush, file: File, chosenSlot?: number): Promise<void> {
  const image = await loadImage(file);
  const sheets = artOf(session.scene)?.sheets ?? [];
  const slot = chosenSlot ?? [...sheets, EMPTY_SLOT].findIndex(({ name }) => !name);
  if (slot >= SLOTS && chosenSlot === undefined) throw new FileError((m) => m.noSlot(file.name, SLOTS));
  const last = sheets[slot];
  const others = sheets.filter((sheet) => sheet !== last);
  const sheet = await withImage(last?.name ? { ...last, name: image.name } : newSheet(image), image, others);
  const { scene } = session;
  if (!isGrid(scene)) return;
  session.history.edit(withSheet(scene, slot, sheet));
  brush.choose({ sheet: slot, frame: frameOf(sheet, 0), place: undefined });
  sayWhatIsMissing(session, []);
}

function numberField(label: string, value: number, most: number, set: (value: number) => void): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = clamp(Math.round(input.valueAsNumber) || value, 1, most);
    input.valueAsNumber = typed;
    if (typed !== value) set(typed);
  };
  return html`<label>${label}<input type="number" min="1" max=${most} .value=${`${value}`} @change=${change}></label>`;
}

function frames(
  session: Session,
  scene: GridScene,
  brush: ArtBrush,
  sprite: Sprite,
  sheet: SpriteSheet,
): TemplateResult {
  const [left = 0, top = 0, right = 0, bottom = 0] = sprite.frame;
  const index = frameIndexAt(sheet, { x: (left + right) / 2, y: (top + bottom) / 2 });
  const choose = (chosen: number, of = sheet): void => brush.choose({ frame: frameOf(of, chosen), place: undefined });
  const click = ({ offsetX, offsetY, target }: MouseEvent): void => {
    const { width, height } = target as HTMLImageElement;
    choose(frameIndexAt(sheet, { x: offsetX / width, y: offsetY / height }));
  };
  const divide = (changes: Partial<SpriteSheet>): void => {
    const divided = { ...sheet, ...changes, grid: undefined };
    session.history.edit(withSheet(scene, sprite.sheet, divided));
    choose(0, divided);
  };
  const percent = (share: number): string => `${100 * share}%`;
  const inset = [Math.min(top, bottom), 1 - Math.max(left, right), 1 - Math.max(top, bottom), Math.min(left, right)];
  return html`<div class="frames" tabindex="0"><div .style=${`min-width:${sheet.columns * SMALLEST_FRAME}px;max-width:${sheet.columns * 3 * SMALLEST_FRAME}px`}>
      <img alt=${sheet.name} src=${sheet.image} draggable="false" @click=${click}>${sheet.grid ? nothing : html`<b .style=${`background-size:${percent(1 / sheet.columns)} ${percent(1 / sheet.rows)}`}></b>`}
      <i .style=${`inset:${inset.map(percent).join(' ')}`}></i>
    </div></div>
    <div class="numbers">
      ${numberField(t.columns, sheet.columns, MAX_SIDE, (columns) => divide({ columns }))}
      ${numberField(t.rows, sheet.rows, MAX_SIDE, (rows) => divide({ rows }))}
      ${numberField(t.frame, index + 1, sheet.columns * sheet.rows, (number) => choose(number - 1))}
    </div>`;
}

function tintField(brush: ArtBrush, { tint = [1, 1, 1, 1] }: Sprite): TemplateResult {
  const hex = tint.slice(0, 3).map((factor) =>
    Math.round(255 * clamp(factor, 0, 1))
      .toString(16)
      .padStart(2, '0'),
  );
  const change = ({ target }: Event): void => {
    const pairs = (target as HTMLInputElement).value.match(/\w\w/g) ?? [];
    const factors = pairs.map((pair) => Number((Number.parseInt(pair, 16) / 255).toFixed(4)));
    brush.choose({ tint: factors.every((factor) => factor === 1) ? undefined : [...factors, 1] });
  };
  const isTinted = tint.some((factor) => factor !== 1);
  return html`<div class="row tint">${field(t.tint, html`<input type="color" .value=${live(`#${hex.join('')}`)} @input=${change}>`)}
    ${isTinted ? iconButton('close', t.noTint, () => brush.choose({ tint: undefined })) : nothing}</div>`;
}

export function artPalette(board: Board<GridScene>): TemplateResult | undefined {
  const { scene, session, m } = board;
  const [brush, { history }] = [artBrushOf(board), session];
  if (!brush.isInHand) return undefined;
  const sheets = scene.art?.sheets ?? [];
  const slots = sheets.flatMap(({ name }, slot) => (name ? [slot] : []));
  const sprite = brush.sprite.value;
  const sheet = sprite && sheets[sprite.sheet];
  const add = async (files: File[]): Promise<void> => {
    for (const file of files) await load(session, brush, file);
  };
  const chooseSheet = (slot: number): void =>
    brush.choose({ sheet: slot, frame: frameOf(sheets[slot] ?? EMPTY_SLOT, 0), place: undefined });
  const ofSheet = (held: Sprite, its: SpriteSheet): TemplateResult => html`
    ${choiceField(t.sheet, held.sheet, slots, (slot) => sheets[slot]?.name ?? '', chooseSheet)}
    ${its.image ? frames(session, scene, brush, held, its) : html`<p class="warning">${t.missing(its.name)}</p>`}
    ${tintField(brush, held)}`;
  const tile = brush.tile.value;
  return html`<section class="pane palette" data-feature="art" aria-label=${t.name}>
    <div class="row art-tools" role="group" aria-label=${t.tool}>
      ${ART_TOOLS.map((tool) => html`<button aria-pressed=${tool === brush.tool.value} @click=${() => setter(brush.tool)(tool)}>${t.tools[tool]}</button>`)}
      ${iconButton('close', shellWords.close, () => brush.putDown())}
    </div>
    ${choiceField(t.kind, tile, [...new Set([...PAINTED_TILES, tile])], m.tile, setter(brush.tile))}
    ${sprite && sheet ? ofSheet(sprite, sheet) : html`<p class="note">${t.intro(SLOTS, IMAGE_LIMITS.megabytes)}</p>`}
    <div class="row">
      ${slots.length < SLOTS ? imageField(t.add, add) : nothing}
      ${sprite ? imageField(t.replace, ([file]) => file && load(session, brush, file, sprite.sheet), false) : nothing}
      ${sprite ? html`<button @click=${() => history.edit(withoutSheet(scene, sprite.sheet))}>${t.remove}</button>` : nothing}
    </div>
    ${choiceField(
      t.builtIn,
      scene.art?.ground ?? 'none',
      ['none', ...BUILT_IN_FLOORS] as const,
      (ground) => t.grounds[ground],
      (ground) => history.edit(dress(scene, ground === 'none' ? undefined : ground)),
    )}
  </section>`;
}
