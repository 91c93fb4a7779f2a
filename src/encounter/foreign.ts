import { Refusal, refuse } from '../common/refusal.ts';
import { series } from '../common/text.ts';
import type { RuleSet } from '../rules/sheet.ts';

export const typedOf = <T extends object>(input: T, names: readonly (keyof T & string)[]): string[] =>
  names.filter((name) => input[name] !== undefined);

/** Refuses the options of another rule set. */
export function foreignOptions<T extends object>(
  rules: RuleSet,
  input: T,
  { d100, d20 }: Readonly<Record<'d100' | 'd20', readonly (keyof T & string)[]>>,
): Refusal | undefined {
  const upward = rules === 'd20' ? d20.filter((name) => name === 'thac0') : [];
  const foreign = typedOf(input, rules === 'd100' ? d20 : [...d100, ...upward]);
  if (foreign.length === 0) return undefined;
  return refuse(
    `This encounter uses the ${rules} rules, which have no ${series(foreign, 'or')}. Leave that out.`,
  );
}
