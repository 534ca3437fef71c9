const SPOKEN_ATTRIBUTES = ['aria-label', 'aria-description', 'aria-roledescription', 'placeholder'];

/** Every label that only assistive technology gets, for tests that no English is among them. */
export function hiddenLabels(): string[] {
  const labels = SPOKEN_ATTRIBUTES.flatMap((name) =>
    Array.from(
      document.querySelectorAll(`body > :not(.sb-wrapper) [${name}]`),
      (element) => element.getAttribute(name) ?? '',
    ),
  );
  return [...new Set(labels)].sort();
}
