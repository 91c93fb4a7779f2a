import { refuse, type Result } from '../../common/refusal.ts';
import { isNone } from '../../common/text.ts';

export function readCoverPenalty(text: string): Result<number> {
  const penalty = isNone(text) ? '0' : /^[-−–+]? ?(\d{1,2})$/.exec(text)?.[1];
  return penalty
    ? Number(penalty)
    : refuse(
        `Under d20, cover is the to-hit penalty, such as 4, not “${text}”. Locations are for d100, which a skill selects.`,
      );
}
