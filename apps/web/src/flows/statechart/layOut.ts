import Elk from 'elkjs/lib/elk.bundled.js';
import type { AnyStateMachine } from 'xstate';
import { type Arrow, type ChartNode, graphOf } from './graph';

export interface Chart {
  width: number;
  height: number;
  /** Each parent before its children. */
  nodes: ChartNode[];
  arrows: Arrow[];
}

const nodesIn = ({ children = [] }: ChartNode): ChartNode[] =>
  children.flatMap((child) => [child, ...nodesIn(child)]);

export async function layOut(machine: AnyStateMachine): Promise<Chart> {
  const graph = graphOf(machine.root);
  // ELK writes the positions into the graph that it is given.
  await new Elk().layout(graph);
  const { width = 0, height = 0, edges = [] } = graph;
  return { width, height, nodes: nodesIn(graph), arrows: edges };
}
