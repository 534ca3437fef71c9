import { Fragment } from 'react';
import { mark } from './parts.css';

interface HighlightedProps {
  text: string;
  /** In order, and apart. */
  spans: readonly { start: number; end: number }[];
}

export function Highlighted({ text, spans }: HighlightedProps) {
  return (
    <>
      {spans.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(spans[index - 1]?.end ?? 0, start)}
          <mark className={mark}>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(spans.at(-1)?.end ?? 0)}
    </>
  );
}
