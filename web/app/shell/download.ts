const REVOKE_AFTER_MS = 60_000;

export function download(title: string, extension: string, content: BlobPart): void {
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'astar-lab';
  const type = content instanceof Blob ? content.type : 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
