import { expect, test } from 'vitest';
import { openWith, pingsOf } from '../encounter/fixtures.ts';

const NAMES = [
  '@everyone',
  '<@123456789012345678>',
  '**Vex_',
  '||Vex||',
  '`Vex',
  '~~Vex~~',
  '# Vex',
  '> Vex',
  ':smile:',
  'Vex\\',
];

/** Where Discord draws markdown and mentions. */
const markdownOf = ({ message: { content = '', embeds = [] as any[] } }) =>
  [
    content,
    ...embeds.flatMap(({ description, fields = [] }) => [description, ...fields.map(({ value }) => value)]),
  ].join('\n');

test.each(NAMES)('the name %s is shown as typed, and pings nobody', async (name) => {
  const { play } = await openWith([
    '/encounter start',
    '/combatant add name:Orc skill:65',
    `/combatant add name:"${name}"`,
  ]);
  const lines = [
    `/melee who:"${name}, Orc"`,
    `/shoot target:"${name}" shooter:Orc roll:30 damage:5`,
    '/encounter status',
    '/resolve',
    `/turn set who:"${name}"`,
    `/odds target:"${name}" shooter:Orc`,
    '/log',
  ];
  for (const line of lines) {
    const reply = await play(line);
    expect(reply.text).toContain(name);
    expect(reply.message.allowed_mentions.parse).toEqual([]);
    expect(pingsOf(reply).filter((id) => id !== 'gm')).toEqual([]);
    expect(markdownOf(reply).replace(/\\./g, '')).not.toMatch(
      /@everyone|<@123|Vex_|\|\||`Vex|~~Vex|^[#>] Vex|:smile:/m,
    );
  }
});

test.each([...NAMES, '[a](https://example.com)'])('the note %s is shown as typed', async (note) => {
  const { play } = await openWith(['/encounter start']);
  for (const line of [
    `/shoot target:Rat skill:50 note:"${note} x"`,
    `/hit target:Rat damage:1 note:"${note} x"`,
    '/log',
  ]) {
    const reply = await play(line);
    expect([reply.text, pingsOf(reply)]).toEqual([expect.stringContaining(note), []]);
    expect(markdownOf(reply)).not.toContain('[a](');
  }
});
