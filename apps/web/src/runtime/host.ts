/** What the app needs from the browser around it. Stories and the server give their own. */
export interface Host {
  origin: string;
  /** May throw, as `localStorage` does when it is blocked. */
  storage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  reload(): void;
  /** Loads another page in place of this one. */
  replace(url: string): void;
}

export function browserHost(): Host {
  return {
    origin: location.origin,
    storage: () => localStorage,
    reload: () => location.reload(),
    replace: (url) => location.replace(url),
  };
}
