import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { select } from '../../../board/controls';
import { builtInTheme } from '../../../board/tint';
import { DEFAULT_OPTIONS, type Engine } from '../../../engine';
import { type GraphReading, isGraphReading } from '../../../import/reading';
import { boardPicture, svgAddress } from '../../../pictures/svg-picture';
import { Moment } from '../../../playback/moment';
import { runsOf } from '../../../playback/searches';
import { SpaceCache } from '../../../playback/space-cache';
import { isEqual, MARKERS, type Marker } from '../../../scene/scene';
import type { Session } from '../../../session/session';
import { kindOf } from '../../../spaces';
import { withPositionsOf } from '../../../spaces/graph/edits';
import { hasPositions, withAddedH, withFittingH, withUsefulH } from '../../../spaces/graph/heuristic';
import {
  checkGraphMap,
  type GraphData,
  type GraphScene,
  graphMapOf,
  hasNode,
  isGraph,
} from '../../../spaces/graph/scene';
import { attempt } from '../../shell/dialogs';
import { m } from '../../shell/language';
import { theme } from '../../shell/preferences';
import { t } from '../messages';
import { said } from '../wording';
import type { ReadingKind } from './kind';

/** Among more nodes than this, a name is typed. */
const MOST_IN_A_LIST = 500;

/** Moving a node is not drawing on the graph. */
const isSameGraph = (a: GraphData, b: GraphData): boolean =>
  a.nodes.length === b.nodes.length &&
  a.nodes.every(({ name, h }, index) => name === b.nodes[index]?.name && h === b.nodes[index].h) &&
  isEqual(a.edges, b.edges);

/** Markers that the visitor has moved, and nodes, stay where they were put. */
function graphAfter(shown: GraphScene, last: GraphReading, next: GraphReading): GraphScene {
  const [asRead, map] = [graphMapOf(last.graph, last.markers), graphMapOf(next.graph, next.markers)];
  const moved = MARKERS.filter(
    (marker) => !isEqual(shown[marker], asRead[marker]) && [shown[marker]].flat().every((name) => hasNode(map, name)),
  );
  const kept = Object.fromEntries(moved.map((marker) => [marker, shown[marker]]));
  return withAddedH(shown, { ...shown, ...map, ...kept, graph: withPositionsOf(map.graph, shown.graph) });
}

function graphPicture(engine: Engine, { graph, markers }: GraphReading): () => unknown {
  if (graph.nodes.length === 0 || !hasPositions(graph)) return () => nothing;
  const scene = { title: '', options: DEFAULT_OPTIONS, ...graphMapOf(graph, markers) };
  const [run] = runsOf(scene, new SpaceCache(engine, kindOf), signal(false));
  return () => {
    const picture = run && boardPicture(new Moment(run, 'expansion', 0), m, builtInTheme(theme.value));
    return picture && html`<img alt=${t.reading.graphPreview} src=${svgAddress(picture)}>`;
  };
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
  return html`<label>${t.reading.roles[marker]} ${
    nodes.length > MOST_IN_A_LIST
      ? html`<input aria-label=${label} .value=${chosen} @change=${typed}>`
      : select(label, chosen, names(), String, choose)
  }</label> `;
}

/** Says which start and goal were chosen for a graph that names none, and offers the other nodes. */
function guessedMarkers(session: Session, { markers }: GraphReading): unknown {
  const { scene } = session;
  const isGiven = { start: markers.start !== undefined, goal: markers.goals.length > 0 };
  const guessed = MARKERS.filter((marker) => !isGiven[marker]);
  if (guessed.length === 0 || !isGraph(scene)) return nothing;
  return html`<span class="row">${t.markers.guessed} ${guessed.map((marker) => markerField(session, scene, marker))}</span>`;
}

export const graphReadings: ReadingKind<GraphReading> = {
  mapOf: (_, { graph, markers }) => graphMapOf(graph, markers),
  withOwnSettings: withUsefulH,
  isAsRead: (scene, { graph }) => isGraph(scene) && isSameGraph(scene.graph, graph),
  sceneAfter: (_, shown, last, next) =>
    isGraph(shown) && isGraphReading(next) ? graphAfter(shown, last, next) : undefined,
  painter: graphPicture,
  headline: ({ form }) => t.reading.readAsGraph(said(form)),
  counts: ({ graph }) => t.reading.nodesAndEdges(graph.nodes.length, graph.edges.length),
  lacking: guessedMarkers,
};
