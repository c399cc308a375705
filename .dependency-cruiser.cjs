const { importRules } = require('./tools/boundaries/src/import-rules.js');
const { SOURCE_CONDITION, readWorkspace } = require('./tools/boundaries/src/workspace.js');

/** The rules are generated from each package.json. docs/boundaries.md lists them. */
module.exports = {
  forbidden: importRules(readWorkspace(__dirname)),
  options: {
    baseDir: __dirname,
    // Not `exclude` or `includeOnly`: they would drop the very imports that the rules look for.
    doNotFollow: { path: ['(^|/)node_modules/', '^[^/]+/[^/]+/dist/'] },
    // Without this, type-only imports are not seen.
    tsPreCompilationDeps: true,
    detectProcessBuiltinModuleCalls: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: [SOURCE_CONDITION, 'import', 'require', 'node', 'default', 'types'],
      mainFields: ['main', 'types'],
    },
  },
};
