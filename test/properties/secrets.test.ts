import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECLARED, RULES, runs, steps } from './steps.ts';
import { openWorld, withFollowUps } from './world.ts';

/** Numbers that nothing else in these fights can come to. */
const TELLTALE = {
  d100: {
    skill: 283,
    evade: 271,
    endurance: 263,
    willpower: 257,
    con: 877,
    armor: '0, head 613',
    shield: 'M 419 3',
  },
  d20: { hp: '7919', ac: 83, bonus: 79 },
  thac0: { hp: '7919', ac: -83, bonus: 79, thac0: 97 },
};

/** Pairs of sheets so alike that most dice fall the same way for both. */
const TWINS = {
  d100: (n) => ({
    skill: 66 + n,
    evade: 46 + n,
    endurance: 56 + n,
    willpower: 36 + n,
    con: 60 + 5 * n,
    armor: `${1 + n}`,
    shield: `L ${2 + n} 3`,
  }),
  'd100, over 100': (n) => ({ ...TWINS.d100(n), skill: 121 + 2 * n, evade: 111 + 2 * n, endurance: 105 + n }),
  d20: (n) => ({ hp: `${60 + n}`, ac: 9 + n, bonus: 4 + n }),
  thac0: (n) => ({ ...TWINS.d20(n), thac0: 17 - n }),
};

const lifts = ({ options }) => options?.secret === false;

/** Every command that needs no option, and the sheets, as a player. */
const LOOK_AROUND = [
  ...['Orc 1', 'Boss'].flatMap((name) => [
    { command: 'combatant show', options: { name } },
    { command: 'odds', options: { target: name } },
    { command: 'odds', options: { target: 'Bran', shooter: name } },
  ]),
  ...Array.from({ length: 20 }, (_, n) => ({ command: 'log', options: { shot: n + 1 } })),
  ...DECLARED.flatMap(({ name, options }) =>
    (options.format?.choices ?? [undefined]).map((format) => ({
      command: name,
      options: format ? { format } : {},
    })),
  ),
  { command: 'encounter status', options: { private: true } },
].map((step) => ({ ...step, user: 'Ann' }));

async function fileText(file) {
  return `${file.description} ${file.name.endsWith('.png') ? '' : Buffer.from(await file.make()).toString()}`;
}

/** All that a player can read of a reply, less ids and hashes. */
async function readable(reply, byGm) {
  const open = withFollowUps(reply).filter((one) => !one.private || !byGm);
  const parts = open.map(async ({ message, data, files = [] }) => [
    message,
    data,
    await Promise.all(files.map(fileText)),
  ]);
  return JSON.stringify(await Promise.all(parts)).replace(/[0-9a-f]{12,}/g, 'id');
}

async function seenAfter(world, step) {
  const completions = step.user === 'GM' ? [] : await world.suggest(step);
  return `${await readable(await world.run(step), step.user === 'GM')} ${JSON.stringify(completions)}`;
}

const fight = (rules) =>
  steps(rules, {
    except: ['encounter gm', 'encounter delete', 'encounter start', 'roll', 'help', 'weapon list'],
  }).map((run) => run.filter((step) => !lifts(step)));

test.each(RULES)('under %s, no secret number reaches a player', async (rules) => {
  const numbers = JSON.stringify(Object.values(TELLTALE[rules])).match(/\d{2,}/g) ?? [];
  const telltale = new RegExp(
    `.{0,80}(?<![\\d.:]|\\d,)(?:${numbers.join('|')})(?!\\d|\\.\\d|%\\*).{0,40}|.{0,80}":(?:${numbers.join('|')})[,}]`,
  );
  const property = fc.asyncProperty(fc.nat(), fight(rules), async (seed, run) => {
    await using world = await openWorld(seed);
    for (const reply of await world.muster(rules, { ...TELLTALE[rules], secret: true }))
      expect(await readable(reply, true)).not.toMatch(telltale);
    for (const step of [...run, ...LOOK_AROUND])
      expect(telltale.exec(await seenAfter(world, step))?.[0]).toBeUndefined();
  });
  await fc.assert(property, runs(8));
});

const wordsOf = (text) => text.replace(/[-−+]?\d+(?:\.\d+)?/g, '#');

// Whatever follows from a secret by arithmetic differs when the secret does. So two fights with the same
// dice and different secrets must show the same numbers, for as long as they come out the same in words.
test.each(Object.keys(TWINS))('under %s, no number that a player sees depends on a secret', async (twins) => {
  const [rules] = twins.split(',');
  const property = fc.asyncProperty(fc.nat(), fight(rules), async (seed, run) => {
    await using one = await openWorld(seed);
    await using other = await openWorld(seed);
    await one.muster(rules, { ...TWINS[twins](0), secret: true });
    await other.muster(rules, { ...TWINS[twins](1), secret: true });
    for (const step of [...run, ...LOOK_AROUND]) {
      const [here, there] = [await seenAfter(one, step), await seenAfter(other, step)];
      if (wordsOf(here) !== wordsOf(there)) return;
      expect(here.split(/\\n|",/)).toEqual(there.split(/\\n|",/));
    }
  });
  await fc.assert(property, runs(8));
});
