import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { loadCsf } from 'storybook/internal/csf-tools';
import { parseSync, Visitor } from 'vite';

function parse(file: string) {
  return parseSync(file, readFileSync(file, 'utf8'));
}

function resolveImport(from: string, specifier: string): string | undefined {
  const path = resolve(dirname(from), specifier);
  return ['.tsx', '.ts', '/index.ts'].map((ending) => path + ending).find(existsSync);
}

/** The React components that a module exports, through any barrels. */
export function exportedComponents(file: string): string[] {
  return parse(file)
    .module.staticExports.flatMap(({ entries }) => entries)
    .filter(({ isType }) => !isType)
    .flatMap(({ exportName: { name }, moduleRequest }) => {
      if (name) return /^[A-Z][a-z]/.test(name) ? [name] : [];
      const source = moduleRequest && resolveImport(file, moduleRequest.value);
      return source ? exportedComponents(source) : [];
    });
}

function importedFrom(file: string, name: string): string | undefined {
  const found = parse(file).module.staticImports.find(({ entries }) =>
    entries.some(({ localName }) => localName.value === name),
  );
  return found && resolveImport(file, found.moduleRequest.value);
}

/** Whether a function's parameters, or a type, hold a `Remote` at any depth, in any file. */
export function holdsRemote(file: string, name: string, seen = new Set<string>()): boolean {
  if (name === 'Remote') return true;
  if (seen.has(`${file}#${name}`)) return false;
  seen.add(`${file}#${name}`);

  const source = importedFrom(file, name);
  if (source) return holdsRemote(source, name, seen);

  const declared: { start: number; end: number }[] = [];
  const mentions: { start: number; name: string }[] = [];
  new Visitor({
    FunctionDeclaration: ({ id, params }) => void (id?.name === name && declared.push(...params)),
    VariableDeclarator: (node) =>
      void ('name' in node.id && node.id.name === name && declared.push(node)),
    TSInterfaceDeclaration: (node) => void (node.id.name === name && declared.push(node)),
    TSTypeAliasDeclaration: (node) => void (node.id.name === name && declared.push(node)),
    TSTypeReference: ({ typeName }) => void ('name' in typeName && mentions.push(typeName)),
    TSInterfaceHeritage: ({ expression }) =>
      void (expression.type === 'Identifier' && mentions.push(expression)),
  }).visit(parse(file).program);

  return mentions
    .filter(({ start }) => declared.some((span) => span.start <= start && start < span.end))
    .some((mention) => holdsRemote(file, mention.name, seen));
}

/** What a stories file is about, what else it renders, and whether it has a guide. */
export function readStoriesFile(file: string) {
  const csf = loadCsf(readFileSync(file, 'utf8'), { makeTitle: (title) => title ?? file }).parse();
  const { component, parameters } = csf._metaAnnotations;
  const rendered: string[] = [];
  let hasGuide = false;

  new Visitor({
    JSXOpeningElement: ({ name }) =>
      void (name.type === 'JSXIdentifier' && rendered.push(name.name)),
    CallExpression({ callee }) {
      hasGuide ||= Boolean(parameters) && callee.type === 'Identifier' && callee.name === 'guide';
    },
  }).visit(parse(file).program);

  return {
    component: component?.type === 'Identifier' ? component.name : undefined,
    rendered,
    hasGuide,
  };
}

export function componentsIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^\w+\.tsx$/.test(name))
    .flatMap((name) => exportedComponents(resolve(folder, name)));
}
