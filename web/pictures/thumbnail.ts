import { builtInTheme, rgbOf } from '../board/tint';
import { pillPath } from '../diagram/figure';
import { NODE_RADIUS } from '../diagram/measures';
import {
  type GraphScene,
  type GridScene,
  MARKERS,
  markedAs,
  markerAt,
  placeCount,
  type Scene,
  sizeOf,
} from '../scene/scene';
import { layoutOf } from '../spaces/graph/drawing/sheet';
import { artworkOf } from '../spaces/grid/art/artwork';
import { putOn, Raster, strideFor } from '../spaces/grid/drawing/raster';

const SIDE = 256;
const MARKER_RADIUS = 4;
/** A thumbnail is drawn again with each stroke. */
const MOST_CELLS_WITH_ART = 64 * 64;

const theme = builtInTheme('light');

function graphThumbnail(scene: GraphScene): string {
  const { bounds, nodes, edges } = layoutOf(scene);
  const scale = SIDE / Math.max(bounds.width, bounds.height);
  const size = { width: Math.ceil(bounds.width * scale), height: Math.ceil(bounds.height * scale) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = `rgb(${rgbOf('floor', theme)})`;
  context.fillRect(0, 0, size.width, size.height);
  context.setTransform(scale, 0, 0, scale, -bounds.x * scale, -bounds.y * scale);
  context.strokeStyle = `rgb(${rgbOf('muted', theme)})`;
  context.lineWidth = 1.5 / scale;
  for (const { d } of edges) context.stroke(new Path2D(d));
  for (const { name, centre, halfWidth } of nodes) {
    const shape = new Path2D(pillPath(centre, halfWidth, NODE_RADIUS));
    context.fillStyle = `rgb(${rgbOf(markerAt(scene, name) ?? 'path', theme)})`;
    context.fill(shape);
    context.stroke(shape);
  }
  return canvas.toDataURL();
}

function gridThumbnail(scene: GridScene): string {
  const cells = { x: 0, y: 0, ...sizeOf(scene) };
  const fitted = SIDE / Math.max(cells.width, cells.height);
  const raster = new Raster(cells, strideFor(cells, fitted), theme);
  const artwork = placeCount(scene) <= MOST_CELLS_WITH_ART ? artworkOf(scene) : undefined;
  raster.showTiles(scene.rows, artwork);

  const zoom = Math.max(1, Math.floor(fitted));
  const [width, height] = [raster.image.width * zoom, raster.image.height * zoom];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  artwork?.draw(canvas, cells, zoom);
  context.resetTransform();
  context.imageSmoothingEnabled = false;
  context.drawImage(putOn(document.createElement('canvas'), raster), 0, 0, width, height);
  const scale = zoom / raster.stride;
  for (const marker of MARKERS) {
    context.fillStyle = `rgb(${rgbOf(marker, theme)})`;
    for (const { x, y } of markedAs(scene, marker)) {
      context.beginPath();
      context.arc((x + 0.5) * scale, (y + 0.5) * scale, Math.max(MARKER_RADIUS, 0.38 * scale), 0, 2 * Math.PI);
      context.fill();
    }
  }
  return canvas.toDataURL();
}

/** A small PNG of the map and its markers, as a data: address. */
export const thumbnailOf = (scene: Scene): string => (scene.graph ? graphThumbnail(scene) : gridThumbnail(scene));
