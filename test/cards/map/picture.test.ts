import { execFileSync } from 'node:child_process';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { canDraw, ready } from '../../../src/cards/map/pen.ts';
import { mapPicture } from '../../../src/cards/map/picture.ts';
import { crowd, longShot, scene, token } from './scenes.ts';

const draw = (map) => mapPicture(map, true).make();
const altText = (map) => mapPicture(map, true).description;

async function pixelsOf(map) {
  const image = await loadImage(await draw(map));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  return (matches) => {
    let found = 0;
    for (let at = 0; at < data.length; at += 4)
      if (matches(data[at], data[at + 1], data[at + 2], data[at + 3])) found++;
    return found / (data.length / 4);
  };
}

describe('alt text', () => {
  test('leads with the stray, then tells of everyone', () => {
    expect(altText(longShot(['Bran']))).toBe(
      'Battle map of 5 combatants; a square is 1.5 m. A stray shot hit Bran. Alice fires at Orc 1. ' +
        'Bran (party): BP30, stray hit, wounded. Alice (party): C12, shooter, facing east, unhurt. ' +
        'Orc 1 (foes): BQ30, target, 103 m away, facing west, unhurt. Orc 12 (foes): BR31. Sentry (foes): AA90, unhurt.',
    );
  });

  test('tells arcs, size and whose turn it is', () => {
    const tokens = [token('Ogre', 'B6', { span: 2 }), token('Alice', 'B2', { facing: 'n' })];
    expect(altText(scene(tokens, { arcsOf: 'Alice', up: 'Ogre' }))).toContain(
      'Ogre (foes): B6, back arc, 2 by 2 squares, unhurt, up now.',
    );
  });

  test("fits Discord's limit at the worst, and counts those left out", () => {
    const tokens = crowd((index) => `${index}`.padStart(40, 'x'));
    const ids = tokens.map(({ id }) => id);
    const lines = ids.slice(1, 21).map((target) => ({ target, meters: 100 }));
    const text = altText(
      scene(tokens, {
        arcsOf: ids[0],
        fire: { shooter: ids[0], lines, atRisk: [], struck: ids.slice(30, 50) },
      }),
    );
    expect(text.length).toBeLessThanOrEqual(1024);
    expect(text).toMatch(new RegExp(`And ${200 - text.match(/\(foes\)/g).length} more\\.$`));
  });
});

describe('the picture', () => {
  test('is opaque, so that no theme shows through, and yellow only for a stray', async () => {
    const yellow = (red, green, blue) => red > 240 && green > 220 && blue < 60;
    const [hit, stray] = await Promise.all([pixelsOf(longShot(['Orc 1'])), pixelsOf(longShot(['Bran']))]);
    expect(hit((_red, _green, _blue, alpha) => alpha === 255)).toBe(1);
    expect(hit(yellow)).toBe(0);
    expect(stray(yellow)).toBeGreaterThan(0.03);
  });

  test('owes nothing to the map before it', async () => {
    const [first, other, again] = await Promise.all(
      [longShot([]), longShot(['Bran']), longShot([])].map(draw),
    );
    expect([Buffer.compare(first, again) === 0, Buffer.compare(first, other) === 0]).toEqual([true, false]);
  });

  test.each([
    ['nobody', scene([])],
    ['a shooter who is not on the map', { ...longShot(['Bran']), tokens: longShot([]).tokens.slice(1) }],
    [
      'a creature as big as the map',
      scene([token('World', 'A1', { span: 100, facing: 'n' })], { arcsOf: 'World' }),
    ],
    ['200 in one square', scene(crowd(String).map(({ name }) => token(name, 'CV100')))],
    ['200 with long names in many scripts', scene(crowd((index) => `${'弓兵🐉محمد'.repeat(4)} ${index}`))],
  ])('of %s is a PNG that can be uploaded', async (_, map) => {
    const png = Buffer.from(await draw(map));
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    expect(png.length).toBeLessThan(8_000_000);
  });

  test('that fails does not spoil the next', async () => {
    const picture = mapPicture({ ...longShot([]), teams: null }, true);
    const results = await Promise.allSettled([picture.make(), draw(longShot([]))]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });

  test('knows which characters it would draw as empty boxes', () => {
    const pen = ready(createCanvas(1, 1).getContext('2d'));
    expect(['ë', 'Ж', 'ب', '\u{50000}'].map((character) => canDraw(pen, character))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('loads the canvas library only when made, and then lets the program end', () => {
    const program = `
      const { mapPicture } = await import('${new URL('../../../src/cards/map/picture.ts', import.meta.url).href}');
      const loaded = () => process.report.getReport().sharedObjects.some((path) => path.includes('skia'));
      const picture = mapPicture(${JSON.stringify(longShot([]))}, true);
      const before = loaded();
      await picture.make();
      await picture.make();
      process.stdout.write([before, loaded()].join());`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      encoding: 'utf8',
      timeout: 50_000,
    });
    expect(output).toBe('false,true');
  });
});
