import colorNames from 'color-name';
import { parseSync, Visitor } from 'vite';

export interface RawColor {
  line: number;
  color: string;
}

interface Span {
  start: number;
  end: number;
}

const HEX = /(?<![\w&]|url\()#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?![\w-])/gi;
const FUNCTION = /(?<![\w-])(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\((?:[^)]*\))?/gi;
const NAME = new RegExp(`(?<![\\w./-])(?:${Object.keys(colorNames).join('|')})(?![\\w.(-])`, 'gi');

const PAINTS = /colou?r|background|border|outline|shadow|fill|stroke|decoration|^style$/i;
const DECLARATION = /(?<=[\w-]\s*:)[^;{}]+(?=[;}])|(?<=(?:fill|stroke|color|content)=")[^"]+/g;
const COMMENT = /\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->/g;

interface Text extends Span {
  /** Whether it is known to be a style, where "red" and "#123" can only be colours. */
  isStyle: boolean;
}

function declarations(source: string, offset = 0): Text[] {
  const code = source.replace(COMMENT, (comment) => ' '.repeat(comment.length));
  return [...code.matchAll(DECLARATION)].map(({ index, 0: value }) => ({
    start: offset + index,
    end: offset + index + value.length,
    isStyle: true,
  }));
}

function stringsInScript(file: string, source: string): Text[] {
  const strings: Span[] = [];
  const styles: Span[] = [];
  const links: Span[] = [];

  function named(name: Span, value: Span | null) {
    const text = source.slice(name.start, name.end);
    if (value && PAINTS.test(text)) styles.push(value);
    if (value && /href$|^to$|^hash$/i.test(text)) links.push(value);
  }

  new Visitor({
    Literal: (node) => void (typeof node.value === 'string' && strings.push(node)),
    TemplateElement: (node) => void strings.push(node),
    Property: ({ key, value }) => named(key, value),
    JSXAttribute: ({ name, value }) => named(name, value),
    VariableDeclarator: ({ id, init }) => named(id, init),
    AssignmentExpression: ({ left, right }) => named(left, right),
  }).visit(parseSync(file, source).program);

  const within = (spans: Span[], { start }: Span) =>
    spans.some((span) => span.start <= start && start < span.end);

  return strings
    .filter((span) => within(styles, span) || !within(links, span))
    .flatMap(({ start, end }) => {
      const text = source.slice(start, end);
      const isOneHex = /^['"`]#\w+['"`]$/.test(text);
      const isStyle = isOneHex || file.endsWith('.css.ts') || within(styles, { start, end });
      return [{ start, end, isStyle }, ...declarations(text, start)];
    });
}

/** The colours written out in a TypeScript, CSS or HTML file. Comments and prose are passed over. */
export function findRawColors(file: string, source: string): RawColor[] {
  const texts = /\.tsx?$/.test(file) ? stringsInScript(file, source) : declarations(source);
  const found = new Map<number, string>();

  for (const { start, end, isStyle } of texts) {
    for (const pattern of isStyle ? [HEX, FUNCTION, NAME] : [FUNCTION]) {
      for (const match of source.slice(start, end).matchAll(pattern)) {
        found.set(start + match.index, match[0]);
      }
    }
  }

  return [...found]
    .sort(([a], [b]) => a - b)
    .map(([index, color]) => ({ line: source.slice(0, index).split('\n').length, color }));
}
