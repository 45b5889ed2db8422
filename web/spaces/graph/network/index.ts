// How a graph is shown when it has too many nodes to label: as a network of lines, like a street map.
import type { Legend, SpaceKind } from '../../../board/space-kind';
import { boxAt } from '../../../diagram/plane';
import { creditLine, drawNetwork } from './board';
import { READABLE_SPACING } from './details';
import { networkSurface } from './input';
import { networkPicture } from './picture';
import type { NetworkScene, NetworkSource } from './roads';

type NetworkView<S extends NetworkScene> = Pick<
  SpaceKind<S>,
  | 'has'
  | 'hasFewRoutes'
  | 'extent'
  | 'boxOf'
  | 'readableScale'
  | 'margin'
  | 'draw'
  | 'surface'
  | 'form'
  | 'legend'
  | 'picture'
>;

export const NETWORK_LEGEND: Legend = { entries: [], numbers: '', scale: 0 };

export function networkView<S extends NetworkScene>(source: NetworkSource<S>): NetworkView<S> {
  const networkOf = (scene: S) => source.roadsOf(scene).network;
  return {
    has: (scene, place) => typeof place === 'string' && networkOf(scene).ids.has(place),
    hasFewRoutes: false,
    extent: (scene) => networkOf(scene).extent,
    boxOf: (scene, name) => boxAt(networkOf(scene).pointOf(name), 0.2, 0.2),
    readableScale: ([moment]) => (moment ? READABLE_SPACING / networkOf(moment.run.scene).spacing : 1),
    margin: 6,
    draw: (board) => drawNetwork(source, board),
    surface: (board) => networkSurface(source, board),
    form: (board) => creditLine(source.roadsOf(board.scene), board),
    legend: () => NETWORK_LEGEND,
    picture: networkPicture(source),
  };
}
