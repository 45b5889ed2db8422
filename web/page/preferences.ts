type Name = 'language' | 'theme' | 'address';

// Blocked storage only means that a preference is not remembered; the autosave reports it.

export function recall(name: Name): string | undefined {
  try {
    return localStorage.getItem(`astar-lab:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(`astar-lab:${name}`, value);
  } catch {}
}
