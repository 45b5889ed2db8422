// All that is drawn over the cells: routes, rays, outlines and the walker.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Point } from '../engine';
import { indexOf } from '../engine/checks';
import { sizeOf } from '../scene/scene';
import type { Lane } from './context';
import { corners, jump, linesOf, through } from './lines';
import type { SurveyOverlay } from './survey-overlay';

const line = (kind: string, data: string) =>
  data ? svg`<path class=${kind} d=${data} pathLength=${kind === 'path' ? 1 : nothing}></path>` : nothing;

const outline = (kind: string, cell: Point | undefined) =>
  line(kind, cell ? `M${cell.x - 0.5} ${cell.y - 0.5}h1v1h-1z` : '');

/** An arrowhead on the edge between two cells, for each inconsistent step. */
function inconsistentSteps({ view, moment }: Lane, { survey }: SurveyOverlay): string {
  const { cells } = view.viewport;
  const size = sizeOf(moment.run.scene);
  let data = '';
  for (let y = cells.y; y < cells.y + cells.height; y++) {
    for (let x = cells.x; x < cells.x + cells.width; x++) {
      const steps = survey.inconsistent[indexOf(size, { x, y })] ?? 0;
      for (let direction = 0; direction < 8; direction++) {
        if (!((steps >> direction) & 1)) continue;
        const [dx, dy] = [
          Math.round(Math.sin((direction * Math.PI) / 4)),
          -Math.round(Math.cos((direction * Math.PI) / 4)),
        ];
        const at = (ahead: number, aside: number): Point => ({
          x: x + dx * ahead - dy * aside,
          y: y + dy * ahead + dx * aside,
        });
        data += through([at(0.4, 0.1), at(0.55, 0), at(0.4, -0.1)]);
      }
    }
  }
  return data;
}

function routeOfPointed({ moment, view }: Lane): string {
  const label = view.pointed && moment.info(view.pointed)?.label;
  const route = label ? corners(moment.routeBack(label)) : [];
  const { options } = moment.run;
  if (options.algorithm !== 'jps') return through(route);
  return route.map((cell, i) => jump(route[i + 1] ?? cell, cell, options)).join('');
}

export function drawing(lane: Lane, overlay: SurveyOverlay | undefined): TemplateResult {
  const { view, moment, session } = lane;
  const { box, scale, hasRealCells } = view.viewport;
  const { position, ahead } = session.walker;
  const { prediction } = session;
  const asked = lane.index === 0 && prediction.mode === 'numbers' ? prediction.question?.cell : undefined;
  return html`<svg aria-hidden="true" viewBox="${box.x - 0.5} ${box.y - 0.5} ${box.width} ${box.height}" .style=${`--px:${1 / scale}px`}>
    ${overlay ? nothing : linesOf(moment).map(([kind, data]) => line(kind, data))}
    ${line('fault', overlay && view.overlay === 'inconsistent' && hasRealCells ? inconsistentSteps(lane, overlay) : '')}
    ${line('route', overlay ? '' : routeOfPointed(lane))}
    ${outline('check', moment.subject?.kind === 'take' ? undefined : moment.subject?.cell)}
    ${outline('asked', asked)}${outline('pointed', view.pointed)}${outline('cursor', view.cursor)}
    ${line('route', position ? through(corners([...ahead, position])) : '')}
  </svg>`;
}
