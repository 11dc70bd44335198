import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** What a user's bundler makes of `export <names> from 'pocket-battles'`. */
export function bundle(names, { minify = false } = {}) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export ${names} from 'pocket-battles';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    minify,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

/** The size of that bundle in bytes, minified and gzipped. */
export function bundleSize(names) {
  return gzipSync(bundle(names, { minify: true }), { level: 9 }).length;
}
