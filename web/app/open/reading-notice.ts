// The one line that says how a file was read.

import { html, nothing } from 'lit-html';
import { select } from '../../board/controls';
import { type GraphReading, type GridReading, isGraphReading, isGridReading, type Part } from '../../import/reading';
import { MARKERS, type Marker } from '../../scene/scene';
import type { Session } from '../../session/session';
import { withFittingH } from '../../spaces/graph/heuristic';
import { checkGraphMap, type GraphScene, isGraph } from '../../spaces/graph/scene';
import { attempt } from '../shell/dialogs';
import { t as shellWords } from '../shell/messages';
import { notify } from '../shell/notices';
import { t } from './messages';
import type { Result } from './results';
import { nameOfPart, readAs, said } from './wording';

const MOST_NAMED = 4;
/** Among more nodes than this, a name is typed. */
const MOST_IN_A_LIST = 500;

function rolesOf(reading: GridReading): unknown {
  const group = (label: string, members: Part[]): unknown => {
    if (members.length === 0) return nothing;
    const names = members
      .slice(0, MOST_NAMED)
      .map((part, index) => [index === 0 ? '' : part.kind === 'symbol' ? ' ' : ', ', nameOfPart(part)]);
    return html`<span>${label}: ${names}${members.length > MOST_NAMED ? ' …' : ''}</span> `;
  };
  // Of layers and tiles, all that is not named is floor.
  const parts = reading.parts.filter(({ kind, role }) => kind === 'symbol' || role !== 'floor');
  return html`${Object.entries(t.reading.roles).map(([role, label]) =>
    group(
      label,
      parts.filter((part) => part.role === role),
    ),
  )}
    ${group(
      t.reading.costs,
      // A table of costs lists only the few numbers that may be walls.
      parts.filter(({ role }) => typeof role === 'number' && reading.kind === 'map'),
    )}
    ${reading.missingFiles?.length ? html`<span>${t.reading.missingFiles(reading.missingFiles.join(', '))}</span> ` : nothing}`;
}

function markerField(session: Session, scene: GraphScene, marker: Marker): unknown {
  const label = t.markers.names[marker];
  const { nodes } = scene.graph;
  const [chosen = ''] = [scene[marker]].flat();
  const choose = (name: string): Promise<void> =>
    attempt(() => {
      const { start, goal } = checkGraphMap({ ...scene, [marker]: name });
      session.history.edit(withFittingH(scene, { ...scene, start, goal }));
    });
  const typed = ({ target }: Event): Promise<void> => choose((target as HTMLInputElement).value.trim());
  const names = (): string[] => nodes.map(({ name }) => name);
  return html`<label>${label} ${
    nodes.length > MOST_IN_A_LIST
      ? html`<input .value=${chosen} @change=${typed}>`
      : select(label, chosen, names(), String, choose)
  }</label> `;
}

/** Says which start and goal were chosen for a graph that names none, and offers the other nodes. */
function guessedMarkers(session: Session, { markers }: GraphReading): unknown {
  const { scene } = session;
  const isGiven = { start: markers.start !== undefined, goal: markers.goals.length > 0 };
  const guessed = MARKERS.filter((marker) => !isGiven[marker]);
  const [first, second] = guessed;
  if (!first || !isGraph(scene)) return nothing;
  return html`<span>${t.markers.guessed[second ? 'both' : first]}</span>
    ${guessed.map((marker) => markerField(session, scene, marker))}`;
}

export function sayHowRead(session: Session, inForce: () => Result, change: () => unknown): void {
  notify('reading', () => {
    const reading = inForce();
    return html`<span>${readAs(reading)}</span>
      ${isGridReading(reading) ? rolesOf(reading) : nothing}
      ${reading.questions.map(({ summary }) => summary && html`<span>${said(summary)}</span> `)}
      <button class="link" aria-haspopup="dialog" aria-label=${shellWords.files.reread} @click=${() => attempt(change)}>${t.reading.change}</button>
      ${isGraphReading(reading) ? guessedMarkers(session, reading) : nothing}`;
  });
}
