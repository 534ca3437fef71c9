import { type Call, defaultBase, hasBody, pathParameters } from '@chophien/api/contract';
import type { Input } from '../requests';
import { isObject } from './related';
import { Raw } from './values';

function asJson(value: unknown): string {
  if (value instanceof Raw) return value.json;
  if (Array.isArray(value)) return `[${value.map(asJson)}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{${entries.map(([key, each]) => `${JSON.stringify(key)}:${asJson(each)}`)}}`;
}

function asAddress(value: unknown): string {
  if (value instanceof Raw) return value.address;
  if (Array.isArray(value)) return value.map(asAddress).join(',');
  const text = isObject(value) ? asJson(value) : String(value);
  return encodeURIComponent(Buffer.from(text).toString());
}

/** The start of a value, for a report. */
export function shown(value: unknown): string {
  const text = value === undefined ? 'nothing' : asJson(value);
  return text.length > 60 ? `${text.slice(0, 40)}… (${text.length} long)` : text;
}

function asForm(fields: [string, unknown][]): FormData {
  const form = new FormData();
  for (const [name, value] of fields) form.set(name, value instanceof Blob ? value : asJson(value));
  return form;
}

/** The address and body of a call. Unlike a client, it can write `Raw` values. */
export function encode(call: Call, input: Input): { path: string; body?: RequestInit['body'] } {
  const path =
    defaultBase(call.service) +
    call.path.replace(/\{(\w+)\}/g, (_, name) => asAddress(input[name]));
  const inPath = pathParameters(call);
  const fields = Object.entries(input).filter(
    ([name, value]) => value !== undefined && !inPath.includes(name),
  );
  if (call.multipart) return { path, body: asForm(fields) };
  if (hasBody(call)) return { path, body: asJson(Object.fromEntries(fields)) };
  return {
    path: `${path}?${fields.map(([name, value]) => `${name}=${asAddress(value)}`).join('&')}`,
  };
}
