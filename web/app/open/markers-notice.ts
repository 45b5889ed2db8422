// An opened graph that names no start or goal: says which were chosen, and offers the other nodes.

import { html, nothing, type TemplateResult } from 'lit-html';
import { select } from '../../board/controls';
import type { Marker } from '../../scene/scene';
import type { Session } from '../../session/session';
import { checkGraphMap, type GraphScene, isGraph } from '../../spaces/graph/scene';
import { attempt } from '../shell/dialogs';
import { notify } from '../shell/notices';
import { t } from './messages';

/** Among more nodes than this, a name is typed. */
const MOST_IN_A_LIST = 500;

function markerField(session: Session, scene: GraphScene, marker: Marker): TemplateResult {
  const label = t.markers.names[marker];
  const { nodes } = scene.graph;
  const [chosen = ''] = [scene[marker]].flat();
  const choose = (name: string): Promise<void> =>
    attempt(() => {
      const { start, goal } = checkGraphMap({ ...scene, [marker]: name });
      session.history.edit({ ...scene, start, goal });
    });
  const typed = ({ target }: Event): Promise<void> => choose((target as HTMLInputElement).value.trim());
  const names = (): string[] => nodes.map(({ name }) => name);
  return html`<label>${label} ${
    nodes.length > MOST_IN_A_LIST
      ? html`<input .value=${chosen} @change=${typed}>`
      : select(label, chosen, names(), String, choose)
  }</label>`;
}

export function offerMarkers(session: Session, guessed: readonly Marker[]): void {
  const [first, second] = guessed;
  if (!first) return;
  notify('reading', () => {
    const { scene } = session;
    if (!isGraph(scene)) return nothing;
    return html`<span>${t.markers.guessed[second ? 'both' : first]}</span>
      ${guessed.map((marker) => markerField(session, scene, marker))}`;
  });
}
