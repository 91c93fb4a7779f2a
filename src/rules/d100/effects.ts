import type { Condition } from '../conditions.ts';
import { hasten } from '../magazine.ts';
import type { Who } from '../sheet.ts';
import { isFirearm, type Trait } from '../weapon.ts';
import type { Aftermath, Threat } from './aftermath.ts';
import type { Verdict } from './defense.ts';
import { halve, type Hit, type Round } from './round.ts';
import { checkOf, drawVictim, type Gun, type Shot } from './shot.ts';

/** Whose pick an effect is. A fumble's is the intended target's. */
export type Side = 'shooter' | 'defender' | 'fumble';

/** The attack roll that effects are picked for. */
export interface Opening {
  readonly shooter: Who;
  readonly gun: Gun;
  readonly shot: Shot & { readonly verdict: Verdict };
}

/** The same once the round has landed. */
export interface Landing extends Opening {
  readonly aftermath: Aftermath;
  readonly round: Round;
  /** Null if nothing struck. */
  readonly hit: Hit | null;
  /** What was named in brackets: a location, a bystander, the table's own effect. */
  readonly detail: string;
}

interface Need {
  readonly text: string;
  readonly met: (opening: Opening) => boolean;
}

export interface Effect {
  readonly name: string;
  readonly sides: readonly Side[];
  /** For menus, so at most 100 characters. */
  readonly does: string;
  readonly needs: readonly Need[];
  readonly stacks?: true;
  readonly names?: 'location' | 'bystander' | 'anything';
  /** Legal, but not worth a place in a menu. */
  readonly idle?: (opening: Opening) => boolean;
  /** Changes the first round before it lands. */
  readonly before?: (round: Round, detail: string) => Round;
  /** Follows it. Returns a further hit, if it makes one. */
  readonly after?: (landing: Landing) => Hit | void;
  /** The evader does not end prone. */
  readonly staysUp?: true;
}

const either = (a: Need, b: Need): Need => ({
  text: `${a.text} or ${b.text}`,
  met: (it) => a.met(it) || b.met(it),
});
const trait = (name: Trait): Need => ({
  text: `the ${name} trait`,
  met: ({ gun }) => gun.weapon.traits.includes(name),
});
const critical: Need = { text: 'a critical', met: ({ shot }) => shot.verdict.critical };
const firearm: Need = { text: 'a firearm', met: ({ gun }) => isFirearm(gun.weapon) };
const bystander: Need = { text: 'a bystander', met: ({ shot }) => shot.bystanders.length > 0 };
const aimable = either({ text: 'close range', met: ({ shot }) => shot.band === 'close' }, critical);

function threaten({ aftermath, shot }: Landing, skill: Threat['skill'], condition: Condition): void {
  if (shot.victim) aftermath.resist(shot.victim, { skill, against: checkOf(shot), conditions: [condition] });
}

/** With no damage dice it is the table that knows whether they were wounded, so the roll is still called for. */
const ifWounded =
  (condition: (hit: Hit) => Condition) =>
  (landing: Landing): void => {
    if (landing.hit && landing.hit.damage !== 0) threaten(landing, 'endurance', condition(landing.hit));
  };

export const JAM: Effect = {
  name: 'Weapon Malfunction',
  sides: ['fumble'],
  does: 'The gun jams, and has to be cleared before it fires again',
  needs: [],
  after({ aftermath, shooter, gun }) {
    aftermath.handle(shooter, gun.held, (held) => ({ ...held, jammed: true }));
    aftermath.say(`${shooter.name}’s ${gun.name || 'gun'} is jammed`);
  },
};

