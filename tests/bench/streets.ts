// A street map of 50,000 junctions: opening it, and moving on it.
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cityOf, geoJsonOf, graphmlOf, osmOf } from '../support/inputs/streets';
import { measure, panThrough, playThrough } from './motion';
import { withPages } from './pages';
import { figure, printHead, printRow } from './report';

const FORMATS = { 'OpenStreetMap XML': osmOf, GeoJSON: geoJsonOf, GraphML: graphmlOf };

/** The seconds from choosing the file until every street has been drawn, or it has been refused. */
async function open(lab, text) {
  const path = join(tmpdir(), 'astar-lab-streets');
  writeFileSync(path, text);
  await lab.file('Open');
  const timing = lab.element.evaluate(async ({ shadowRoot }) => {
    await new Promise((resume) => addEventListener('change', resume, { capture: true }));
    const began = performance.now();
    const isDrawn = () => shadowRoot.querySelector('.network canvas') && !shadowRoot.querySelector('[data-drawing]');
    while (!isDrawn() && !document.querySelector('dialog .warning')) await new Promise(requestAnimationFrame);
    return (performance.now() - began) / 1000;
  });
  await lab.page.getByLabel('Choose files').setInputFiles(path);
  return timing;
}

/** The milliseconds between frames, while the goal is dragged towards the start. */
async function dragGoal(element) {
  const frame = element.shadowRoot.querySelector('.frame');
  const { x, y } = frame.querySelector('[data-marker=goal]').getBoundingClientRect();
  frame.setPointerCapture = () => {};
  const send = (type, i) =>
    frame.dispatchEvent(new PointerEvent(type, { clientX: x + 13 - 3 * i, clientY: y + 13 + i, isPrimary: true }));
  const times = [];
  send('pointerdown', 0);
  for (let i = 1; i <= 90; i++) {
    send('pointermove', i);
    times.push(await new Promise(requestAnimationFrame));
  }
  send('pointerup', 90);
  return times.slice(1).map((time, i) => time - times[i]);
}

export function streets() {
  const [city, tooLarge] = [cityOf(280, 180), cityOf(380, 270)];
  const opening =
    ([name, write]) =>
    async (lab) => {
      const text = write(city);
      printRow([name, figure(text.length / 1e6), figure(await open(lab, text))]);
    };
  const shown =
    (attributes, zooms = 0) =>
    async (lab) => {
      await open(lab, geoJsonOf(city));
      await lab.set(attributes);
      for (let i = 0; i < zooms; i++) await lab.press('Zoom in');
      await lab.get('steps');
      // The saving of a large map follows a moment later, and is not what is being measured.
      await lab.page.waitForTimeout(2500);
    };
  return withPages([
    () => printHead('Opening 50,000 junctions', ['Format', 'MB', 'Seconds']),
    ...Object.entries(FORMATS).map(opening),
    async (lab) => printRow(['Refusing 102,000, as XML', '', figure(await open(lab, osmOf(tooLarge)))]),
    () => printHead('On 50,000 junctions', ['Doing', 'Frames a second', 'Late frames', 'Longest (ms)']),
    measure('Playing A*', shown({}), playThrough, 1),
    measure('Playing Dijkstra', shown({ algorithm: 'dijkstra' }), playThrough, 1),
    measure('Playing both', shown({ compare: 'dijkstra' }), playThrough, 1),
    measure('Panning, zoomed 2 times', shown({ algorithm: 'dijkstra', step: 'end' }, 1), panThrough, 1),
    measure('Panning, zoomed 16 times', shown({ algorithm: 'dijkstra', step: 'end' }, 4), panThrough, 1),
    measure('Dragging the goal', shown({ step: 'end' }), dragGoal, 1),
  ]);
}
