import { Spinner } from '../../primitives/Spinner/Spinner';
import { waiting } from './Waiting.css';

export interface WaitingProps {
  /** What is being waited for. It is the screen's level 1 heading. */
  children: string;
}

/** A whole screen that waits for something with no shape to sketch as a skeleton. */
export function Waiting({ children }: WaitingProps) {
  return (
    <div role="status" className={waiting}>
      <Spinner />
      <h1>{children}</h1>
    </div>
  );
}
