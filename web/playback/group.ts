// Figures that share one map, its markers and one clock.
import { DEFAULT_SETTINGS, type Scene } from '../scene/scene';
import type { Session } from './session';

interface Group {
  readonly sessions: Set<Session>;
  /** Whether a member has brought a map, rather than the sample. */
  hasMap: boolean;
}

const SHARED = ['rows', 'graph', 'art', 'start', 'goal', 'otherGoals', 'landmarks'] as const;
const groups = new Map<string, Group>();

function withMapOf(scene: Scene, source: Scene): Scene {
  if (SHARED.every((field) => scene[field] === source[field])) return scene;
  const { title, options, compare, floods, range, costs = DEFAULT_SETTINGS.costs } = scene;
  return { ...(source.rows ? { ...source, costs, range } : source), title, options, compare, floods };
}

/** The first map that is brought is the group's. Returns the function that leaves. */
export function joinGroup(name: string, session: Session, bringsMap: boolean): () => void {
  const group = groups.get(name) ?? { sessions: new Set(), hasMap: false };
  const { sessions } = group;
  const [elder] = sessions;
  if (elder) {
    session.playback.share(elder.playback);
    const source = bringsMap && !group.hasMap ? session.scene : elder.scene;
    for (const { history, scene } of [session, ...sessions]) {
      const next = withMapOf(scene, source);
      if (next !== scene) history.restart(next);
    }
  }
  group.hasMap ||= bringsMap;
  sessions.add(session);
  groups.set(name, group);

  const stopSharing = session.history.subscribe((scene) => {
    for (const { history } of sessions) history.edit(withMapOf(history.scene, scene), session.history.gesture);
  });
  return () => {
    stopSharing();
    session.playback.share();
    sessions.delete(session);
    if (sessions.size === 0) groups.delete(name);
  };
}
