import { LIVE_STREAM_PATH } from '@chophien/domain';
import {
  type Call,
  CONFIG_VERSION,
  defaultBase,
  hasBody,
  pathParameters,
  type Service,
} from '../contract/call';

/** Base addresses of the services that are not at `/api/{service}`. */
export type ServiceBases = Partial<Record<Service, string>>;

function baseOf(service: Service, bases: ServiceBases): string {
  return (bases[service] ?? defaultBase(service)).replace(/\/$/, '');
}

function fieldsOutsidePath(call: Call, input: object): [string, unknown][] {
  const inPath = pathParameters(call);
  return Object.entries(input).filter(
    ([name, value]) => value !== undefined && !inPath.includes(name),
  );
}

/** The same input gives the same address, whatever the order of its fields. */
export function callUrl(call: Call, input: object, bases: ServiceBases = {}): string {
  const values = new Map(Object.entries(input));
  const path = call.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values.get(name)));

  const query = new URLSearchParams();
  for (const [name, value] of hasBody(call) ? [] : fieldsOutsidePath(call, input)) {
    if (value !== null) query.set(name, String(value));
  }
  query.sort();
  if (call.cache?.versioned) query.set('v', CONFIG_VERSION);
  if (call.cache?.sw) query.set('sw', call.cache.sw);

  const search = query.toString();
  return baseOf(call.service, bases) + path + (search && `?${search}`);
}

export function liveStreamUrl(ticket: string, bases: ServiceBases = {}): string {
  return `${baseOf('mail', bases)}${LIVE_STREAM_PATH}?${new URLSearchParams({ ticket })}`;
}

export function callBody(call: Call, input: object): string | FormData | undefined {
  if (!hasBody(call)) return undefined;
  const fields = fieldsOutsidePath(call, input);
  if (!call.multipart) return JSON.stringify(Object.fromEntries(fields));

  const form = new FormData();
  for (const [name, value] of fields) form.set(name, value instanceof Blob ? value : String(value));
  return form;
}
