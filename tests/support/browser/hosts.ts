// Stand-ins for the places where a widget is pasted.

/** A blog with a CSS reset, a sticky header, a dark scheme and a narrow column. */
export const blog = (content) => `<style>
  *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid }
  iframe, svg, canvas { display: block; max-width: 100% }
  body { color: #ddd; background: #15151a; font: 17px / 1.7 Georgia, serif }
  header { position: sticky; top: 0; z-index: 1; height: 60px; background: #000 }
  article { width: 320px; margin: auto; padding-bottom: 2000px }
</style><header>A blog</header><article>${content}<p id="after">The post goes on.</p></article>`;

/** CodePen's preview page round the fields of a prefilled pen. */
export const pen = ({ html, css = '', js = '' }) =>
  `<html lang="en"><head><meta charset="utf-8"><style>${css}</style></head><body>${html}<script>${js}</script></body></html>`;

export const frame = (address, width, height) =>
  `<iframe src="${address}" width="${width}" height="${height}" frameborder="0" scrolling="no"></iframe>`;

/** In the widget's own document: what of it lies outside the window, or is too small to use. */
export function faultsInFrame() {
  const root = document.querySelector('astar-lab').shadowRoot;
  const parts = [...root.querySelectorAll('.frame, [part~=start-button], .track')];
  const faults = parts.filter((part) => {
    const { top, left, bottom, right, height } = part.getBoundingClientRect();
    const isOnTop = part.contains(root.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || height < 24 || !isOnTop;
  });
  const fills = root.querySelector('.lab').offsetHeight === innerHeight;
  return [...faults.map(({ className }) => className), ...(fills && parts.length > 2 ? [] : ['not filled'])];
}
