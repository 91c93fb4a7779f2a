import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { choiceProblems, messageProblems } from '../support/discord/limits.ts';
import { DECLARED, RULES, runs, steps, typed } from './steps.ts';
import { openWorld, withFollowUps } from './world.ts';

/** The world throws whatever was logged as an error. */
async function problemsOf(world, step) {
  const lists = await world.suggest(step);
  const replies = withFollowUps(await world.run(step));
  return [
    ...lists.flatMap((list) => choiceProblems(list.map((value) => ({ name: value, value })))),
    ...replies.flatMap(({ ok, private: hidden, message, files = [] }) => [
      ...(ok || hidden ? [] : ['a refusal is public']),
      ...(/\bundefined\b|\[object |\bnull\b/.exec(textOf(message)) ?? []),
      ...messageProblems({ ...message, attachments: files }),
    ]),
  ];
}

const textOf = (part) =>
  typeof part === 'object' && part ? Object.values(part).map(textOf).join(' ') : (part ?? '');

test.each(RULES)('under %s, any run of input gets results and refusals that fit Discord', async (rules) => {
  const property = fc.asyncProperty(fc.nat(), steps(rules, { spite: 2 }), async (seed, run) => {
    await using world = await openWorld(seed);
    await world.muster(rules);
    for (const step of run) expect(await problemsOf(world, step)).toEqual([]);
  });
  await fc.assert(property, runs(15));
});

test.each(DECLARED)('/$name takes any input, in an encounter or outside one', async (declared) => {
  const cases = fc
    .constantFrom(...RULES)
    .chain((rules) =>
      fc.tuple(fc.constant(rules), fc.array(typed(declared, rules, 4), { maxLength: 12, size: 'max' })),
    );
  const property = fc.asyncProperty(fc.boolean(), cases, async (outside, [rules, run]) => {
    await using world = await openWorld(0);
    if (!outside) await world.muster(rules);
    const afterwards = ['log', 'encounter status'].map((command) => ({ command }));
    for (const step of [...run, ...afterwards]) expect(await problemsOf(world, step)).toEqual([]);
  });
  await fc.assert(property, runs(4));
});
