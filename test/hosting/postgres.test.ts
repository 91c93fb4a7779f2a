import { describe, expect, test } from 'vitest';
import { runProgram, startBotProcess } from '../support/bot-process.ts';
import { guildOnShard, place, textOf } from '../support/discord/server.ts';
import { freshDatabase, hasPostgres, sqlOn, startPostgres } from '../support/postgres.ts';
import {
  answered,
  expectEachOnce,
  healthOf,
  openFight,
  savedIn,
  shoot,
  startPatientDiscord,
  volley,
} from './fight.ts';

const startShard = (discord, database, shard) =>
  startBotProcess(discord, {
    database,
    env: { SHARD_COUNT: '2', SHARD_IDS: String(shard), PORT: '0', LOG_LEVEL: 'debug' },
  });

/** Two processes that start at once on an empty database, each with a fight on its shard. */
async function startPair(discord, database) {
  await using held = new AsyncDisposableStack();
  const starting = [0, 1].map(async (shard) => held.use(await startShard(discord, database, shard)));
  await Promise.allSettled(starting);
  const bots = await Promise.all(starting);
  const places = [0, 1].map((shard) => place('channel', { guildId: guildOnShard(shard) }));
  await Promise.all(places.map((one) => openFight(discord, { place: one })));
  return Object.assign(held.move(), { bots, places });
}

const isPublic = (exchange) => exchange.messages.some((message) => !message.private);

describe.skipIf(!hasPostgres)('on PostgreSQL (skipped without TEST_DATABASE_URL)', () => {
  test('two processes share the shards, and one is killed and replaced', async () => {
    await using database = await freshDatabase();
    await using discord = await startPatientDiscord();
    await using pair = await startPair(discord, database.url);
    const [doomed, spared] = pair.places;
    const [cutShort, undisturbed] = pair.places.map((one) => volley(discord, 30, { place: one }));
    await cutShort[4].publicReply();
    await pair.bots[0].kill('SIGKILL');
    undisturbed.push(...volley(discord, 10, { place: spared }));
    await answered(undisturbed);

    await using replacement = await startShard(discord, database.url, 0);
    const idsSaved = async () =>
      (await savedIn(database.url, doomed)).shots.map(({ interactionId }) => interactionId);
    expect(await idsSaved()).toEqual(expect.arrayContaining(cutShort.filter(isPublic).map(({ id }) => id)));
    // Discord would not send them again. If it did, those that were saved must not count twice.
    for (const exchange of cutShort) discord.redeliver(exchange);
    const next = shoot(discord, { place: doomed });
    await next.publicReply();
    await Promise.all([replacement.kill(), pair.bots[1].kill()]);

    expect(await idsSaved()).toEqual([...cutShort, next].map(({ id }) => id));
    for (const { messages } of cutShort)
      expect(messages.filter((one) => !one.private).length).toBeLessThan(2);
    await expectEachOnce(discord, database.url, undisturbed, spared);
  });

  test('the server crashes and comes back under two processes', async () => {
    await using server = await startPostgres();
    await using discord = await startPatientDiscord();
    await using pair = await startPair(discord, server.url);
    const fire = (shots) => pair.places.flatMap((one) => volley(discord, shots, { place: one }));
    const shots = fire(40);
    await shots[2].publicReply();
    await server.stop('immediate');
    for (const bot of pair.bots)
      expect(await healthOf(bot)).toEqual({ status: 503, gateway: true, database: false });
    const meanwhile = fire(1);
    await Promise.all(
      pair.places.map((one) =>
        discord.command('roll', { dice: 'd6', private: true }, { place: one }).reply(),
      ),
    );
    await server.start();

    const afterwards = fire(5);
    await answered(afterwards);
    for (const bot of pair.bots) expect((await healthOf(bot)).status).toBe(200);
    for (const exit of await Promise.all(pair.bots.map((bot) => bot.kill()))) expect(exit.code).toBe(0);
    const all = [...shots, ...meanwhile, ...afterwards];
    for (const one of pair.places)
      await expectEachOnce(
        discord,
        server.url,
        all.filter((shot) => shot.place === one && isPublic(shot)),
        one,
      );
    for (const refused of all.filter((shot) => !isPublic(shot)))
      expect(textOf(refused.messages[0])).toContain('database');
    for (const bot of pair.bots) expect(bot.output).not.toContain(new URL(server.url).password);
  });

  test('two processes serve the same channel for a while, as in a rolling restart', async () => {
    await using database = await freshDatabase();
    await using discord = await startPatientDiscord();
    await using old = await startBotProcess(discord, { database: database.url });
    await openFight(discord);
    await using fresh = await startBotProcess(discord, { database: database.url });
    const shots = volley(discord, 30);
    await shots[9].publicReply();
    const stopped = old.kill();
    shots.push(...volley(discord, 10));
    await stopped;
    shots.push(shoot(discord));
    await shots.at(-1).publicReply();
    await fresh.kill();
    await expectEachOnce(discord, database.url, shots);
  });

  test('forget makes no tables, backup points to pg_dump, and a wrong password is not printed', async () => {
    await using fresh = await freshDatabase();
    const database = fresh.url;
    const forget = ['forget', '123456789012345678'];
    expect(await runProgram(forget, { database })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is empty'),
    });
    expect(await sqlOn(database, `select 1 from pg_tables where schemaname = 'public'`)).toEqual([]);

    await runProgram(['table', '--db', database]);
    expect(await runProgram(['backup', 'copy.db'], { database })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('pg_dump'),
    });
    const wrong = Object.assign(new URL(database), { username: 'nobody', password: 'swordfish' }).href;
    const { code, stdout, stderr } = await runProgram(forget, { database: wrong });
    expect(code).toBe(1);
    expect(stdout + stderr).not.toContain('swordfish');
  });
});
