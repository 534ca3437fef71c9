import type { StoryContext } from '@storybook/react-vite';
import type { AnyStateMachine } from 'xstate';
import { claimsOf } from '../coverage/tags';
import { leafPaths, statesIn } from '../statechart/statePaths';
import { transitionsOf } from '../statechart/transitions';

type ListedStory = Pick<StoryContext, 'id' | 'name' | 'tags' | 'parameters'>;

export const addressOf = ({ id }: ListedStory) => `?path=/story/${id}`;

export const reaching = (path: string, stories: ListedStory[]) =>
  stories.filter(({ tags }) => claimsOf(tags).includes(path));

const link = (story: ListedStory) => `[${story.name}](${addressOf(story)})`;
const code = (text: string) => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export function storiesTable(stories: ListedStory[]): string {
  const summaryOf = ({ parameters }: ListedStory) =>
    parameters.docs?.description?.story?.replaceAll('\n', ' ') ?? '';
  return table(
    ['Story', 'What it shows'],
    stories.map((story) => [link(story), summaryOf(story)]),
  );
}

export function statesTable(machine: AnyStateMachine, stories: ListedStory[]): string {
  return table(
    ['State', 'Stories that reach it'],
    leafPaths(machine).map((path) => [code(path), reaching(path, stories).map(link).join(', ')]),
  );
}

export function transitionsTable({ root }: AnyStateMachine): string {
  const rows = [root, ...statesIn(root)]
    .flatMap(transitionsOf)
    .map(({ from, trigger, condition, targets }) => [
      from ? code(from) : 'any state',
      trigger,
      condition || '–',
      targets.map(code).join(', ') || 'stays',
    ]);
  return table(['From', 'On', 'Guard', 'To'], rows);
}
