import { mapPicture, type MapScene, type Token } from '../src/cards/map/picture.ts';
import { COMPASS } from '../src/rules/grid.ts';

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

/** Means for one map. Main-thread time is all the time that the event loop was not idle. */
async function measure(scene: MapScene, maps: number): Promise<string> {
  const before = performance.eventLoopUtilization();
  for (let map = 0; map < maps; map++) await mapPicture(scene, false).make();
  const { active, idle, utilization } = performance.eventLoopUtilization(before);
  const each = (total: number): string => `${(total / maps).toFixed(2)} ms`;
  return `drawing ${each(active + idle)}, main thread ${each(active)}, ratio ${utilization.toFixed(3)}`;
}

export async function benchMap(): Promise<void> {
  // The event loop keeps no accounts until it has turned once.
  await new Promise(setImmediate);
  console.log(`First map, with loading: ${await measure(battle(20, 12), 1)}`);
  console.log(`Map of 20 tokens: ${await measure(battle(20, 12), 50)}`);
  console.log(`Map of 200 tokens on 100 × 100 squares: ${await measure(battle(200, 100), 5)}`);
}
