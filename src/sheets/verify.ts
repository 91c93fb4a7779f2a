import { refuse, refused, type Refusal, type Result } from '../common/refusal.ts';
import type { Draw } from '../dice/dice.ts';
import type { Entry } from '../encounter/action.ts';
import { commitmentTo, diceFor } from '../encounter/fair-dice.ts';
import type { Encounter } from '../encounter/state.ts';

/** What a log is checked against. */
export interface Seal {
  readonly commitment: string;
  /** Null until the encounter has ended. */
  readonly secret: string | null;
  readonly entries: number;
}

/** All that the check needs of an entry: no rules. */
export interface Throws {
  readonly number: number;
  readonly interactionId: string;
  readonly draws: readonly Draw[];
  readonly entered: readonly Draw[];
  /** It ended the encounter. */
  readonly final?: boolean;
}

export interface Tally {
  readonly entries: number;
  readonly dice: number;
  /** Thrown at the table, so that nothing vouches for them. */
  readonly entered: number;
}

export const sealOf = ({ charter: { diceSecret, ended }, length }: Encounter): Seal => ({
  commitment: commitmentTo(diceSecret),
  secret: ended ? diceSecret : null,
  entries: length,
});

export const throwsOf = ({ charter, length }: Encounter, { number, interactionId, body }: Entry): Throws => ({
  number,
  interactionId,
  draws: body.draws,
  entered: body.entered ?? [],
  final: (charter.ended && number === length) || undefined,
});

function wrongDie(secret: string, { number, interactionId, draws }: Throws): Refusal | undefined {
  const dice = diceFor(secret, number, interactionId);
  for (const [index, [sides, face]] of draws.entries()) {
    const due = dice.roll(sides);
    if (due !== face)
      return refuse(
        `Die ${index + 1} of entry #${number}, a d${sides}, shows ${face}. The secret gives ${due}.`,
      );
  }
  return undefined;
}

/** Draws every die again from the secret. `pages` is the whole log, oldest first. */
export async function verify(
  { commitment, secret, entries }: Seal,
  pages: AsyncIterable<Result<readonly Throws[]>>,
): Promise<Result<Tally>> {
  if (secret === null)
    return refuse('The dice secret is not revealed yet. Export the log again after /encounter end.');
  if (commitmentTo(secret) !== commitment)
    return refuse('The secret is wrong: its SHA-256 is not the commitment.');
  const tally = { entries: 0, dice: 0, entered: 0 };
  const interactions = new Set<string>();
  let ended = false;
  for await (const page of pages) {
    if (refused(page)) return page;
    for (const entry of page) {
      const due = ++tally.entries;
      if (entry.number !== due)
        return refuse(
          `An entry is missing, doubled or moved: #${entry.number} stands where #${due} belongs.`,
        );
      if (ended || due > entries) return refuse(`Entry #${due} comes after the end of the encounter.`);
      if (interactions.add(entry.interactionId).size < due)
        return refuse(`Entry #${due} repeats the interaction of an earlier one.`);
      const wrong = wrongDie(secret, entry);
      if (wrong) return wrong;
      tally.dice += entry.draws.length;
      tally.entered += entry.entered.length;
      ended = entry.final === true;
    }
  }
  if (ended && tally.entries === entries) return tally;
  return refuse(`Entry #${tally.entries + 1} is missing: the log stops before the end of the encounter.`);
}

/** The verdict on a log that passed. */
export function tallyText({ entries, dice, entered }: Tally): string {
  const amount = (many: number): string => `${many.toLocaleString('en')} ${many === 1 ? 'die' : 'dice'}`;
  const checked = `Entries #1 to #${entries} are all there, and the secret gives every face drawn: ${amount(dice)}.`;
  return entered === 0 ? checked : `${checked} Entered by hand, and so not checked: ${amount(entered)}.`;
}
