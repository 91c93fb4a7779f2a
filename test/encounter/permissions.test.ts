import { expect, test } from 'vitest';
import { openFight } from './fixtures.ts';

// Ann plays Bran, who is up, has fired, and owes a defense to shot 9. Ben plays Cora. Eve has not joined.
const EVERYONE = ['GM', 'Ann', 'Ben', 'Eve'];
const OWNER = ['GM', 'Ann'];
const GM = ['GM'];

const MAY = {
  '/encounter status': EVERYONE,
  '/encounter settings': EVERYONE,
  '/log': EVERYONE,
  '/weapon list': EVERYONE,
  '/map show': EVERYONE,
  '/combatant show name:Orc': EVERYONE,
  '/combatant add name:Dag': EVERYONE,
  '/hit target:Orc damage:1': EVERYONE,
  '/melee who:Bran, Orc': EVERYONE,
  '/shoot target:Orc skill:50 weapon:Sling': EVERYONE,
  '/shoot target:Orc shooter:Bran': OWNER,
  '/burst target:Orc shooter:Bran': OWNER,
  '/fullauto targets:Orc rounds:5 shooter:Bran': OWNER,
  '/react choice:none': OWNER,
  '/react choice:evade who:Bran': OWNER,
  'press Evade': OWNER,
  'press Next turn': OWNER,
  'press Reload': OWNER,
  '/reload who:Bran': OWNER,
  '/turn next': OWNER,
  '/combatant add name:Dag player:Ann': OWNER,
  '/combatant edit name:Bran skill:70': OWNER,
  '/combatant hp name:Bran change:-1 location:head': OWNER,
  '/combatant condition name:Bran add:prone': OWNER,
  '/combatant orders name:Bran defense:evade': OWNER,
  '/combatant remove name:Bran': OWNER,
  '/weapon give who:Bran weapon:Sling': OWNER,
  '/weapon take who:Bran weapon:SMG': OWNER,
  '/map place who:Bran at:D4': OWNER,
  '/combatant edit name:Orc skill:70': GM,
  '/combatant edit name:Orc player:Ann': GM,
  '/combatant edit name:Bran secret:true': GM,
  '/combatant condition name:players add:prone': GM,
  '/combatant remove name:Bran, Orc': GM,
  '/shoot target:Orc shooter:Bran roll:30': GM,
  '/react choice:evade roll:30': GM,
  '/resolve': GM,
  'press Resolve': GM,
  '/encounter settings ammo:false': GM,
  '/encounter gm user:Ann': GM,
  '/weapon define name:Zapper damage:1d6': GM,
  '/turn start': GM,
  '/turn set who:Cora': GM,
  '/turn set who:Cora initiative:20': GM,
  '/undo': GM,
  '/undo shot:9': GM,
  '/encounter end': GM,
  '/encounter delete confirm:true': GM,
};

async function tryAs(user, line) {
  const { play, attempt, store } = await openFight();
  await play('/map place who:Bran at:C4', '/turn start', '/turn set who:Bran');
  await play(
    '/shoot target:Orc shooter:Bran roll:90',
    '/shoot target:Bran shooter:Orc roll:30',
    `as ${user}`,
  );
  const before = await store.fingerprint();
  const reply = await attempt(line);
  if (reply.ok) return 'may';
  return reply.private && (await store.fingerprint()) === before ? 'may not' : 'refused untidily';
}

test.each(Object.entries(MAY))('%s is for %j', async (line, allowed) => {
  for (const user of EVERYONE)
    expect([user, await tryAs(user, line)]).toEqual([user, allowed.includes(user) ? 'may' : 'may not']);
});

test.each([
  '/combatant edit name:Bran skill:70',
  '/shoot target:Orc shooter:Bran roll:90',
  '/weapon give who:Bran weapon:Sling',
])('a GM’s %s is marked as a GM’s', async (line) => {
  const { play } = await openFight();
  expect((await play(line)).text).toMatch(/a GM/i);
});

test('the settings can let anyone enter dice, and the card says who did', async () => {
  const { play } = await openFight();
  const shot = await play('/encounter settings entered-rolls:anyone', 'as Ann', '/shoot target:Cora roll:30');
  expect(shot.text).toMatch(/entered by Ann/);
  expect((await play('as Ben', '/react choice:evade roll:45')).text).toMatch(/entered by Ben/);
});
