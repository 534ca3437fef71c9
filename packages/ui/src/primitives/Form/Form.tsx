import type { Failure } from '@chophien/domain';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Alert } from '../Alert/Alert';
import * as styles from './Form.css';
import { bringsNews, focusFirstInvalid, unplacedMessages } from './failurePlacement';
import { FormErrorsContext } from './formErrors';
import { ignoreComposingEnter } from './isComposing';

export interface FormProps {
  /** Why the last attempt failed. Each field shows the message under its `name`. */
  failure?: Failure | null;
  /** Called by a submit button, or by Enter, unless a field already says that its text is wrong. */
  onSubmit: () => void;
  /** For a submit button that stands outside the form. */
  id?: string;
  /** The fields and buttons, which are stacked. */
  children: ReactNode;
}

export function Form({ failure = null, onSubmit, id, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const alert = useRef<HTMLDivElement>(null);
  const seen = useRef<Failure | null>(null);
  const [unplaced, setUnplaced] = useState<string[]>([]);
  const [edits, setEdits] = useState<{ since: Failure | null; names: string[] }>();

  const edited = edits?.since === failure ? edits.names : [];
  const errors = Object.fromEntries(
    Object.entries(failure?.fields ?? {}).filter(([name]) => !edited.includes(name)),
  );

  function markEdited(...names: string[]) {
    if (!names.some((name) => name in errors)) return;
    setEdits({ since: failure, names: [...edited, ...names] });
  }

  function submit(element: HTMLFormElement) {
    if (element.querySelector('[data-field-problem]')) return focusFirstInvalid(element);
    seen.current = null;
    setEdits(undefined);
    onSubmit();
  }

  useEffect(() => {
    const isNews = failure && bringsNews(failure, seen.current);
    seen.current = failure;
    if (!failure) setUnplaced([]);
    if (!isNews || !form.current) return;

    setUnplaced(unplacedMessages(form.current, failure));
    if (failure.fields) focusFirstInvalid(form.current);
  }, [failure]);

  useEffect(() => {
    const isAlone = unplaced.length > 0 && !form.current?.querySelector('[data-field-invalid]');
    if (isAlone) alert.current?.scrollIntoView({ block: 'center' });
  }, [unplaced]);

  return (
    <form
      ref={form}
      id={id}
      className={styles.form}
      // Outside a <dialog> this sends nothing, so a submit before hydration loses and leaks nothing.
      method="dialog"
      noValidate
      onKeyDownCapture={ignoreComposingEnter}
      onSubmit={(event) => {
        event.preventDefault();
        // React would carry the event from a dialog's form up to the page's.
        event.stopPropagation();
        submit(event.currentTarget);
      }}
    >
      {unplaced.length > 0 && (
        <div ref={alert}>
          <Alert tone="critical">{unplaced.join(' ')}</Alert>
        </div>
      )}
      <FormErrorsContext value={{ errors, markEdited }}>{children}</FormErrorsContext>
    </form>
  );
}
