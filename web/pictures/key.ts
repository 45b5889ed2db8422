// The legend, as SVG.
import { appearanceOf } from '../board/appearance';
import { SWATCH_PIXELS } from '../board/marks';
import type { Snapshot } from '../board/snapshot';
import type { Sample } from '../board/space-kind';
import type { Theme } from '../board/tint';
import { moved, tag } from '../diagram/markup';
import { colourOf, markTag } from '../diagram/painting';
import { keyOf, rampOf } from '../panels/legend';
import { paragraph, SMALL_TYPE } from './text';
import { widthOf, wrap } from './wrap';

function keySample(data: Sample, snapshot: Snapshot, theme: Theme): string {
  if (data.state === 'path') return markTag({ d: 'M-.4 0H.4', stroke: 'accent', width: 0.3 }, theme);
  const ramp = rampOf(snapshot, data);
  if (ramp) return ramp.map((fill, i) => markTag({ d: `M${i / 5 - 0.5} -.4h.21v.8h-.21z`, fill }, theme)).join('');
  return appearanceOf({ tile: 'floor', scale: SWATCH_PIXELS, ...data })
    .marks.map((mark) => markTag(mark, theme))
    .join('');
}

export function keyLines(snapshots: [Snapshot, ...Snapshot[]], width: number, theme: Theme): string[] {
  const { entries, numbers } = keyOf(snapshots);
  const small = { 'font-size': SMALL_TYPE, fill: colourOf('muted', theme) };
  const lines: string[][] = [[]];
  let x = 0;
  for (const { data, name } of entries) {
    const sample = tag(
      'g',
      { transform: `translate(8 11) scale(${SWATCH_PIXELS})`, 'stroke-linecap': 'round' },
      keySample(data, snapshots[0], theme),
    );
    const length = Math.round(22 + widthOf(name, SMALL_TYPE));
    if (x > 0 && x + length > width) {
      lines.push([]);
      x = 0;
    }
    lines.at(-1)?.push(moved(x, 0, sample + paragraph([name], { ...small, x: 22 })));
    x += length + 8;
  }
  return [
    ...lines.map((samples) => samples.join('')),
    ...wrap(numbers.replaceAll('**', ''), width, SMALL_TYPE).map((line) => paragraph([line], small)),
  ].filter(Boolean);
}
