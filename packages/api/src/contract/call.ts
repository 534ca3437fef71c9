import type * as z from 'zod/mini';

export const SERVICES = [
  'listing',
  'identity',
  'cms',
  'seo',
  'mail',
  'tracking',
  'wallet',
  'job',
  'image',
] as const;
export type Service = (typeof SERVICES)[number];

/** Who may call. Any access but `anyone` needs a bearer token. `staff` is either role. */
export type Access = 'anyone' | 'user' | 'agent' | 'staff' | 'administrator';

/** The things that belong to one user, or to the two of a conversation. */
export type OwnedKind =
  | 'conversation'
  | 'listing'
  | 'deposit'
  | 'invoice'
  | 'transaction'
  | 'application'
  | 'invite'
  | 'login'
  | 'notification'
  | 'savedSearch';

/** The `v` tag of configuration calls. */
export const CONFIG_VERSION = '20250213';

/** The largest JSON body that the server reads. */
export const MAX_JSON_BYTES = 256 * 1024;

export interface Call<
  Input extends z.ZodMiniObject = z.ZodMiniObject,
  Output extends z.ZodMiniType = z.ZodMiniType,
  Who extends Access = Access,
> {
  service: Service;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Below the service's base address. `{name}` takes that field of the input. */
  path: string;
  summary: string;
  access: Who;
  /**
   * This field of the input names one thing, or a list of them, that the caller must own. Anyone else
   * is refused before the handler runs: with 403 for a listing, and otherwise with 404, since that
   * the thing exists is private too.
   */
  owns?: { field: string; kind: OwnedKind };
  /** What the audit log calls this, in Vietnamese. Every staff call that changes something has one. */
  action?: string;
  /** One flat object. What the path does not take goes in the query (GET, DELETE) or the body. */
  input: Input;
  output: Output;
  /** Sends the body as form data instead of JSON. */
  multipart?: true;
  /** Configuration or reference data, the same for everyone, which clients may cache. */
  cache?: {
    /** Adds the `v` tag. */
    versioned?: true;
    /** Adds the `sw` tag, which picks the service worker's cache. */
    sw?: 'month' | 'day' | 'hour';
    /** Replaces the response cache's usual lifetime. With 0, only the service worker keeps it. */
    seconds?: number;
  };
}

/** What a caller gives. */
export type InputOf<C extends Call> = z.input<C['input']>;
/** What a handler gets, after cleaning and defaults. */
export type ParsedInputOf<C extends Call> = z.output<C['input']>;
export type OutputOf<C extends Call> = z.output<C['output']>;

/* @__NO_SIDE_EFFECTS__ */
export function defineCall<
  Input extends z.ZodMiniObject,
  Output extends z.ZodMiniType,
  Who extends Access,
>(call: Call<Input, Output, Who>): Call<Input, Output, Who> {
  return call;
}

/** Where a service lives unless the settings say otherwise. */
export function defaultBase(service: Service): string {
  return `/api/${service}`;
}

export function pathParameters(call: Call): string[] {
  return [...call.path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
}

/** The full path in the `:name` form of Hono and MSW. */
export function routePattern(call: Call): string {
  return defaultBase(call.service) + call.path.replace(/\{(\w+)\}/g, ':$1');
}

export function hasBody(call: Call): boolean {
  return call.method === 'POST' || call.method === 'PUT';
}
