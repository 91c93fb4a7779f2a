import { decodePress } from '../../src/chat/press.ts';
import { openGame } from '../support/game.ts';

/** CON 11 and SIZ 13. */
export const UNHURT = {
  'Right Leg': 5,
  'Left Leg': 5,
  Abdomen: 6,
  Chest: 7,
  'Right Arm': 4,
  'Left Arm': 4,
  Head: 5,
};

/** With these an attack hits, and takes 3 off the chest unless it is defended. */
export const CHEST_SHOT = 'roll:30 damage:3 effects:choose location (chest)';

export const rowsOf = (reply) => (reply.message.components ?? []).flatMap((row) => row.components);
export const labelsOf = (reply) => rowsOf(reply).flatMap(({ label }) => label ?? []);
export const itemsOf = (reply) =>
  rowsOf(reply).flatMap(({ options = [] }) => options.map(({ label }) => label));
export const pingsOf = (reply) => (reply.message.allowed_mentions.users ?? []).toSorted();

/** What pressing the reply's button sends. */
export const pressOf = (reply, label: RegExp) =>
  decodePress(rowsOf(reply).find((control) => label.test(control.label)).custom_id);

let sent = 0;

/** A request as Discord would send it, for what the terminal cannot say. */
export const requestBy = (name: string, action): any => ({
  id: `request-${++sent}`,
  user: { id: name.toLowerCase(), name },
  managesServer: false,
  channelId: 'table',
  guildId: null,
  now: Date.UTC(2030, 0, 1),
  options: {},
  ...action,
});

export async function openWith(lines: string[], settings = {}) {
  const game = await openGame(settings);
  await game.play(...lines);
  const status = async () => (await game.play('/encounter status private:true')).data;
  return {
    ...game,
    status,
    names: async () => (await status()).combatants.map(({ name }) => name),
    loaded: async (name) => (await game.combatant(name)).weapons[0].loaded,
    chest: async (name) => (await game.combatant(name)).hp.Chest,
    send: (name, action): Promise<any> => game.dispatcher.run(requestBy(name, action)),
    suggest: (name, command, option, typed = '', others = {}) =>
      game.dispatcher.suggest(requestBy(name, { command, options: { ...others, [option]: typed } }), option),
  };
}

/** Ann's Bran and Ben's Cora against the GM's Orc, with the GM speaking. */
export const openFight = (settings = {}) =>
  openWith(
    [
      '/encounter start',
      '/combatant add name:Bran player:Ann skill:65 evade:50 weapon:SMG',
      '/combatant add name:Cora player:Ben skill:65 evade:50 weapon:Long Bow shield:Kite',
      '/combatant add name:Orc skill:65 evade:50 weapon:Javelin',
    ],
    settings,
  );

export const openD20Fight = () =>
  openWith([
    '/encounter start rules:d20',
    '/combatant add name:Bran player:Ann hp:10 ac:12 bonus:2 weapon:Bow',
    '/combatant add name:Orc hp:10 ac:12 weapon:Javelin',
  ]);

export const numbered = (length: number, stem: string) =>
  Array.from({ length }, (_, n) => `${stem} ${n + 1}`);
