import { AnchorMdx, Canvas } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';
import { StoryFrame } from './StoryFrame';
import { type DocsStory, fixedWidth, needsFrame } from './storyKinds';
import { usePinned } from './usePinned';

function StoryLink({ story, children }: { story: DocsStory; children: ReactNode }) {
  return (
    <AnchorMdx href={`?path=/story/${story.id}`} target="_self">
      {children}
    </AnchorMdx>
  );
}

export function StoryLinks({ stories }: { stories: DocsStory[] }) {
  return (
    <ul>
      {stories.map((story) => (
        <li key={story.id}>
          <StoryLink story={story}>{story.name}</StoryLink>
        </li>
      ))}
    </ul>
  );
}

export function Example({ story }: { story: DocsStory }) {
  const { ref, pinned } = usePinned(story.id);
  const width = fixedWidth(story);

  if (!pinned && !needsFrame(story)) {
    return (
      <div ref={ref}>
        <Canvas of={story.moduleExport} />
      </div>
    );
  }

  return (
    <>
      <StoryFrame story={story} />
      <p>
        {width && `At ${width} px. `}
        <StoryLink story={story}>Open this story</StoryLink>
      </p>
    </>
  );
}
