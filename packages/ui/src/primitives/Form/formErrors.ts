import type { FieldErrors } from '@chophien/domain';
import { createContext, use } from 'react';

interface FormErrors {
  /** The failure's messages, less those of the fields that were edited since. */
  errors: FieldErrors;
  markEdited: (...names: string[]) => void;
}

export const FormErrorsContext = createContext<FormErrors>({ errors: {}, markEdited() {} });

/** A field's own error, or else the one that the form around it holds under its name. */
export function useFieldError({ name = '', error }: { name?: string; error?: string }) {
  const form = use(FormErrorsContext);
  return { error: error ?? form.errors[name], markEdited: () => form.markEdited(name) };
}
