/** `URL.canParse` is missing before Safari 17, which many phones still run. */
export function toUrl(address: string, base?: string): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}
