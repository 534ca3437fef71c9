/** An address with a query, from which empty values and the first page are left out. */
export function listHref(
  path: string,
  values: Record<string, string | number | undefined>,
  page = 1,
): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries({ ...values, page: page > 1 ? page : undefined })) {
    if (value) query.set(key, String(value));
  }
  return [path, query.toString()].filter(Boolean).join('?');
}
