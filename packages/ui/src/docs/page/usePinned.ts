import { DocsContext } from '@storybook/addon-docs/blocks';
import { use, useEffect, useRef, useState } from 'react';
import { STORY_RENDERED } from 'storybook/internal/core-events';

// React Aria's hidden native controls are fixed too, but only a pixel wide.
function isPinned(part: Element) {
  return getComputedStyle(part).position === 'fixed' && part.clientWidth > 1;
}

/** Whether a story, once rendered inside `ref`, turns out to pin something to the window. */
export function usePinned(storyId: string) {
  const { channel } = use(DocsContext);
  const ref = useRef<HTMLDivElement>(null);
  const [pinned, setPinned] = useState(false);

  useEffect(() => {
    function check(renderedId: string) {
      if (renderedId !== storyId) return;
      const parts = [...(ref.current?.querySelectorAll('.sb-story *') ?? [])];
      if (parts.some(isPinned)) setPinned(true);
    }
    channel.on(STORY_RENDERED, check);
    return () => channel.off(STORY_RENDERED, check);
  }, [channel, storyId]);

  return { ref, pinned };
}
