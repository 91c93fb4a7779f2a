// Buttons and menus, worked by their labels.

import type { Button, Menu, MenuItem } from '../chat/message.ts';
import { decodePress } from '../chat/press.ts';
import type { Reply } from '../chat/reply.ts';
import type { Request } from '../chat/request.ts';
import { refuse, type Result } from '../common/refusal.ts';
import { count, fold, splitList } from '../common/text.ts';
import { quote } from './line.ts';

export type Action = Pick<Request, 'command' | 'options' | 'stamp'>;

type Viewer = Pick<Request, 'user' | 'channelId'>;

interface Posted {
  readonly channelId: string;
  /** The only user who sees it, if it is private. */
  readonly reader: string | null;
  readonly controls: readonly (Button | Menu)[];
}

/** Those whose label is what was typed, else those whose label starts with it. */
function matching<Labeled extends { label: string }>(all: readonly Labeled[], typed: string): Labeled[] {
  const wanted = fold(typed);
  if (wanted === '') return [];
  const exact = all.filter(({ label }) => fold(label) === wanted);
  return exact.length > 0 ? exact : all.filter(({ label }) => fold(label).startsWith(wanted));
}

/** The items of a menu that the text names, if it names each of them clearly. */
function itemsOf({ placeholder, options }: Menu, typed: string): MenuItem[] | undefined {
  const colon = typed.indexOf(':');
  const named = colon >= 0 && fold(placeholder).startsWith(fold(typed.slice(0, colon)));
  const picked: MenuItem[] = [];
  for (const label of splitList(named ? typed.slice(colon + 1) : typed)) {
    const [item, ...others] = matching(
      options.filter((option) => !picked.includes(option)),
      label,
    );
    if (!item || others.some((other) => other.label !== item.label)) return undefined;
    picked.push(item);
  }
  return picked.length > 0 ? picked : undefined;
}

export class Controls {
  readonly #posted: Posted[] = [];

  remember({ message, private: hidden }: Reply, { user, channelId }: Viewer): void {
    const controls = message.components?.flatMap((row) => row.components) ?? [];
    if (controls.length > 0) this.#posted.push({ channelId, reader: hidden ? user.id : null, controls });
  }

  /** The controls of each message that the viewer can see, newest first. */
  *#seenBy({ user, channelId }: Viewer): Generator<Posted['controls']> {
    for (let index = this.#posted.length - 1; index >= 0; index--) {
      const posted = this.#posted[index];
      if (posted?.channelId === channelId && (posted.reader ?? user.id) === user.id) yield posted.controls;
    }
  }

  press(typed: string, viewer: Viewer): Result<Action> {
    for (const controls of this.#seenBy(viewer)) {
      const [button] = matching(
        controls.filter((control) => control.type === 2),
        typed,
      );
      if (button) return decodePress(button.custom_id);
    }
    return refuse(
      `No button in this channel says ${quote(typed)}. Type press and the label in its brackets.`,
    );
  }

  pick(typed: string, viewer: Viewer): Result<Action> {
    const menus = this.#seenBy(viewer).flatMap((controls) =>
      controls.filter((control) => control.type === 3),
    );
    for (const menu of menus) {
      const values = itemsOf(menu, typed)?.map((item) => item.value);
      if (!values) continue;
      if (values.length < menu.min_values) return refuse(`Pick at least ${count(menu.min_values, 'item')}.`);
      if (values.length > menu.max_values) return refuse(`Pick at most ${count(menu.max_values, 'item')}.`);
      return decodePress(menu.custom_id, values);
    }
    return refuse(
      `No menu in this channel offers ${quote(typed)}. Type pick and whole labels, with commas between.`,
    );
  }
}
