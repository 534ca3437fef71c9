import { DocsContext } from '@storybook/addon-docs/blocks';
import { use, useEffect, useRef, useState } from 'react';
import { STORY_RENDERED } from 'storybook/internal/core-events';

/** Whether a story, once rendered inside `ref`, turns out to pin something to the window. */
export function usePinned(storyId: string) {
  const { channel } = use(DocsContext);
  const ref = useRef<HTMLDivElement>(null);
  const [pinned, setPinned] = useState(false);

  useEffect(() => {
    function check(renderedId: string) {
      if (renderedId !== storyId) return;
      const parts = [...(ref.current?.querySelectorAll('.sb-story *') ?? [])];
      if (parts.some((part) => getComputedStyle(part).position === 'fixed')) setPinned(true);
    }
    channel.on(STORY_RENDERED, check);
    return () => channel.off(STORY_RENDERED, check);
  }, [channel, storyId]);

  return { ref, pinned };
}
