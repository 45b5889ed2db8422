// Pictures of the tests' maps.
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { Colour } from '../../board/palette';
import { builtInTheme, mix, rgbOf, type Theme, type Tint } from '../../board/tint';
import type { Engine, Place, Tests } from '../../engine';
import { boardPicture, svgAddress } from '../../pictures/svg-picture';
import { analyse } from '../../playback/analysis';
import { Moment } from '../../playback/moment';
import type { SearchRun } from '../../playback/run';
import { SpaceCache } from '../../playback/space-cache';
import type { Scene } from '../../scene/scene';
import { kindOf } from '../../spaces';
import { m } from '../shell/language';
import { theme } from '../shell/preferences';
import { t } from './messages';
import { sceneOfTest } from './scenes';

const ROOM = { width: 240, height: 210 };
const WRONG: Partial<Record<Colour, Tint>> = { accent: 'warning', path: mix('floor', 'warning', 0.2) };

export interface Shown {
  readonly caption: string;
  readonly path: readonly Place[];
  readonly isWrong?: boolean;
}

/** A path is drawn as a search's result is. Asleep, the analysis asks nothing of the engine. */
function momentWith(engine: Engine, scene: Scene, path: readonly Place[]): Moment {
  const { options } = scene;
  const run: SearchRun = {
    scene,
    kind: kindOf(scene),
    options,
    analysis: analyse(scene, options, new SpaceCache(engine, kindOf), signal(false)),
    result: { status: 'found', cost: 0, expanded: 0, path: [...path] },
  };
  return new Moment(run, 'expansion', Infinity);
}

/** What the program is about to be run on. */
export function mapShelf(engine: Engine, { maps, rules }: Tests): TemplateResult {
  const colours = builtInTheme(theme.value);
  const pictures = maps.map((map) => {
    const picture = boardPicture(momentWith(engine, sceneOfTest(engine, map, rules), []), m, colours, { room: ROOM });
    return html`<img src=${svgAddress(picture)} alt="">`;
  });
  return html`<figure class="test-maps" ?data-graphs=${rules.graph}><figcaption class="note">${t.testMaps(maps.length)}</figcaption>${pictures}</figure>`;
}

export function pathFigure(
  engine: Engine,
  scene: Scene,
  hasTerrain: boolean,
  { caption, path, isWrong }: Shown,
): TemplateResult {
  const usual = builtInTheme(theme.value);
  const colours: Theme = (colour) => rgbOf((isWrong && WRONG[colour]) || colour, usual);
  // Under numbers the path is a ribbon, which leaves the costs of its cells readable. Both have coordinates.
  const labels = hasTerrain ? 'g' : 'arrows';
  const picture = boardPicture(momentWith(engine, scene, path), m, colours, { labels, room: ROOM });
  return html`<figure><img src=${svgAddress(picture)} alt=${path.map((place) => kindOf(scene).words.name(place)).join(' → ')}>
    <figcaption class=${isWrong ? 'warning' : ''}>${caption}</figcaption></figure>`;
}
