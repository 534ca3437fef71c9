import * as z from 'zod/mini';
import { type Call, hasBody } from './call';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const inputSchemas = new WeakMap<Call, JsonSchema>();

export function inputJsonSchema(call: Call): JsonSchema {
  const schema = inputSchemas.get(call) ?? z.toJSONSchema(call.input, { io: 'input' });
  inputSchemas.set(call, schema);
  return schema;
}

/** An address holds only text. Text that is not what the field takes is left for validation. */
function fromText(schema: JsonSchema | boolean | undefined, text: string): unknown {
  const { type, items } = typeof schema === 'object' ? schema : {};
  if (type === 'array' && !Array.isArray(items)) {
    return text.split(',').map((part) => fromText(items, part));
  }
  if ((type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(text))
    return Number(text);
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  return text;
}

async function readBody(call: Call, request: Request): Promise<object> {
  if (call.multipart) return Object.fromEntries(await request.formData());
  const body: unknown = JSON.parse((await request.text()) || '{}');
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new SyntaxError('The body is not a JSON object');
  }
  return body;
}

/**
 * Gathers a call's input from a request, unvalidated: the reverse of what the client does.
 * Rejects when the body cannot be read.
 */
export async function readInput(
  call: Call,
  request: Request,
  pathValues: Record<string, unknown>,
): Promise<object> {
  const { properties = {} } = inputJsonSchema(call);
  const query = hasBody(call) ? [] : [...new URL(request.url).searchParams];
  const fromAddress = [...query, ...Object.entries(pathValues)]
    .filter(([name, text]) => Object.hasOwn(properties, name) && text !== '')
    .map(([name, text]) => [name, fromText(properties[name], String(text))]);

  return {
    ...(hasBody(call) && (await readBody(call, request))),
    ...Object.fromEntries(fromAddress),
  };
}
