import type { Button, Embed, Menu, Message, Row } from '../chat/message.ts';
import { renderText, renderTitle, type Look } from './markdown.ts';

const GRAY = 0x80_80_80;

const paragraphs = (parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join('\n');

function embedText({ title = '', description = '', fields = [], footer }: Embed, look: Look): string {
  // Discord's way to leave a field without a name is a space of no width.
  const heading = (text: string): string =>
    /^[\s\u200b]*$/.test(text) ? '' : look.paint('bold', renderTitle(text, look));
  return paragraphs([
    heading(title),
    renderText(description, look),
    ...fields.flatMap(({ name, value }) => [heading(name), renderText(value, look)]),
    footer && look.paint('dim', footer.text),
  ]);
}

function withBar(text: string, color: number, look: Look): string {
  const bar = look.paint(`#${color.toString(16).padStart(6, '0')}`, '▌');
  return text.replace(/^/gm, `${bar} `);
}

function controlText(control: Button | Menu, look: Look): string {
  if (control.type === 2) return look.paint('bold', `[${control.label}]`);
  const items = control.options.map(({ label, description }) =>
    description ? `  ○ ${label} ${look.paint('dim', `(${description})`)}` : `  ○ ${label}`,
  );
  return paragraphs([look.paint('bold', `[${control.placeholder} ▾]`), ...items]);
}

const rowText = ({ components }: Row, look: Look): string =>
  components.map((control) => controlText(control, look)).join(' ');

/** A message as lines of text, with or without a bar in the color of each embed. */
export function cardText(
  { content = '', embeds = [], components = [] }: Message,
  look: Look,
  bar: boolean,
): string {
  return paragraphs([
    renderText(content, look),
    ...embeds.map((embed) => {
      const text = embedText(embed, look);
      return bar ? withBar(text, embed.color ?? GRAY, look) : text;
    }),
    ...components.map((row) => rowText(row, look)),
  ]);
}
