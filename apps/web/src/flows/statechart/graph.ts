import type { ElkExtendedEdge, ElkNode } from 'elkjs';
import type { AnyStateNode } from 'xstate';
import { pathOf, statesIn } from './statePaths';
import { effectsOf, labelOf, transitionsOf } from './transitions';

/** The chart is set in a monospaced font, so that a text's size is known without a browser. */
export const TEXT = { size: 12, titleSize: 14, line: 17, padding: 10, widthPerSize: 0.61 };

const START_SIZE = 12;
/** Leaves room for several arrowheads side by side. */
const LEAST_WIDTH = 130;

export interface ChartNode extends ElkNode {
  /** `start` points at an initial state. `any` stands for whichever state is active beside it. */
  kind: 'state' | 'parent' | 'start' | 'any';
  title: string;
  /** Its effects, and the events that it handles without leaving. */
  notes: string[];
  children?: ChartNode[];
  edges?: Arrow[];
}

export interface Arrow extends ElkExtendedEdge {
  /** It is laid out from its target, so that states keep the order in which they are written. */
  leadsBack?: boolean;
}

const SPACING = {
  'elk.spacing.nodeNode': '24',
  'elk.spacing.edgeEdge': '14',
  'elk.spacing.portPort': '24',
  'elk.spacing.edgeNode': '16',
  'elk.spacing.edgeLabel': '4',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '16',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

const widthOf = (lines: string[], size = TEXT.size) =>
  Math.max(0, ...lines.map(({ length }) => length)) * size * TEXT.widthPerSize;

function boxOf(title: string, notes: string[]) {
  const textWidth = Math.max(widthOf([title], TEXT.titleSize), widthOf(notes));
  const width = Math.max(textWidth + 2 * TEXT.padding, LEAST_WIDTH);
  return { title, notes, width, height: (notes.length + 1) * TEXT.line + 2 * TEXT.padding };
}

const idOf = (state: AnyStateNode) => pathOf(state) || '(machine)';
const startOf = (state: AnyStateNode) => `${idOf(state)} start`;
const anyIn = (state: AnyStateNode) => `${idOf(state)} any`;
const isInside = (path: string, state: AnyStateNode) =>
  !state.parent || path.startsWith(`${pathOf(state)}.`);

/** One arrow for each target, labelled with everything that leads there. */
function arrowsFrom(state: AnyStateNode): Arrow[] {
  const transitions = transitionsOf(state);
  const order = statesIn(state.machine.root).map(pathOf);
  return [...new Set(transitions.flatMap(({ targets }) => targets))].map((target) => {
    const lines = transitions.filter(({ targets }) => targets.includes(target)).map(labelOf);
    const size = { width: widthOf(lines) + TEXT.padding, height: lines.length * TEXT.line };
    const source = isInside(target, state) ? anyIn(state) : idOf(state);
    const leadsBack = order.indexOf(target) < order.indexOf(pathOf(state));
    return {
      id: `${idOf(state)} to ${target}`,
      leadsBack,
      sources: [leadsBack ? target : source],
      targets: [leadsBack ? source : target],
      labels: [
        { text: lines.join('\n'), ...size, layoutOptions: { 'elk.edgeLabels.inline': 'true' } },
      ],
    };
  });
}

function notesOf(state: AnyStateNode): string[] {
  const staying = transitionsOf(state).filter(({ targets }) => targets.length === 0);
  return [
    ...effectsOf(state).map((effect) => `invoke ${effect}`),
    ...staying.map(labelOf).map((label) => (label.startsWith('always') ? label : `on ${label}`)),
  ];
}

function nodeOf(state: AnyStateNode, arrows: Arrow[]): ChartNode {
  const id = idOf(state);
  const inner = Object.values(state.states);
  const notes = notesOf(state);
  const own = arrowsFrom(state);
  if (inner.length === 0) {
    arrows.push(...own);
    return { id, kind: 'state', ...boxOf(state.key, notes) };
  }

  const children: ChartNode[] = [];
  if (state.type === 'compound') {
    const size = { width: START_SIZE, height: START_SIZE };
    children.push({ id: startOf(state), kind: 'start', title: '', notes: [], ...size });
    arrows.push({
      id: startOf(state).concat(' arrow'),
      sources: [startOf(state)],
      targets: state.initial.target.map(pathOf),
    });
  }
  if (notes.length > 0 || own.some(({ sources }) => sources.includes(anyIn(state)))) {
    children.push({
      id: anyIn(state),
      kind: 'any',
      ...boxOf(state.parent ? 'any state here' : 'any state', notes),
    });
  }
  children.push(...inner.map((child) => nodeOf(child, arrows)));
  arrows.push(...own);

  const layoutOptions = { ...SPACING, 'elk.padding': '[top=40,left=16,bottom=16,right=16]' };
  return { id, kind: 'parent', title: state.key, notes: [], children, layoutOptions };
}

/** A machine as the graph that ELK lays out. */
export function graphOf(root: AnyStateNode): ChartNode {
  const edges: Arrow[] = [];
  return {
    ...nodeOf(root, edges),
    edges,
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  };
}
