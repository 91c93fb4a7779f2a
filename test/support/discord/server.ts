// A stand-in for Discord on loopback: gateway, REST and attachments.
//
//   await using discord = await startDiscord();
//   spawn(..., { env: discord.env });
//   await discord.connected();
//   const card = await discord.command('shoot', { target: 'Orc' }, { user: user('Ann') }).reply();
//   await discord.press(card, 'Again').reply();

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { applicationRoutes } from './application-routes.ts';
import { Exchange, type Posted } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { Http, type Fault, type Logged, type RouteName } from './http.ts';
import { messageRoutes } from './message-routes.ts';
import { button, envelope, menu, slash, type Values } from './payloads.ts';
import { State, type Json, type Settings } from './state.ts';
import { place, snowflake, user, type Place, type User } from './world.ts';

export { textOf, type Exchange, type Posted } from './exchange.ts';
export type { Values } from './payloads.ts';
export { guildOnShard, HOME_GUILD, place, upload, user, type Place, type User } from './world.ts';

/** Who sends an interaction, where, and how. */
export interface Sending {
  readonly user?: User;
  readonly place?: Place;
  /** An id that was sent before delivers that interaction again. */
  readonly id?: string;
  /** It arrives too late to be answered. */
  readonly expired?: boolean;
}

export class Discord {
  /** Who sends, and where, unless a test says otherwise. */
  readonly user = user('GM');
  readonly place = place();
  readonly gateway: Gateway;
  readonly #state: State;
  readonly #http: Http;
  readonly #server = createServer({ keepAliveTimeout: 600_000 });

  constructor(settings: Partial<Settings>) {
    this.#state = new State(settings);
    this.#http = new Http(this.#state, [...messageRoutes, ...applicationRoutes]);
    this.gateway = new Gateway(this.#server, this.#state);
    this.#server.on('request', (request, response) => void this.#http.handle(request, response));
  }

  async listen(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.#state.origin = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  get token(): string {
    return this.#state.token;
  }

  get apiUrl(): string {
    return `${this.#state.origin}/api`;
  }

  get env(): { DISCORD_TOKEN: string; DISCORD_API_URL: string } {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: this.apiUrl };
  }

  /** May be changed at any time. */
  get settings(): Settings {
    return this.#state.settings;
  }

  /** What the bot should never have sent. */
  get violations(): string[] {
    return this.#state.violations;
  }

  registered(guildId = 'global'): Json[] {
    return this.#state.commands.get(guildId) ?? [];
  }

  /** Registers commands for a bot that does not do so itself. */
  register(commands: readonly object[]): void {
    const stored = commands.map((command) => ({
      id: snowflake(),
      type: 1,
      integration_types: [0],
      ...command,
    }));
    this.#state.commands.set('global', stored);
  }

  requests(route?: RouteName): Logged[] {
    return this.#http.requests.filter((request) => !route || request.route === route);
  }

  /** What can be read in a place, private messages included. */
  messagesIn({ id }: Place = this.place): Posted[] {
    return [...this.#state.messages.values()].filter(
      (one) => one.place.id === id && !one.loading && !one.deleted,
    );
  }

  /** Resolves with the first truthy value of `find`, which is asked after every request and gateway event. */
  until<T>(find: () => T): Promise<NonNullable<T>> {
    return this.#state.until(find);
  }

  /** Resolves once exactly so many shards are connected, over all processes. */
  async connected(shards = 1): Promise<void> {
    await this.#state.until(() => this.gateway.connections === shards, `${shards} gateway connections`);
  }

  /** `name` includes the subcommand. A user, a place or an upload is given as itself. */
  command(name: string, values: Values = {}, sending: Sending = {}): Exchange {
    return this.#send(slash(this.#state, sending.place ?? this.place, name, values), sending);
  }

  /** The suggestions for the last of `values`. */
  autocomplete(name: string, values: Values, sending: Sending = {}): Promise<string[]> {
    const payload = slash(this.#state, sending.place ?? this.place, name, values, Object.keys(values).at(-1));
    const exchange = this.#send(payload, sending);
    return exchange.until(() => exchange.choices, `suggestions for ${name}`);
  }

  /** A label is matched whole, else by its start. */
  press(message: Posted, label: string | RegExp, sending: Sending = {}): Exchange {
    return this.#send(button(this.#state, message, label), { ...sending, place: message.place });
  }

  /** Picks items from the message's first menu, or from the one with the placeholder `menu`. */
  pick(
    message: Posted,
    labels: readonly (string | RegExp)[],
    sending: Sending & { menu?: string | RegExp } = {},
  ): Exchange {
    return this.#send(menu(this.#state, message, labels, sending.menu ?? ''), {
      ...sending,
      place: message.place,
    });
  }

  redeliver(exchange: Exchange): void {
    this.gateway.deliver(exchange.place.guildId, exchange.payload);
  }

  /** Makes the next matching request fail. Faults on one route are used up in order. */
  fault(fault: Fault): void {
    this.#http.faults.push({ ...fault });
  }

  clearFaults(): void {
    this.#http.faults.length = 0;
  }

  /** Drops the record of all that was sent and posted, which would slow a long run. */
  forget(): void {
    const { exchanges, messages, places } = this.#state;
    for (const record of [exchanges, messages, places]) record.clear();
    this.#http.requests.length = 0;
  }

  revokeToken(): void {
    this.#state.revoked = true;
    this.gateway.drop(4004);
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.gateway.drop();
    this.#server.closeAllConnections();
    await closed;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #send(
    content: Json,
    { user = this.user, place = this.place, id = snowflake(), expired }: Sending,
  ): Exchange {
    const state = this.#state;
    const payload = Object.assign(envelope(state, id, user, place), content);
    const deadline = expired ? 0 : Date.now() + state.settings.window;
    const exchange = state.exchanges.getOrInsertComputed(
      payload.token,
      () => new Exchange(payload, user, place, deadline),
    );
    state.places.set(place.id, place);
    this.redeliver(exchange);
    return exchange;
  }
}

export const startDiscord = (settings: Partial<Settings> = {}): Promise<Discord> =>
  new Discord(settings).listen();
