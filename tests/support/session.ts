import { loadEngine } from '../../web/engine';
import { Session } from '../../web/model/session';
import { sceneFromAttributes } from '../../web/scene/attributes';

export const engine = await loadEngine();

export const sceneWith = (attributes) => sceneFromAttributes(engine, (name) => attributes[name] ?? null);

export async function settled({ workspace }) {
  while (workspace.isSearching) await new Promise((resume) => setTimeout(resume));
}

/** A session whose search has ended. */
export async function sessionOf(scene) {
  const session = new Session(engine, { title: '', ...scene }, { sceneChanged() {}, progressed() {}, finished() {} });
  session.workspace.search();
  await settled(session);
  return session;
}
