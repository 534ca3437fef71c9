import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import * as z from 'zod/mini';

const entrySchema = z.object({ wizardDepth: z.int() });

/**
 * Keeps one history entry for each step behind the one on screen, so that the browser's Back goes
 * back a step. `travel` is asked to go where Back or Forward led, and answers where the wizard is.
 */
export function useStepHistory(depth: number, travel: (depth: number) => number) {
  const { key, pathname, search, state } = useLocation();
  const type = useNavigationType();
  const navigate = useNavigate();
  const seen = useRef({ key, isLeaving: false });

  const align = useEffectEvent((entryKey: string, stepDepth: number) => {
    const hasMoved = seen.current.key !== entryKey;
    const { isLeaving } = seen.current;
    // Moving twice from one entry would overshoot.
    if (isLeaving && !hasMoved) return;

    const entryDepth = z.safeParse(entrySchema, state).data?.wizardDepth ?? 0;
    const wentBackOrForth = hasMoved && type === 'POP';
    const isByHand = wentBackOrForth && !isLeaving;
    const wanted = isByHand && entryDepth !== stepDepth ? travel(entryDepth) : stepDepth;
    seen.current = { key: entryKey, isLeaving: wanted !== entryDepth };

    if (wanted < entryDepth) void navigate(wanted - entryDepth);
    else if (wanted > entryDepth) {
      void navigate({ pathname, search }, { state: { wizardDepth: entryDepth + 1 } });
    } else if (wentBackOrForth && !isByHand) {
      // The entry's old scroll position has just replaced the step's heading or faulty field.
      document.activeElement?.scrollIntoView({ block: 'center' });
    }
  });

  useEffect(() => align(key, depth), [key, depth]);
}
