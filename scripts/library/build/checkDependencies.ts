import type { Manifest } from './manifest.ts';

function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/** The workspace hides both faults: there, a package can import whatever the root has. */
export function checkDependencies(manifest: Manifest, specifiers: string[]) {
  const { name, dependencies = {}, peerDependencies = {} } = manifest;
  const imported = new Set(specifiers.map(packageOf));

  const faults = [
    ...[...imported]
      .filter((used) => !(used in dependencies || used in peerDependencies))
      .map((used) => `imports ${used}, which is neither a dependency nor a peer`),
    ...Object.keys(dependencies)
      .filter((declared) => !imported.has(declared))
      .map((declared) => `never imports its dependency ${declared}; make it a devDependency`),
  ];
  if (faults.length > 0) throw new Error(`The build of ${name} ${faults.join(', and ')}.`);
}
