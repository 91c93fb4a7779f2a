import type { APIAttachment } from 'discord.js';
import type { Upload } from '../chat/request.ts';

const CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT = 15_000;

/** The only places that a file is fetched from. */
export const uploadOrigins = (apiUrl?: string): readonly string[] =>
  apiUrl ? [new URL(apiUrl).origin] : CDN;

async function download({ url, size }: APIAttachment, origins: readonly string[]): Promise<Uint8Array> {
  if (!origins.includes(URL.parse(url)?.origin ?? '')) throw new Error('The file is not hosted by Discord');
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT) });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`The download failed with status ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > size) throw new Error('The file is longer than Discord said');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const toUpload = (attachment: APIAttachment, origins: readonly string[]): Upload => ({
  name: attachment.filename,
  size: attachment.size,
  read: () => download(attachment, origins),
});
