import { type HttpHandler, type HttpResponseResolver, http } from 'msw';
import { defaultBase, SERVICES } from '../../contract/call';

/** Stands in front of every call. A resolver that returns nothing lets the next handler answer. */
export function everyCall(resolver: HttpResponseResolver): HttpHandler[] {
  return SERVICES.map((service) => http.all(`*${defaultBase(service)}/*`, resolver));
}
