import { refuse, type Result } from '../common/refusal.ts';
import { fold } from '../common/text.ts';

const UNITS: readonly (readonly [RegExp, millimeters: number])[] = [
  [/^(m|meters?|metres?)?$/, 1000],
  [/^(ft|feet|foot|')$/, 300],
  [/^(yds?|yards?)$/, 900],
  [/^km$/, 1_000_000],
];

const LENGTH = /^(\d{1,6})(?:[.,](\d{1,6}))?([a-z']*)\.?$/;
/** `30 40` and `30, 40` are not one distance, though `1 500` is. */
const TWO_NUMBERS = /\d,?\s+(?!\d{3}(?!\d))\d/;

/** A length in millimeters, worked out from its digits so that 10 ft is exactly 3 m. */
export function readMillimeters(text: string): Result<number> {
  const typed = fold(text).replace(/^([1-9]\d{0,2}),(\d{3})(?!\d)/, '$1$2');
  const [, whole, fraction = '', unit = ''] = LENGTH.exec(typed) ?? [];
  const scale = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  if (whole === undefined || scale === undefined || TWO_NUMBERS.test(text)) {
    return refuse(`“${text}” is not a distance. Write it like 30, 30 m, 100 ft or 40 yd.`);
  }
  return Number(whole) * scale + Math.ceil((Number(fraction) * scale) / 10 ** fraction.length);
}

export function readMeters(text: string): Result<number> {
  const millimeters = readMillimeters(text);
  return typeof millimeters === 'number' ? Math.ceil(millimeters / 1000) : millimeters;
}
