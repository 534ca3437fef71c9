import { DocsContext, Heading, Markdown, Subheading, Title } from '@storybook/addon-docs/blocks';
import { use } from 'react';
import type { Guide } from '../../stories/guide';
import { Example, StoryLinks } from './Example';
import { Advice, Keyboard } from './GuideSections';
import { PropsTable } from './PropsTable';
import { onlyPlays } from './storyKinds';

/** The page of every component, made from its `guide`, its props and its stories. */
export default function GuidePage() {
  const [example, ...others] = use(DocsContext).componentStories();
  const guide: Guide | undefined = example?.parameters.guide;
  if (!example || !guide) return <Title />;

  const interactions = others.filter((story) => onlyPlays(story, example));
  const variants = others.filter((story) => !interactions.includes(story));

  return (
    <>
      <Title />
      <Markdown>{guide.summary}</Markdown>
      <Example story={example} />
      <Advice {...guide} />

      <PropsTable story={example} />
      <Keyboard {...guide} />

      {variants.length > 0 && <Heading>More examples</Heading>}
      {variants.map((story) => (
        <section key={story.id}>
          <Subheading>{story.name}</Subheading>
          <Example story={story} />
        </section>
      ))}

      {interactions.length > 0 && (
        <>
          <Heading>Interactions</Heading>
          <p>These start like the first example, and play themselves when opened.</p>
          <StoryLinks stories={interactions} />
        </>
      )}
    </>
  );
}
