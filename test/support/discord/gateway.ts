import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Json, State } from './state.ts';
import { HOME_GUILD, snowflake } from './world.ts';

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  socket: WebSocket | null;
  sequence: number;
  /** The latest events, each at its sequence number modulo `REPLAYABLE`. */
  readonly events: string[];
}

const REPLAYABLE = 1024;
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 };

const serves = ([id, count]: Session['shard'], guildId: string | null) =>
  id === (guildId === null ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count)));

export class Gateway {
  /** The `[shard, count]` of every login so far. */
  readonly identifies: Session['shard'][] = [];
  resumes = 0;
  readonly #state: State;
  readonly #server: WebSocketServer;
  readonly #sessions = new Map<string, Session>();

  constructor(server: Server, state: State) {
    this.#state = state;
    this.#server = new WebSocketServer({ server }).on('connection', (socket) => this.#greet(socket));
  }

  get connections(): number {
    return [...this.#sessions.values()].filter((session) => session.socket).length;
  }

  /** To every session of the server's shard. One that is cut off gets it on resuming; with none, it is lost. */
  deliver(guildId: string | null, interaction: Json): void {
    for (const session of this.#sessions.values())
      if (serves(session.shard, guildId)) this.#dispatch(session, 'INTERACTION_CREATE', interaction);
  }

  /** Cuts every connection, or closes it with a code. */
  drop(code?: number): void {
    for (const session of this.#sessions.values()) session.socket = null;
    for (const socket of this.#server.clients) {
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#closed(socket, code));
    socket.on('message', (data: Buffer) => {
      const { op, d } = JSON.parse(data.toString());
      if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.ack }));
      if (op !== OP.identify && op !== OP.resume) return;
      if (d.token !== this.#state.token || this.#state.revoked) socket.close(4004);
      else if (op === OP.identify) this.#identify(socket, d);
      else this.#resume(socket, d);
      this.#state.changed();
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #closed(socket: WebSocket, code: number): void {
    for (const session of this.#sessions.values()) {
      if (session.socket !== socket) continue;
      session.socket = null;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    }
    this.#state.changed();
  }

  #identify(socket: WebSocket, { shard = [0, 1], intents }: Json): void {
    const { settings, violations, applicationId, gatewayUrl } = this.#state;
    this.identifies.push(shard);
    if (--settings.logins <= 0) violations.push('the day’s logins are used up');
    if (shard[0] >= shard[1]) {
      violations.push(`shard ${shard[0]} of ${shard[1]} does not exist`);
      return socket.close(4010);
    }
    // Sessions of killed processes would otherwise pile up.
    for (const old of this.#sessions.values())
      if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old.id);
    const session: Session = { id: snowflake(), shard, socket, sequence: 0, events: [] };
    this.#sessions.set(session.id, session);
    const guilds = serves(shard, HOME_GUILD) ? [HOME_GUILD] : [];
    this.#dispatch(session, 'READY', {
      user: { id: applicationId, username: 'Bot', bot: true },
      application: { id: applicationId, flags: 0 },
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl,
    });
    for (const id of intents & 1 ? guilds : []) {
      const roles = [{ id, name: '@everyone', permissions: '0' }];
      this.#dispatch(session, 'GUILD_CREATE', { id, name: 'Home', unavailable: false, channels: [], roles });
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: Json): void {
    const session = this.#sessions.get(session_id);
    if (!session || session.sequence - seq > REPLAYABLE)
      return socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    this.resumes++;
    session.socket = socket;
    for (let missed = seq + 1; missed <= session.sequence; missed++)
      socket.send(session.events[missed % REPLAYABLE]!);
    this.#dispatch(session, 'RESUMED', {});
  }

  #dispatch(session: Session, t: string, d: Json): void {
    const event = JSON.stringify({ op: OP.dispatch, t, s: ++session.sequence, d });
    session.events[session.sequence % REPLAYABLE] = event;
    session.socket?.send(event);
  }
}
