import { Description, DocsContext, Heading, Markdown, Title } from '@storybook/addon-docs/blocks';
import { use } from 'react';
import type { AnyStateMachine } from 'xstate';
import { Statechart } from '../statechart/Statechart';
import { addressOf, reaching, statesTable, storiesTable, transitionsTable } from './tables';

/** The page of a machine, made from the machine itself and from its stories. */
export default function FlowPage({ machine }: { machine: AnyStateMachine }) {
  const stories = use(DocsContext).componentStories();

  function hrefOf(path: string) {
    const [story] = reaching(path, stories);
    // This page is a frame beside Storybook's own address.
    return story && `./${addressOf(story)}`;
  }

  return (
    <>
      <Title />
      <Description of="meta" />

      <Heading>Statechart</Heading>
      <p>
        Click a state to open a story that reaches it. A dot points at an initial state, and guards
        are in brackets. A box lists the effect that it invokes, and the events that it handles
        without leaving.
      </p>
      <Statechart machine={machine} hrefOf={hrefOf} />

      <Heading>Stories</Heading>
      <Markdown>{storiesTable(stories)}</Markdown>

      <Heading>States</Heading>
      <Markdown>{statesTable(machine, stories)}</Markdown>

      <Heading>Transitions</Heading>
      <Markdown>{transitionsTable(machine)}</Markdown>
    </>
  );
}
