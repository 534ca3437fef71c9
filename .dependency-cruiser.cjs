const NOT_SOURCE = '\\.(test|stories)\\.tsx?$';

/** Forbids `from` to import any workspace code but its own and `allowed`. */
function border(name, from, allowed, except) {
  return {
    name,
    severity: 'error',
    from: { path: `^${from}/`, ...(except && { pathNot: except }) },
    to: { path: '^(packages|apps|e2e|scripts)/', pathNot: `^(${[from, ...allowed].join('|')})/` },
  };
}

function without(name, from, libraries) {
  return {
    name,
    severity: 'error',
    from: { path: `^${from}/`, pathNot: NOT_SOURCE },
    to: { path: `node_modules/(${libraries.join('|')})/` },
  };
}

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    border('domain-stands-alone', 'packages/domain', []),
    border('ui-uses-only-domain', 'packages/ui', ['packages/domain']),
    border('api-uses-only-domain', 'packages/api', ['packages/domain']),
    border('web-uses-only-packages', 'apps/web', ['packages']),
    // The tests that make every call borrow the mocks' example inputs.
    border(
      'server-uses-only-contract-and-domain',
      'apps/server',
      ['packages/domain', 'packages/api/src/contract'],
      '/(access|acting)\\.test\\.ts$|/testing/badInput/',
    ),
    border('contract-uses-only-domain', 'packages/api/src/contract', ['packages/domain']),
    without('domain-has-no-react', 'packages/domain', ['react', 'react-dom', 'swr']),
    without('ui-neither-fetches-nor-routes', 'packages/ui', [
      'swr',
      'msw',
      'react-router',
      'react-router-dom',
    ]),
    without('web-has-no-styles', 'apps/web/src', ['@vanilla-extract']),
    {
      name: 'packages-run-in-browsers',
      severity: 'error',
      from: { path: '^packages/[^/]+/src/', pathNot: NOT_SOURCE },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'modules-meet-at-their-index',
      severity: 'error',
      from: {
        path: '^apps/server/src/modules/([^/]+)/',
        pathNot: [NOT_SOURCE, '/(tables|test[A-Z]\\w+)\\.ts$'],
      },
      to: {
        path: '^apps/server/src/modules/',
        pathNot: ['^apps/server/src/modules/$1/', '/modules/[^/]+/index\\.ts$'],
      },
    },
    {
      name: 'platform-knows-no-module',
      severity: 'error',
      from: { path: '^apps/server/src/platform/', pathNot: NOT_SOURCE },
      to: { path: '^apps/server/src/modules/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|[.]cache)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
    },
  },
};
