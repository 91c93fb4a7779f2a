// Another process on the same database: node rival.ts JOB URL
import { openStore } from '../../src/store/store.ts';
import { silent, step, upTo } from './commits.ts';

const [job, url] = process.argv.slice(2);
const store = await openStore(url, silent);

/** Adds an entry to the encounter `shared`, with its number as the state. Gives the number if it was saved. */
async function append() {
  const number = ((await store.head('shared'))?.version ?? 0) + 1;
  const entry = { interactionId: `${process.pid}#${number}` };
  const receipt = await store.commit(step('shared', number, { entry, parts: new Map([['last', number]]) }));
  return receipt === 'saved' ? [number] : [];
}

const jobs = {
  async race() {
    const saved = [];
    while (saved.length < 40) saved.push(...(await append()));
    return saved;
  },
  async writeUntilKilled() {
    for (;;) console.log(...(await append()));
  },
  async overfill() {
    const bodies = ['small', 'secret'.repeat(1_000_000), 'small'];
    const commits = upTo(3).map((id) => store.commit(step(`e${id}`, 1, { entry: { body: bodies[id - 1] } })));
    const outcomes = await Promise.all(commits.map((commit) => commit.catch((error) => error.stack)));
    return [...outcomes, await store.head('e2'), await store.commit(step('e2', 1))];
  },
};

console.log(JSON.stringify(await jobs[job]()));
await store.close();