export const EFFECTS: readonly Effect[] = [
  {
    name: 'Maximize Damage',
    sides: ['shooter'],
    does: 'Turns one of the weapon’s dice to its top face, biggest die first',
    needs: [critical],
    stacks: true,
    before: (round) => ({ ...round, maximized: (round.maximized ?? 0) + 1 }),
  },
  {
    name: 'Bypass Armor',
    sides: ['shooter'],
    does: 'Armor counts for nothing; shield and cover still do',
    needs: [critical],
    before: (round) => ({ ...round, bypassArmor: true }),
  },
  {
    name: 'Circumvent Parry',
    sides: ['shooter'],
    does: 'The round slips past a successful parry',
    needs: [critical],
    idle: ({ shot }) => !shot.verdict.parried,
    before: (round) => ({ ...round, parry: undefined }),
  },
  {
    name: 'Impale',
    sides: ['shooter'],
    does: 'Rolls the weapon’s dice twice and keeps the higher',
    needs: [trait('impale')],
    before: (round) => ({ ...round, impale: true }),
  },
  {
    name: 'Sunder',
    sides: ['shooter'],
    does: 'What gets past the armor first destroys it, point for point, then wounds',
    needs: [trait('sunder')],
    before: (round) => ({ ...round, sunder: true }),
  },
  {
    name: 'Bleed',
    sides: ['shooter'],
    does: 'If wounded, they resist with Endurance or bleed',
    needs: [
      either(trait('bleed'), {
        text: 'a firearm’s critical',
        met: (it) => firearm.met(it) && critical.met(it),
      }),
    ],
    after: ifWounded(() => ({ name: 'bleeding' })),
  },
  {
    name: 'Stun Location',
    sides: ['shooter'],
    does: 'If wounded, they resist with Endurance or lose the location for a turn per point',
    needs: [trait('stun')],
    after: ifWounded(({ location, damage }) => ({ name: 'stunned', location, turns: damage ?? undefined })),
  },
  {
    name: 'Entangle',
    sides: ['shooter'],
    does: 'The location struck is entangled',
    needs: [trait('entangle')],
    after({ aftermath, hit }) {
      if (!hit) return;
      aftermath.afflict(hit.victim, { name: 'entangled', location: hit.location });
      aftermath.say(`${hit.victim.name}’s ${hit.location.toLowerCase()} is entangled`);
    },
  },
  {
    name: 'Drop Foe',
    sides: ['shooter'],
    does: 'If wounded, they resist with Endurance or are out',
    needs: [firearm],
    after: ifWounded(() => ({ name: 'out' })),
  },
  {
    name: 'Pin Down',
    sides: ['shooter'],
    does: 'They resist with Willpower or are pinned',
    needs: [firearm],
    after: (landing) => threaten(landing, 'willpower', { name: 'pinned' }),
  },
  {
    name: 'Overpenetration',
    sides: ['shooter'],
    does: 'If it gets through armor, it goes on into a random bystander at half strength',
    needs: [firearm, critical, bystander],
    after({ aftermath, shot, hit, gun }) {
      if (!hit?.damage) return undefined;
      const { victim, victimRoll } = drawVictim(shot, aftermath.dice);
      const die = victimRoll === null ? '' : ` (d${shot.bystanders.length}: ${victimRoll})`;
      aftermath.say(
        `The round passes through ${hit.victim.name} into ${victim.name}${die}, at half strength`,
      );
      const weapon = { ...gun.weapon, damage: String(halve(hit.beforeArmor)) };
      return aftermath.strike(victim, { weapon, direct: true }, checkOf(shot));
    },
  },
  {
    name: 'Rapid Reload',
    sides: ['shooter'],
    does: 'Saves a turn of the next reload',
    needs: [{ text: 'a weapon that is reloaded', met: ({ gun }) => gun.weapon.load !== undefined }],
    stacks: true,
    after: ({ aftermath, shooter, gun }) => aftermath.handle(shooter, gun.held, hasten),
  },
  {
    name: 'Duck Back',
    sides: ['shooter'],
    does: 'The shooter ducks back into cover at once',
    needs: [firearm],
    after: ({ aftermath, shooter }) => aftermath.say(`${shooter.name} ducks back into cover`),
  },
  {
    name: 'Choose Location',
    sides: ['shooter'],
    does: 'Strikes the named location',
    needs: [aimable],
    names: 'location',
    before: (round, at) => ({ ...round, at }),
  },
  {
    name: 'Marksman',
    sides: ['shooter'],
    does: 'Shifts the rolled location by one, toward the named one',
    needs: [],
    names: 'location',
    idle: aimable.met,
    before: (round, toward) => ({ ...round, toward }),
  },
  {
    name: 'Arise',
    sides: ['defender'],
    does: 'Ends the evade standing, not prone',
    needs: [{ text: 'a won Evade', met: ({ shot }) => shot.verdict.result === 'evaded' }],
    staysUp: true,
  },
  {
    name: 'Enhance Parry',
    sides: ['defender'],
    does: 'The parry stops all damage, whatever the Force',
    needs: [
      {
        text: 'a critical parry',
        met: ({ shot: { verdict } }) => verdict.parried && verdict.contest?.defense === 'critical',
      },
    ],
    before: (round) => ({ ...round, parry: 'all' }),
  },
  {
    name: 'Other',
    sides: ['shooter', 'defender'],
    does: 'An effect that your table rules on itself',
    needs: [],
    stacks: true,
    names: 'anything',
  },
  JAM,
  {
    name: 'Accidental Injury',
    sides: ['fumble'],
    does: 'One round strikes the shooter, at a rolled location',
    needs: [],
    after: ({ aftermath, shooter, gun }) =>
      aftermath.strike(shooter, { weapon: gun.weapon, direct: true }, null),
  },
  {
    name: 'Select Target',
    sides: ['fumble'],
    does: 'One round strikes the named bystander, who cannot defend',
    needs: [bystander],
    names: 'bystander',
    after({ aftermath, shot, round, detail }) {
      const victim = shot.bystanders.find(({ name }) => name === detail);
      return victim && aftermath.strike(victim, { ...round, cover: null }, null);
    },
  },
];
