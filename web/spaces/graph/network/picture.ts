// A network as SVG that needs no style sheet, and as a thumbnail.
import type { Snapshot } from '../../../board/snapshot';
import type { SpacePicture } from '../../../board/space-kind';
import type { Theme } from '../../../board/tint';
import type { Box } from '../../../board/viewport';
import type { Piece } from '../../../diagram/figure';
import { markerPiece } from '../../../diagram/markers';
import { moved, tag } from '../../../diagram/markup';
import { cardTag, colourOf, createCanvas, figureAsSvg, labelsAsSvg, paintMark } from '../../../diagram/painting';
import { boxAt, middleOfBox } from '../../../diagram/plane';
import { MESSAGES } from '../../../messages/languages';
import { memo } from '../../../scene/memo';
import { MARKERS, markedAs } from '../../../scene/scene';
import { detailsOf } from './details';
import { frontierIn, riverMarks, scaled, searchMarks } from './figure';
import { type Layer, searchLayer, streetLayer, strokesOf } from './layers';
import type { Network } from './network';
import { type NetworkScene, type NetworkSource, pathThrough, type Roads } from './roads';
import { paintStrokes, type Sight } from './sheet';

/** A picture is no narrower than this, which leaves room for the credit. */
const LEAST_RATIO = 1.3;
const CREDIT_TYPE = 10;

function layerPiece(network: Network, layer: Layer, sight: Sight): Piece {
  const { strokes } = strokesOf(network, layer, sight);
  const marks = strokes
    .sort((a, b) => Number(b.isHalo ?? false) - Number(a.isHalo ?? false))
    .map(({ lines, tint, width }) => ({
      d: lines.map((line) => pathThrough(network.line(line).points, sight.scale)).join(''),
      stroke: tint,
      width,
    }));
  return { marks, labels: [] };
}

const markerPieces = (scene: NetworkScene, network: Network, scale: number, radius: number): Piece[] =>
  MARKERS.flatMap((marker) =>
    markedAs(scene, marker).map((name) => markerPiece(marker, scaled(network.pointOf(name), scale), radius)),
  );

function painterOf<S extends NetworkScene>(source: NetworkSource<S>, area: Box, theme: Theme, id: string) {
  const asSvg = (...edges: Piece[]): string => figureAsSvg({ edges, nodes: [] }, theme);
  /** The same in every frame. */
  let streets: string | undefined;
  return (snapshot: Snapshot<S>): string => {
    const { scene, scale, w } = snapshot;
    const roads = source.roadsOf(scene);
    const { network } = roads;
    const sight = { area, scale };
    const card = { x: 0, y: 0, width: area.width * scale, height: area.height * scale };
    const open = frontierIn(roads, snapshot, area);
    streets ??= asSvg(
      { marks: riverMarks(network, scale), labels: [] },
      layerPiece(network, streetLayer(roads, snapshot), sight),
    );
    const drawing = [
      streets,
      asSvg(layerPiece(network, searchLayer(roads, snapshot), sight)),
      asSvg({ marks: searchMarks(roads, snapshot, open), labels: [] }, detailsOf(roads, snapshot, sight, open)),
      asSvg(...markerPieces(scene, network, scale, 10)),
    ].join('');
    const text = roads.credit?.(w.m).text;
    const credit = {
      at: { x: 8, y: card.height - CREDIT_TYPE },
      size: CREDIT_TYPE,
      tint: 'muted',
      isFlush: true,
    } as const;
    return [
      cardTag(card, theme),
      tag('clipPath', { id }, tag('rect', { ...card, rx: 10 })),
      tag('g', { 'clip-path': `url(#${id})` }, moved(-area.x * scale, -area.y * scale, drawing)),
      text ? labelsAsSvg({ marks: [], labels: [{ ...credit, text }] }, theme) : '',
    ].join('');
  };
}

/** Every edit of a map makes its thumbnail anew, and only the markers differ. */
const backdropsOf = memo((_: Network) => new Map<string, HTMLCanvasElement>());

function backdrop(roads: Roads, scale: number, theme: Theme): HTMLCanvasElement {
  const { network } = roads;
  const { width, height } = network.extent;
  const context = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const { canvas } = context;
  context.fillStyle = colourOf('floor', theme);
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const mark of riverMarks(network, scale)) paintMark(context, mark, theme);
  const { strokes } = strokesOf(network, streetLayer(roads), { area: { x: 0, y: 0, width, height }, scale });
  paintStrokes(context, network, strokes, scale, theme);
  context.fillStyle = colourOf('muted', theme);
  context.fillText(roads.credit?.(MESSAGES.en).text ?? '', 2, canvas.height - 3, canvas.width - 4);
  return canvas;
}

function thumbnail(roads: Roads, scene: NetworkScene, side: number, theme: Theme): HTMLCanvasElement {
  const { network } = roads;
  const scale = side / Math.max(network.extent.width, network.extent.height);
  const [backdrops, key] = [backdropsOf(network), `${side} ${theme('floor')}`];
  const behind = backdrops.get(key) ?? backdrop(roads, scale, theme);
  backdrops.set(key, behind);
  const context = createCanvas(behind.width, behind.height);
  context.drawImage(behind, 0, 0);
  for (const { marks } of markerPieces(scene, network, scale, 7))
    for (const mark of marks) paintMark(context, mark, theme);
  return context.canvas;
}

export const networkPicture = <S extends NetworkScene>(source: NetworkSource<S>): SpacePicture<S> => ({
  frame(scene, inView) {
    const box = inView ?? { x: 0, y: 0, ...source.roadsOf(scene).network.extent };
    return boxAt(middleOfBox(box), Math.max(box.width, LEAST_RATIO * box.height), box.height);
  },
  scale: (_, fitted) => fitted,
  painter: (area, theme, id) => ({ paint: painterOf(source, area, theme, id) }),
  thumbnail: (scene, side, theme) => thumbnail(source.roadsOf(scene), scene, side, theme),
});
