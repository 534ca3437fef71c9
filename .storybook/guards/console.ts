/** Collects what is logged as an error, React's warnings included, until `stop` is called. */
export function watchConsole() {
  const original = console.error;
  const errors: string[] = [];

  console.error = (...parts: unknown[]) => {
    errors.push(parts.map(String).join(' '));
    original(...parts);
  };

  return {
    errors,
    stop() {
      console.error = original;
    },
  };
}
