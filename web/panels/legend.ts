// What the colours and numbers on some boards mean, under the boards and in exported pictures.

import { html, nothing, type TemplateResult } from 'lit-html';
import { appearanceOf, groundTint } from '../board/appearance';
import type { Board } from '../board/context';
import { rich } from '../board/controls';
import { SWATCH_PIXELS, swatch } from '../board/marks';
import type { Snapshot } from '../board/snapshot';
import type { Legend, Sample } from '../board/space-kind';
import { cssOf, type Tint } from '../board/tint';
import { TRAITS } from '../engine';
import { kindOf } from '../spaces';

const STOPS = [0, 0.25, 0.5, 0.75, 1];

/** The colours of an entry that is a wash: an overlay's values or some costs from low to high, or one tint. */
export function rampOf(
  snapshot: Snapshot,
  { heat, state, shades, scale = snapshot.scale }: Sample,
): Tint[] | undefined {
  const [low = 0, high = 0] = shades ?? [];
  if (shades) return STOPS.map((at) => groundTint(low + at * (high - low)));
  const shares = heat && heat < 1 ? [heat, heat] : STOPS;
  return heat || state === 'closed'
    ? shares.map((at) => appearanceOf({ tile: 'floor', scale, [heat ? 'heat' : 'level']: at }).fill)
    : undefined;
}

export function keyOf(snapshots: readonly [Snapshot, ...Snapshot[]]): Legend {
  const [{ w, overlay, scene }] = snapshots;
  const { legend, lab, algorithms, sides } = w.m;
  const hasTwoSides = snapshots.some((snapshot) => TRAITS[snapshot.w.options.algorithm].sides === 2);
  const own = snapshots.map((snapshot) => kindOf(scene).legend(snapshot));
  const meanings = own.map(({ numbers }) => numbers);
  const named = snapshots.flatMap((snapshot, i) =>
    meanings[i] ? [`${algorithms[snapshot.w.options.algorithm]}: ${meanings[i]}`] : [],
  );
  return {
    entries: [
      ...(overlay
        ? [
            {
              data: overlay.showsFaults ? (own[0]?.fault ?? { isFault: true }) : { heat: 1 },
              name: lab.overlays[overlay.name],
            },
          ]
        : []),
      ...(own[0]?.entries ?? []),
      { data: { state: 'closed', ...(own[0]?.scale !== undefined && { scale: own[0].scale }) }, name: legend.closed },
      { data: { state: 'open' }, name: legend.open },
      ...(hasTwoSides ? [{ data: { state: 'open', side: 1 } as const, name: sides[1].toLowerCase() }] : []),
      ...(scene.floods ? [] : [{ data: { state: 'path' } as const, name: legend.path }]),
    ],
    numbers: new Set(meanings).size > 1 ? named.join(' · ') : (meanings[0] ?? ''),
  };
}

export function legend(boards: readonly [Board, ...Board[]]): TemplateResult {
  const { entries, numbers } = keyOf(boards);
  const sample = (data: Sample): unknown => {
    if (data.state === 'path') return html`<span class="line"></span>`;
    const ramp = rampOf(boards[0], data);
    if (!ramp) return swatch(appearanceOf({ tile: 'floor', scale: SWATCH_PIXELS, ...data }));
    return html`<span class="ramp" .style=${`background:linear-gradient(90deg,${ramp.map(cssOf)})`}></span>`;
  };
  return html`<div class="legend" part="legend">
    ${entries.map(({ data, name }) => html`<span>${sample(data)}${name}</span>`)}${numbers ? html`<p>${rich(numbers)}</p>` : nothing}
  </div>`;
}
