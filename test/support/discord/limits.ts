// What Discord refuses in a message or a registration. Each checker lists the problems: none means accepted.

type Json = Record<string, any>;
type Problems = string[];

const unless = (fine: boolean, problem: string): Problems => (fine ? [] : [problem]);

const lengthOf = (text: unknown) => (typeof text === 'string' ? text.length : 0);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function text(what: string, value: unknown, most: number): Problems {
  if (typeof value !== 'string' || value.trim() === '') return [`${what} is empty`];
  if (!value.isWellFormed()) return [`${what} is cut inside a character`];
  return value.length <= most ? [] : [`${what} has ${value.length} characters, over ${most}`];
}

const optionalText = (what: string, value: unknown, most: number): Problems =>
  value === undefined || value === '' ? [] : text(what, value, most);

const between = (what: string, value: number | undefined, least: number, most: number): Problems =>
  value === undefined || (value >= least && value <= most)
    ? []
    : [`${what} is ${value}, outside ${least} to ${most}`];

const unique = (what: string, values: unknown[]): Problems =>
  unless(new Set(values).size === values.length, `${what} is used twice`);

/** Discord ignores a misspelt key, which hides the mistake. */
const only = (what: string, object: Json, keys: string[]): Problems =>
  Object.keys(object)
    .filter((key) => !keys.includes(key))
    .map((key) => `${what} has the unknown key ${key}`);

const embedLength = (embed: Json) =>
  sum([embed.title, embed.description, embed.footer?.text, embed.author?.name].map(lengthOf)) +
  sum((embed.fields ?? []).map((field: Json) => lengthOf(field.name) + lengthOf(field.value)));

const EMBED_KEYS = 'title description url timestamp color footer image thumbnail author fields'.split(' ');

function embedProblems(embed: Json): Problems {
  const fields: Json[] = embed.fields ?? [];
  return [
    ...only('an embed', embed, EMBED_KEYS),
    ...unless(embedLength(embed) > 0 || Boolean(embed.image ?? embed.thumbnail), 'an embed is empty'),
    ...optionalText('a title', embed.title, 256),
    ...optionalText('a description', embed.description, 4096),
    ...(embed.footer ? text('a footer', embed.footer.text, 2048) : []),
    ...(embed.author ? text('an author', embed.author.name, 256) : []),
    ...between('a color', embed.color, 0, 0xffffff),
    ...between('the number of fields', fields.length, 0, 25),
    ...fields.flatMap((field) => [
      ...text('a field name', field.name, 256),
      ...text('a field value', field.value, 1024),
    ]),
  ];
}

const buttonProblems = (button: Json): Problems => [
  ...text('a button label', button.label, 80),
  ...between('a button style', button.style ?? 0, 1, 5),
  ...(button.style === 5 ? text('a link', button.url, 512) : text('a custom_id', button.custom_id, 100)),
];

function menuProblems(menu: Json): Problems {
  const items: Json[] = menu.options ?? [];
  const values = items.map((item) => item.value);
  return [
    ...text('a custom_id', menu.custom_id, 100),
    ...optionalText('a placeholder', menu.placeholder, 150),
    ...between('the number of menu items', items.length, 1, 25),
    ...between('max_values', menu.max_values, 1, items.length),
    ...between('min_values', menu.min_values, 0, menu.max_values ?? 1),
    ...unique('a menu value', values),
    ...items.flatMap((item) => [
      ...text('a menu label', item.label, 100),
      ...text('a menu value', item.value, 100),
      ...optionalText('a menu description', item.description, 100),
    ]),
  ];
}

function rowProblems({ components }: Json): Problems {
  const hasMenu = components.some((component: Json) => component.type !== 2);
  return [
    ...between('the number of components in a row', components.length, 1, hasMenu ? 1 : 5),
    ...components.flatMap((part: Json) => (part.type === 2 ? buttonProblems(part) : menuProblems(part))),
  ];
}

function mentionProblems(allowed: Json | undefined): Problems {
  if (!allowed) return ['allowed_mentions is missing, so any text could ping'];
  return ['users', 'roles'].flatMap((kind) => [
    ...between(`the number of ${kind} to ping`, allowed[kind]?.length, 0, 100),
    ...unique(`one of the ${kind} to ping`, allowed[kind] ?? []),
    ...unless(!(allowed.parse?.includes(kind) && allowed[kind]?.length), `${kind} are parsed and listed`),
  ]);
}

const MESSAGE_KEYS =
  'content embeds components allowed_mentions attachments flags tts nonce enforce_nonce'.split(' ');

