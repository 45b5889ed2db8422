import { readGraphText } from '../../web/engine';
import { checkScene } from '../../web/spaces';
import { close, sessionOf } from './session';

/** From S to G. */
export function graphScene(text, options = {}) {
  return checkScene({ graph: readGraphText(text), start: 'S', goal: ['G'], options });
}

export async function runOf(scene) {
  const session = await sessionOf(scene);
  const [run] = session.searches.runs;
  close(session);
  return run;
}
