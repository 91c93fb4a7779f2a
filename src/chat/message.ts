// A message as Discord's API takes it.

export interface Field {
  readonly name: string;
  readonly value: string;
}

export interface Embed {
  readonly title?: string;
  readonly description?: string;
  readonly color?: number;
  readonly fields?: readonly Field[];
  readonly footer?: { readonly text: string };
  readonly image?: { readonly url: string };
}

export const BUTTON_STYLES = { primary: 1, secondary: 2, danger: 4 } as const;

export interface Button {
  readonly type: 2;
  readonly style: (typeof BUTTON_STYLES)[keyof typeof BUTTON_STYLES];
  readonly label: string;
  readonly custom_id: string;
}

export interface MenuItem {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
}

export interface Menu {
  readonly type: 3;
  readonly custom_id: string;
  readonly placeholder: string;
  readonly options: readonly MenuItem[];
  readonly min_values: number;
  readonly max_values: number;
}

export interface Row {
  readonly type: 1;
  readonly components: readonly (Button | Menu)[];
}

export interface Message {
  readonly content?: string;
  readonly embeds?: readonly Embed[];
  readonly components?: readonly Row[];
  /** Always present, so that only the users listed are ever pinged. */
  readonly allowed_mentions: { readonly parse: readonly []; readonly users?: readonly string[] };
}
