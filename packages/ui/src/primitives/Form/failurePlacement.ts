import type { Failure } from '@chophien/domain';

const CONTROL = ':is(input, textarea, button):not(:disabled, [tabindex="-1"])';

/** What a failure says that no field in this form can show. */
export function unplacedMessages(form: HTMLElement, failure: Failure): string[] {
  const fields = Object.entries(failure.fields ?? {});
  if (fields.length === 0) return [failure.message];

  const unplaced = fields
    .filter(([name]) => !form.querySelector(`[data-field~="${CSS.escape(name)}"]`))
    .map(([, message]) => message);
  return unplaced.length === 0 ? [] : [...new Set([failure.message, ...unplaced])];
}

/** False for the same failure with some fields struck off, which must not take focus mid-typing. */
export function bringsNews(failure: Failure, previous: Failure | null): boolean {
  if (failure.code !== previous?.code || failure.message !== previous.message) return true;
  return Object.entries(failure.fields ?? {}).some(
    ([name, message]) => previous.fields?.[name] !== message,
  );
}

export function focusFirstInvalid(form: HTMLElement) {
  const control = form.querySelector<HTMLElement>(`[data-field-invalid] ${CONTROL}`);
  control?.focus({ preventScroll: true });
  // Centred, so that neither the header nor a pinned bar hides the label or the error.
  control?.scrollIntoView({ block: 'center' });
}
