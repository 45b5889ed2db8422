// Playback on the first map, on a processor as slow as a cheap phone's, a post of many figures, and art.
import { pngOf } from '../support/inputs/art';
import { withPages } from './pages';
import { figure, printHead, printRow } from './report';

const THROTTLING = 4;
/** A frame and a half at 60 a second. */
const LATE_MS = 25;

/** The milliseconds between frames, until the path has been drawn. */
export async function playThrough(element) {
  const times = [];
  let end = Infinity;
  element.addEventListener('astar-finish', () => {
    end = performance.now() + 900;
  });
  element.play();
  while (performance.now() < end) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, i) => time - times[i]);
}

export const measure =
  (label, prepare, move = playThrough, rate = THROTTLING) =>
  async (lab) => {
    await prepare(lab);
    const cdp = await lab.page.context().newCDPSession(lab.page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate });
    const gaps = await lab.element.evaluate(move);
    const total = gaps.reduce((sum, gap) => sum + gap);
    printRow([
      label,
      figure((1000 * gaps.length) / total),
      `${gaps.filter((gap) => gap > LATE_MS).length} of ${gaps.length}`,
      figure(Math.max(...gaps)),
    ]);
  };

/** The same, while a post scrolls by at 1,200 pixels a second. */
async function scrollThrough() {
  const times = [await new Promise(requestAnimationFrame)];
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    scrollTo(0, 1.2 * (times.at(-1) - times[0]));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, i) => time - times[i]);
}

const postOfFigures = (more) => (lab) =>
  lab.embed(
    `<main style="width:700px">${`<p style="height:200px"></p><astar-lab group="post" controls="slider" labels="none" ${more}></astar-lab>`.repeat(30)}</main>`,
  );

/** Two layers from a sheet of 16-pixel frames, on scattered walls. */
async function largeMapWithArt(lab) {
  await lab.generate('Scattered walls', 256, 256);
  const image = `data:image/png;base64,${pngOf(64, 64, (x, y) => [4 * x, 4 * y, (x * y) % 256]).toString('base64')}`;
  await lab.element.evaluate((element, image) => {
    const { scene } = element;
    const sprites = [0, 1, 2, 3].map((i) => ({ sheet: 0, frame: [i / 4, 0, (i + 1) / 4, 0.25] }));
    const ground = scene.rows.map((row, y) => row.replace(/./g, (_, x) => (x * y) % 3));
    const layers = [ground, scene.rows.map((row) => row.replace(/[^#]/g, '-').replaceAll('#', '3'))];
    const art = {
      sheets: [{ name: 'a.png', image }],
      sprites,
      layers: layers.map((rows) => ({ rows })),
      depicts: scene.rows,
    };
    element.scene = { ...scene, art };
  }, image);
  await lab.element.locator('canvas.art').first().waitFor();
  await lab.get('steps');
}

const zoomed = (times) => async (lab) => {
  await largeMapWithArt(lab);
  for (let i = 0; i < times; i++) await lab.press('Zoom in');
};

/** The same, while the map is panned to and fro at 600 pixels a second. */
export async function panThrough(element) {
  const frame = element.shadowRoot.querySelector('.frame');
  const times = [];
  for (let i = 0; i < 240; i++) {
    const deltaY = i % 120 < 60 ? 10 : -10;
    frame.dispatchEvent(new WheelEvent('wheel', { deltaX: deltaY / 2, deltaY, shiftKey: true }));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, i) => time - times[i]);
}

export function motion() {
  return withPages([
    () =>
      printHead(`The first map, with the CPU throttled ${THROTTLING} times`, [
        'Playing',
        'Frames a second',
        'Late frames',
        'Longest (ms)',
      ]),
    measure('As it opens', () => {}),
    measure('With Explain open', (lab) => lab.explain()),
    () => printHead('Thirty linked figures', ['Scrolling', 'Frames a second', 'Late frames', 'Longest (ms)']),
    measure('At their results', postOfFigures('step="end"'), scrollThrough, 1),
    measure('While they loop', postOfFigures('autoplay loop'), scrollThrough, 1),
    () => printHead('256 × 256 with two layers of art', ['Doing', 'Frames a second', 'Late frames', 'Longest (ms)']),
    measure('Playing', largeMapWithArt, playThrough, 1),
    measure('Panning, zoomed 4 times', zoomed(2), panThrough, 1),
    measure('Panning, zoomed 16 times', zoomed(4), panThrough, 1),
  ]);
}
