import { each, refuse, refused, type Result } from '../common/refusal.ts';
import { keyword, series, tidy } from '../common/text.ts';
import type { OptionValue, Request, Upload, User } from './request.ts';

interface ValueTypes {
  text: string;
  integer: number;
  boolean: boolean;
  user: User;
  channel: string;
  file: Upload;
}

/** Declared once, for Discord's registration, the terminal, the handler's types and the manual. */
export interface Option<Context = never> {
  readonly type: keyof ValueTypes;
  readonly description: string;
  readonly required?: true;
  readonly choices?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly maxLength?: number;
  /** Everything that may be typed here, best first. The dispatcher narrows it to what has been typed. */
  readonly suggest?: (request: Request, context: Context) => readonly string[] | Promise<readonly string[]>;
  /** The text is a list, and suggestions complete its last item. */
  readonly list?: true;
}

export type Options<Context = never> = Readonly<Record<string, Option<Context>>>;

type ValueOf<O extends Option> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : ValueTypes[O['type']];

/** What a handler is given for its declared options. */
export type Input<O extends Options> = {
  readonly [Name in keyof O as O[Name] extends { required: true } ? Name : never]: ValueOf<O[Name]>;
} & {
  readonly [Name in keyof O as O[Name] extends { required: true } ? never : Name]?: ValueOf<O[Name]>;
};

const BOOLEANS = new Map([
  ...['true', 'yes', 'y', 'on', '1', 'x'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

function readInteger(name: string, { min = -1e6, max = 1e6 }: Option, text: string): Result<number> {
  const digits = text.replace(/[−–]/, '-').replace(/(?<=^[+-]) | ?%$/g, '');
  const number = /^[+-]?\d+(?:[.,]00?)?$/.test(digits) ? Number.parseInt(digits, 10) + 0 : Number.NaN;
  if (number >= min && number <= max) return number;
  return refuse(`${name} must be a whole number from ${min} to ${max}, not “${text}”.`);
}

function readText(name: string, { choices, maxLength }: Option, text: string): Result<string> {
  if (choices) {
    const choice = choices.find((candidate) => keyword(candidate) === keyword(text));
    return choice ?? refuse(`${name} must be ${series(choices, 'or', 25)}, not “${text}”.`);
  }
  if (maxLength === undefined || text.length <= maxLength || Array.from(text).length <= maxLength)
    return text;
  return refuse(`${name} can be at most ${maxLength} characters long. Please shorten it.`);
}

/** One option's value as its handler gets it, or undefined if it was left blank. */
export function readOption(
  name: string,
  option: Option,
  value: OptionValue,
): Result<OptionValue | undefined> {
  if (typeof value === 'object') return value;
  const text = tidy(String(value));
  if (text === '') return undefined;
  if (option.type === 'integer') return readInteger(name, option, text);
  if (option.type !== 'boolean') return readText(name, option, text);
  return BOOLEANS.get(text.toLowerCase()) ?? refuse(`${name} must be true or false, not “${text}”.`);
}

/** Checks values against their declarations: the terminal and buttons send them unchecked. */
export function readOptions<O extends Options>(declared: O, values: Request['options']): Result<Input<O>> {
  const pairs = each(Object.entries(values), ([name, value]) => {
    const option = Object.hasOwn(declared, name) ? declared[name] : undefined;
    if (!option)
      return refuse(`There is no option “${name}”. Use ${series(Object.keys(declared), 'or', 25)}.`);
    const read = readOption(name, option, value);
    return refused(read) ? read : ([name, read] as const);
  });
  if (refused(pairs)) return pairs;
  const input = Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  for (const name in declared) {
    const option = declared[name];
    if (option?.required && !(name in input)) return refuse(`Add the option ${name}: ${option.description}.`);
  }
  return input as Input<O>;
}
