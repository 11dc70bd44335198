import { defineConfig } from 'tsup';

// Not minified: that would drop the `@__PURE__` marks that users' bundlers need for tree-shaking.
export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  clean: true,
  // tsup 8 sets `baseUrl` itself, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
