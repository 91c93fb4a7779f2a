// Preloaded into every measured process. It is JavaScript so that it does not load Node's type stripper.

const MB = 2 ** 20;

const hasCanvas = () => process.report.getReport().sharedObjects.some((path) => /canvas|skia/.test(path));

const ANSWERS = {
  cpu: () => (process.cpuUsage().user + process.cpuUsage().system) / 1000,
  resident: () => process.memoryUsage.rss() / MB,
  heap: () => (globalThis.gc(), process.memoryUsage().heapUsed / MB),
  canvas: () => Number(hasCanvas()),
};

// A report would otherwise look up the host name of every socket.
process.report.excludeNetwork = true;
process.on('message', (question) => process.send(ANSWERS[question]()));
process.on('disconnect', () => process.exit());
