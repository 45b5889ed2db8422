import type { Run } from '../model/run';
import type { Page } from './context';

const POLL_MS = 100;

/** The sandbox's runs once they are complete. Until then it gives nothing, and has the page drawn again. */
export function searchedRuns(page: Page): Run[] | undefined {
  const { workspace } = page.session;
  workspace.search();
  if (!workspace.isSearching) return workspace.runs;
  setTimeout(() => page.update(), POLL_MS);
  return undefined;
}
