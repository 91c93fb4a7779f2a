/** Seconds. Less than the 30 that the hosting page has supervisors wait before they kill. */
const GRACE = 25;

function giveUp(): never {
  console.error(`Stopped with work unfinished after ${GRACE} seconds. Every saved result stands in /log.`);
  process.exit(1);
}

/** Aborts at SIGTERM or SIGINT. A second one changes nothing: under npm, one Ctrl+C arrives twice. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const name of ['SIGTERM', 'SIGINT']) process.on(name, () => stopping.abort());
  stopping.signal.addEventListener('abort', () => setTimeout(giveUp, GRACE * 1000));
  return stopping.signal;
}
