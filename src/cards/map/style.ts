/** The picture brings its own ground, so it looks the same in every theme. Yellow is kept for strays. */
export const COLORS = {
  paper: '#161a21',
  ground: '#272e39',
  grid: '#46505f',
  fold: '#6b778a',
  ink: '#0d1014',
  text: '#f4f6f9',
  faint: '#b0bac8',
  lit: '#ffffff38',
  fire: '#ff7a6b',
  hit: '#e5322d',
  stray: '#fff01f',
  front: '#4b7a68',
  side: '#364560',
  back: '#1c1518',
  hatch: '#7d4a50',
} as const;

/** `shape` is an SVG path around the middle of a square 100 wide. */
export interface Look {
  readonly color: string;
  readonly shape: string;
}

const CIRCLE = 'M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0Z';
const SQUARE = 'M-34-33H34V33H-34Z';
const SHIELD = 'M-36-33H36V13L0 43L-36 13Z';
const HEXAGON = 'M-43 0L-22-35H22L43 0L22 35H-22Z';
const KEYSTONE = 'M-24-33H24L43 33H-43Z';
const ARCH = 'M-34 34V-3a34 34 0 0 1 68 0V34Z';

// Five shapes and six colors run through thirty pairs before one repeats.
const SHAPES = [CIRCLE, SQUARE, SHIELD, HEXAGON, KEYSTONE];
const TEAM_COLORS = ['#7cc7f5', '#f2a03d', '#5fd3a5', '#eb9cc8', '#b5a6ff', '#c5d68a'];
const NEUTRAL = { color: '#cfd3d9', shape: ARCH };

export function lookOf(teams: readonly string[], team: string): Look {
  const index = teams.filter((name) => name !== 'bystanders').indexOf(team);
  const color = TEAM_COLORS[index % TEAM_COLORS.length];
  const shape = SHAPES[index % SHAPES.length];
  return color && shape ? { color, shape } : NEUTRAL;
}
