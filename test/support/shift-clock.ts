// Preloaded into a bot process, whose clock it moves by the milliseconds in its own address.
const offset = Number(new URL(import.meta.url).searchParams.get('offset'));
const { now } = Date;
Date.now = () => now() + offset;
