import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, type Json, type State } from './state.ts';

export interface Call {
  /** The groups of the route's path. */
  readonly params: string[];
  readonly query: string;
  readonly body: Json;
  /** By the n of `files[n]`. */
  readonly files: Map<string, { name: string; data: Buffer }>;
}

export type RouteName =
  | 'callback'
  | 'followUp'
  | 'original'
  | 'edit'
  | 'delete'
  | 'channel'
  | 'channelEdit'
  | 'gateway'
  | 'application'
  | 'commands'
  | 'register'
  | 'download';

export interface Route {
  readonly name: RouteName;
  /** Matches `METHOD /path`. */
  readonly pattern: RegExp;
  /** Needs the bot's token. */
  readonly signed?: true;
  /** Gives JSON, bytes, or nothing for a 204. */
  answer(state: State, call: Call): object | undefined;
}

export interface Fault {
  readonly on: RouteName;
  /** 500 unless given. A 429 asks for `retryAfter` seconds; a 302 points back at the same address. */
  readonly status?: number;
  readonly code?: number;
  readonly retryAfter?: number;
  /** The request takes effect, and then the connection is cut before the answer. */
  readonly lost?: boolean;
  /** Spares requests without files. */
  readonly withFiles?: boolean;
  /** 1 unless given. */
  times?: number;
}

export interface Logged {
  readonly route: RouteName;
  readonly query: string;
  readonly body: Json;
}

const bytesOf = (request: IncomingMessage) =>
  new Promise<Buffer<ArrayBuffer>>((resolve, reject) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });

async function parse(bytes: Buffer<ArrayBuffer>, type = ''): Promise<Pick<Call, 'body' | 'files'>> {
  const files: Call['files'] = new Map();
  if (!type.startsWith('multipart/'))
    return { body: bytes.length ? JSON.parse(bytes.toString()) : {}, files };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  for (const [key, part] of form)
    if (typeof part !== 'string')
      files.set(key.slice(6, -1), { name: part.name, data: Buffer.from(await part.bytes()) });
  return { body: JSON.parse(form.get('payload_json') as string), files };
}

function respond(response: ServerResponse, status: number, body: object | undefined): void {
  if (body === undefined) response.writeHead(204).end();
  else if (Buffer.isBuffer(body)) response.writeHead(status).end(body);
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function fail(request: IncomingMessage, response: ServerResponse, fault: Fault): void {
  const { status = 500, code = 0, retryAfter = 0.05 } = fault;
  if (status === 429) response.setHeader('retry-after', retryAfter);
  if (status === 302) response.setHeader('location', request.url!);
  // The address is echoed, as some proxies do, so that a careless log would hold its token.
  respond(response, status, { code, message: `Fault at ${request.url}`, retry_after: retryAfter });
}

/** Routes requests, and injects faults. */
export class Http {
  readonly requests: Logged[] = [];
  readonly faults: Fault[] = [];
  readonly #state: State;
  readonly #routes: readonly Route[];

  constructor(state: State, routes: readonly Route[]) {
    this.#state = state;
    this.#routes = routes;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await this.#serve(request, response);
    } catch (error) {
      if (error instanceof ApiError)
        respond(response, error.status, { code: error.code, message: error.message });
      else if (request.complete) {
        this.#state.violations.push(`unreadable request: ${String(error)}`);
        respond(response, 400, { code: 50109, message: 'Unreadable request' });
      }
    }
    this.#state.changed();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query = ''] = request.url!.split('?');
    const line = `${request.method} ${decodeURIComponent(path)}`;
    const { body, files } = await parse(await bytesOf(request), request.headers['content-type']);
    const route = this.#routes.find(({ pattern }) => pattern.test(line));
    if (!route) return this.#state.forbid([`no route for ${line}`]);
    this.requests.push({ route: route.name, query, body });
    const { token, revoked } = this.#state;
    if (route.signed && (revoked || request.headers.authorization !== `Bot ${token}`))
      throw new ApiError(401, 0, '401: Unauthorized');
    if (!route.signed && request.headers.authorization)
      this.#state.forbid([`the token was sent to ${route.name}`]);

    const fault = this.#takeFault(route.name, files.size > 0);
    if (fault && !fault.lost) return fail(request, response, fault);
    const answer = route.answer(this.#state, {
      params: route.pattern.exec(line)!.slice(1),
      query,
      body,
      files,
    });
    if (fault) request.socket.destroy();
    else respond(response, 200, answer);
  }

  #takeFault(route: RouteName, hasFiles: boolean): Fault | undefined {
    const fault = this.faults.find(
      ({ on, times = 1, withFiles }) => on === route && times > 0 && (hasFiles || !withFiles),
    );
    if (fault) fault.times = (fault.times ?? 1) - 1;
    return fault;
  }
}
