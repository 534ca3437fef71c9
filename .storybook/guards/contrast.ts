import axe from 'axe-core';
import { PALETTES } from '../../packages/ui/src/theme/palette';
import { textByLook } from './looks';
import { plainContrastFault } from './plainContrast';

/** The rules whose result depends on the theme. The accessibility addon runs all the others. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

const NOT_THE_STORY = ['.sb-wrapper', '#storybook-highlights-root'];

/** Stories share a page and most of their text styles, and axe is slow, so each is judged once. */
const cleared = new Set<string>();

async function faultsIn(include: Element[]): Promise<string[]> {
  const { violations, incomplete } = await axe.run(
    { include, exclude: NOT_THE_STORY },
    {
      runOnly: COLOR_RULES,
      resultTypes: ['violations', 'incomplete'],
      elementRef: true,
      preload: false,
    },
  );

  const certain = violations
    .flatMap(({ nodes }) => nodes)
    .map(({ any, html }) => `${any[0]?.message}: ${html}`);

  const undecided = incomplete
    .filter(({ id }) => id === 'color-contrast')
    .flatMap(({ nodes }) => nodes)
    .flatMap(({ element, html }) => {
      const fault = element && plainContrastFault(element);
      return fault ? [`${fault}: ${html}`] : [];
    });

  return [...certain, ...undecided];
}

async function faultsOnPage(): Promise<string[]> {
  const unjudged = [...textByLook(document.body)].filter(([look]) => !cleared.has(look));
  if (unjudged.length === 0) return [];

  const faults = await faultsIn(unjudged.map(([, element]) => element));
  if (faults.length === 0) for (const [look] of unjudged) cleared.add(look);
  return faults;
}

/** Checks the page as it stands, portals included, in each theme. Transitions must be off. */
export async function contrastFaults(): Promise<string[]> {
  const { dataset } = document.documentElement;
  const shown = dataset.theme;
  const faults: string[] = [];

  try {
    for (const theme of Object.keys(PALETTES)) {
      dataset.theme = theme;
      faults.push(...(await faultsOnPage()).map((fault) => `In the ${theme} theme: ${fault}`));
    }
  } finally {
    dataset.theme = shown;
  }
  return faults;
}
