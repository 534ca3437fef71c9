import { MAX_JSON_BYTES } from '@chophien/api/contract';
import { PHOTO } from '@chophien/domain';

const FORM = { 'Content-Type': 'multipart/form-data; boundary=x' };
const PART = '--x\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n';

const CHUNK = new Uint8Array(64 * 1024).fill(32);

const streamed = (source: UnderlyingSource): RequestInit & { duplex: 'half' } => ({
  body: new ReadableStream(source),
  duplex: 'half',
});

interface UnderlyingSource {
  pull(controller: ReadableStreamDefaultController): void;
}

/** Bodies that are wrong as a whole. Each can be sent once, so they are made on demand. */
export const BAD_BODIES: Record<string, () => RequestInit> = {
  empty: () => ({ body: '' }),
  'cut short': () => ({ body: '{"id":' }),
  null: () => ({ body: 'null' }),
  'a list': () => ({ body: '[{}]' }),
  'not UTF-8': () => ({ body: Buffer.from('7b22ff00c0223a22eda080227d', 'hex') }),
  'nested to the limit': () => ({ body: '['.repeat(MAX_JSON_BYTES) }),
  'a prototype': () => ({ body: '{"__proto__":{"id":1},"constructor":{"prototype":1}}' }),
  'a form cut short': () => ({ headers: FORM, body: PART }),
  'a form without a picture': () => ({ headers: FORM, body: `${PART}\xff\xd8\xff\r\n--x--\r\n` }),
  'declared too large': () => ({
    headers: { 'Content-Length': `${PHOTO.maxBytes * 2}` },
    body: '{}',
  }),
  endless: () => streamed({ pull: (controller) => controller.enqueue(CHUNK) }),
  'broken off': () => streamed({ pull: (controller) => controller.error(new Error('Hung up')) }),
};
