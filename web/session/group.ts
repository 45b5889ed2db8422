// Figures that share one map, its markers and one clock.
import type { Scene } from '../scene/scene';
import { drawingOf, type KindOf, ownSettingsOf } from '../scene/space-model';
import type { Session } from './session';

interface Group {
  readonly sessions: Set<Session>;
  /** Whether a member has brought a map, rather than the sample. */
  hasMap: boolean;
}

const groups = new Map<string, Group>();

/** The source's drawing, under the scene's own settings. */
function withMapOf(scene: Scene, source: Scene, kindOf: KindOf): Scene {
  const kind = kindOf(source);
  const [own, shared] = [drawingOf(kindOf(scene), scene), drawingOf(kind, source)];
  if (Object.keys({ ...own, ...shared }).every((field) => own[field] === shared[field])) return scene;

  const { title, options, compare, floods } = scene;
  return { ...source, ...ownSettingsOf(kind, scene), title, options, compare, floods };
}

/** The first map that is brought is the group's. Returns the function that leaves. */
export function joinGroup(name: string, session: Session, bringsMap: boolean): () => void {
  const group = groups.get(name) ?? { sessions: new Set(), hasMap: false };
  const { sessions } = group;
  const { kindOf } = session.spaces;
  const [elder] = sessions;
  if (elder) {
    session.playback.share(elder.playback);
    const source = bringsMap && !group.hasMap ? session.scene : elder.scene;
    for (const { history, scene } of [session, ...sessions]) {
      const next = withMapOf(scene, source, kindOf);
      if (next !== scene) history.restart(next);
    }
  }
  group.hasMap ||= bringsMap;
  sessions.add(session);
  groups.set(name, group);

  const stopSharing = session.history.subscribe((scene) => {
    for (const { history } of sessions) history.edit(withMapOf(history.scene, scene, kindOf), session.history.gesture);
  });
  return () => {
    stopSharing();
    session.playback.share();
    sessions.delete(session);
    if (sessions.size === 0) groups.delete(name);
  };
}
