import { mapPicture, type MapScene, type Token } from '../src/cards/map/picture.ts';
import { COMPASS } from '../src/rules/grid.ts';
import { place } from '../test/support/discord/server.ts';
import { fight } from './support/fight.ts';
import { figure, inTurns, printTable } from './support/figures.ts';
import { launch, scratchFolder } from './support/subject.ts';

const HEALTH = ['unhurt', 'wounded', 'badly wounded', 'out'] as const;

function battle(size: number, across: number): MapScene {
  const tokens = Array.from({ length: size }, (_, index): Token => ({
    id: `${index}`,
    name: `${index % 2 ? 'Orc' : 'Guard'} ${index + 1}`,
    team: index % 2 ? 'foes' : 'party',
    health: HEALTH[index % 4] ?? 'unknown',
    place: {
      column: (index * 7) % across,
      row: (index * 5) % (across - 1),
      span: 1,
      facing: COMPASS[index % 8] ?? null,
    },
  }));
  return { tokens, teams: ['party', 'foes'], squareMm: 1500, up: '0' };
}

/** Main-thread time is all the time that the event loop was not idle. */
async function draw(scene: MapScene) {
  const before = performance.eventLoopUtilization();
  await mapPicture(scene, false).make();
  const { active, idle, utilization } = performance.eventLoopUtilization(before);
  return { total: active + idle, active, utilization };
}

/** The second reading shows that the first could have found it. */
async function checkCanvasWaits(): Promise<void> {
  using folder = scratchFolder();
  await using bot = await launch('checkout', folder.path);
  const channel = place();
  await bot.flood([channel], [...fight(12, 20), ['map place', { who: 'Orc 1', at: 'A1' }]]);
  if (await bot.read('canvas')) throw new Error('The canvas library was loaded before any map was drawn');
  await bot.send(['map show'], channel).replyWithFile();
  if (!(await bot.read('canvas'))) throw new Error('The probe cannot see the canvas library');
  console.log('\nThe bot loaded the canvas library with its first map, and not before.');
}

export async function benchMap(): Promise<void> {
  // The event loop keeps no accounts until it has turned once.
  await new Promise(setImmediate);
  const results = await inTurns(
    {
      '20 tokens': () => draw(battle(20, 12)),
      '200 tokens on 100 × 100 squares': () => draw(battle(200, 100)),
    },
    { rounds: 15 },
  );
  printTable(
    'A map, in ms. Goal: under 0.2 of it on the main thread',
    ['', 'Drawing', 'Main thread', 'Share'],
    Object.entries(results).map(([name, { total, active, utilization }]) => [
      name,
      figure(total, 1),
      figure(active, 2),
      figure(utilization, 3),
    ]),
  );
  await checkCanvasWaits();
}
