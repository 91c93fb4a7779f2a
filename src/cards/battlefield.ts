import type { Attachment } from '../chat/reply.ts';
import type { AttackView } from '../encounter/secrets.ts';
import { everyone, teamsOf, type Encounter } from '../encounter/state.ts';
import { lands } from '../rules/d20/shot.ts';
import { metersBetween } from '../rules/grid.ts';
import { healthOf } from '../rules/health.ts';
import type { Who } from '../rules/sheet.ts';
import { mapPicture, type MapScene } from './map/picture.ts';

/** Health is drawn as it is told, in four words, so the picture holds no secrets. */
export function mapScene({ state, charter }: Encounter): MapScene {
  const tokens = everyone(state).flatMap((sheet) => {
    const { id, name, team, place } = sheet;
    return place ? [{ id, name, team, place, health: healthOf(sheet, charter.rules) }] : [];
  });
  // The usual teams keep their colors from one fight to the next.
  const teams = [...new Set(['players', 'enemies', ...teamsOf(state)])];
  return { tokens, teams, squareMm: state.settings.squareMm, up: state.turn?.up };
}

function exposures(
  view: AttackView,
): { target: Who; meters: number | null; bystanders: readonly Who[]; struck: Who[] }[] {
  if (view.rules === 'd100') {
    return view.shots.map((shot) => ({
      ...shot,
      struck: shot.victim && shot.verdict.result === 'struck' ? [shot.victim] : [],
    }));
  }

  return [{ ...view, struck: lands(view.shot) ? [view.shot.victim] : [] }];
}

/** The line of fire, if the shooter and a target are on the map. */
export function firePicture(encounter: Encounter, view: AttackView): Attachment | undefined {
  const { combatants, settings } = encounter.state;
  const from = combatants[view.shooter.id]?.place;
  if (!from) return undefined;
  const shots = exposures(view);
  const lines = shots.flatMap(({ target, meters }) => {
    const to = combatants[target.id]?.place;
    return to
      ? [
          [
            target.id,
            { target: target.id, meters: meters ?? metersBetween(from, to, settings.squareMm) },
          ] as const,
        ]
      : [];
  });
  if (lines.length === 0) return undefined;
  const ids = (people: readonly Who[]): string[] => [...new Set(people.map(({ id }) => id))];
  const fire = {
    shooter: view.shooter.id,
    lines: [...new Map(lines).values()],
    atRisk: ids(shots.flatMap(({ bystanders }) => bystanders)),
    struck: ids(shots.flatMap(({ struck }) => struck)),
  };
  return mapPicture({ ...mapScene(encounter), fire }, true);
}
