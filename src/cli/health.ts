import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { refuse, type Result } from '../common/refusal.ts';

export type Health = Readonly<Record<'gateway' | 'database', boolean>>;

/** Answers `/healthz` with 200 while all is well, else 503. */
export async function serveHealth(
  host: string,
  port: number,
  check: () => Promise<Health>,
): Promise<Result<Server>> {
  const server = createServer(async ({ url }, response) => {
    if (url?.split('?')[0] !== '/healthz') return void response.writeHead(404).end();
    const health = await check();
    response
      .writeHead(health.gateway && health.database ? 200 : 503, { 'content-type': 'application/json' })
      .end(JSON.stringify(health));
  });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return refuse(`PORT ${port} is in use. Choose another, or unset it.`);
    return refuse(`Cannot listen at this HOST and PORT (${code}). Check both, or unset PORT.`);
  }
}