export function messageProblems(message: object): string[] {
  const {
    content,
    embeds = [],
    components = [],
    attachments = [],
    allowed_mentions,
    nonce,
  } = message as Json;
  const ids = components.flatMap((row: Json) => row.components.flatMap((part: Json) => part.custom_id ?? []));
  const parts = lengthOf(content?.trim()) + embeds.length + components.length + attachments.length;
  return [
    ...only('the message', message, MESSAGE_KEYS),
    ...unless(parts > 0, 'the message is empty'),
    ...optionalText('the content', content, 2000),
    ...between('the number of embeds', embeds.length, 0, 10),
    ...between('the length of all embeds', sum(embeds.map(embedLength)), 0, 6000),
    ...embeds.flatMap(embedProblems),
    ...between('the number of rows', components.length, 0, 5),
    ...components.flatMap(rowProblems),
    ...unique('a custom_id', ids),
    ...between('the number of attachments', attachments.length, 0, 10),
    ...attachments.flatMap((file: Json) => optionalText('an alt text', file.description, 1024)),
    ...optionalText('the nonce', nonce, 25),
    ...mentionProblems(allowed_mentions),
  ];
}

/** For an option's fixed choices and for autocomplete alike. */
export function choiceProblems(choices: readonly Json[]): string[] {
  return [
    ...between('the number of choices', choices.length, 0, 25),
    ...choices.flatMap(({ name, value }) => [
      ...text('a choice name', name, 100),
      ...(typeof value === 'number' ? [] : text('a choice value', value, 100)),
    ]),
  ];
}

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const [SUBCOMMAND, GROUP, STRING, INTEGER, NUMBER] = [1, 2, 3, 4, 10];
const nests = (option: Json) => option.type === SUBCOMMAND || option.type === GROUP;

function valueProblems(option: Json): Problems {
  const numeric = option.type === INTEGER || option.type === NUMBER;
  const { choices, autocomplete, min_value, max_value, min_length, max_length } = option;
  return [
    ...between('the type', option.type ?? 0, 3, 11),
    ...choiceProblems(choices ?? []),
    ...unless(!(choices?.length && autocomplete), 'has both choices and autocomplete'),
    ...unless(numeric || option.type === STRING || !(choices || autocomplete), 'cannot offer choices'),
    ...unless(numeric || (min_value ?? max_value) === undefined, 'has a range but is no number'),
    ...unless(
      option.type === STRING || (min_length ?? max_length) === undefined,
      'has a length but is no text',
    ),
    ...between('min_value', min_value, Number.MIN_SAFE_INTEGER, max_value ?? Number.MAX_SAFE_INTEGER),
    ...between('max_value', max_value, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    ...between('min_length', min_length, 0, 6000),
    ...between('max_length', max_length, 1, 6000),
  ];
}

/** `nestable` lists the kinds of nesting that this node may hold; it is null for an option with a value. */
function nodeProblems(node: Json, path: string, nestable: number[] | null): Problems {
  const options: Json[] = node.options ?? [];
  const nested = options.filter(nests);
  const names = options.map((option) => option.name);
  const misplaced = options.some(
    (option, index) => option.required && index && !options[index - 1]!.required,
  );
  const own = [
    ...unless(NAME.test(node.name) && node.name === node.name.toLowerCase(), 'the name is not allowed'),
    ...text('the description', node.description, 100),
    ...between('the number of options', options.length, 0, nestable ? 25 : 0),
    ...unique('an option name', names),
    ...unless(!misplaced, 'a required option follows an optional one'),
    ...unless(nested.length === 0 || nested.length === options.length, 'mixes subcommands and options'),
    ...unless(!nested.some((option) => !nestable?.includes(option.type)), 'is nested too deep'),
    ...(nestable ? [] : valueProblems(node)),
  ];
  const inner = (option: Json) => (option.type === GROUP ? [SUBCOMMAND] : nests(option) ? [] : null);
  return [
    ...own.map((problem) => `${path}: ${problem}`),
    ...options.flatMap((option) => nodeProblems(option, `${path} ${option.name}`, inner(option))),
  ];
}

const treeLength = (node: Json): number =>
  sum([node.name, node.description, node.value?.toString()].map(lengthOf)) +
  sum([...(node.options ?? []), ...(node.choices ?? [])].map(treeLength));

/** Takes the JSON of a bulk overwrite. */
export function commandProblems(commands: readonly object[]): string[] {
  const all = commands as Json[];
  const names = all.map((command) => command.name);
  return [
    ...between('the number of commands', all.length, 0, 100),
    ...unique('a command name', names),
    ...all.flatMap((command) => [
      ...nodeProblems(command, `/${command.name}`, [SUBCOMMAND, GROUP]),
      ...between(`the length of /${command.name}`, treeLength(command), 0, 8000),
    ]),
  ];
}
