/** What a component's documentation page says. Each text is Markdown. */
export interface Guide {
  summary: string;
  /** When to use it. */
  use: string[];
  /** When not to, and what to use instead. */
  avoid: string[];
  /** What each key does. Left out for a component that takes no focus. */
  keyboard?: Record<string, string>;
}

/** The story parameters that carry a component's guide. */
export function guide(content: Guide) {
  return { guide: content };
}
