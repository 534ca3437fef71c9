import { type Call, defaultBase, hasBody, pathParameters } from '@chophien/api/contract';

export type Input = Record<string, unknown>;

/** The request that a client would send for a call. The input may be as wrong as a test likes. */
export function requestFor(call: Call, input: Input, token?: string, origin = 'http://localhost') {
  const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) => String(input[name]));
  const url = new URL(defaultBase(call.service) + path, origin);
  const fields = Object.entries(input).filter(
    ([name, value]) => value !== undefined && !pathParameters(call).includes(name),
  );

  let body: FormData | string | undefined;
  if (call.multipart) {
    body = new FormData();
    for (const [name, value] of fields)
      body.set(name, value instanceof Blob ? value : String(value));
  } else if (hasBody(call)) {
    body = JSON.stringify(Object.fromEntries(fields));
  } else {
    for (const [name, value] of fields) url.searchParams.set(name, String(value));
  }

  const headers = token === undefined ? undefined : { Authorization: `Bearer ${token}` };
  return new Request(url, { method: call.method, headers, body });
}
