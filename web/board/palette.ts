/** Each colour in the light and the dark theme. A host overrides one with `--astar-<name>`. */
export const PALETTE = {
  background: ['#f7f7f4', '#14171d'],
  surface: ['#ffffff', '#1d222b'],
  text: ['#1c2230', '#f2f4f8'],
  muted: ['#535b6b', '#a9b1c0'],
  border: ['#dedfdb', '#39414f'],
  accent: ['#2455d6', '#8db8ff'],
  warning: ['#a32c00', '#ffab85'],
  floor: ['#ffffff', '#262c3a'],
  wall: ['#2b313f', '#090b10'],
  'wall-edge': ['#2b313f', '#8791a5'],
  door: ['#e9cfae', '#6b4a24'],
  water: ['#c6e3f9', '#1a4a70'],
  trap: ['#f0d3f3', '#662a52'],
  ground: ['#dfe3cd', '#3f4733'],
  'ground-far': ['#98a47a', '#62703f'],
  open: ['#c8f0d9', '#15503a'],
  'open-edge': ['#179657', '#62f0a8'],
  closed: ['#fcf0c2', '#44327a'],
  'closed-far': ['#ffb07e', '#b2426b'],
  glow: ['#ee5f72', '#ffa53d'],
  line: ['#f5b400', '#8f6bff'],
  'line-mid': ['#ff6a2b', '#ff4f9a'],
  'line-far': ['#cf1b5a', '#ffc14d'],
  current: ['#ffd257', '#7d5600'],
  'open-back': ['#e9e2fd', '#1b4660'],
  'open-back-edge': ['#6a4bd1', '#8fdcff'],
  'closed-back': ['#e3e9fb', '#1d3d55'],
  'closed-back-far': ['#b9a9f3', '#1a6f82'],
  path: ['#d6e2ff', '#1f3b7a'],
  start: ['#157f45', '#1b8449'],
  goal: ['#cf2f2f', '#d23535'],
  landmark: ['#6a3fd1', '#7a52e0'],
  'on-marker': ['#ffffff', '#ffffff'],
} as const;

export type Colour = keyof typeof PALETTE;

/** A host that sets the second of a pair, and not the first, means both. */
const FOLLOWS: Partial<Record<string, Colour>> = {
  'wall-edge': 'wall',
  'ground-far': 'ground',
  'closed-far': 'closed',
  glow: 'closed',
  line: 'closed',
  'line-mid': 'closed',
  'line-far': 'closed',
  'closed-back-far': 'closed-back',
};

/** The build evaluates this, and puts the lowered declarations in its place. */
export const PALETTE_CSS = Object.entries(PALETTE)
  .map(([name, [light, dark]]) => {
    const own = `light-dark(${light},${dark})`;
    return `--_${name}:var(--astar-${name},${FOLLOWS[name] ? `var(--astar-${FOLLOWS[name]},${own})` : own})`;
  })
  .join(';');
