// Follows every relative link in the pages of an installed copy, to its file and its heading.
const { existsSync, readdirSync, readFileSync } = require('node:fs');
const { dirname, join, sep } = require('node:path');

const root = dirname(require.resolve('pocket-battles/package.json'));
const proseOf = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '');

function anchorsIn(file) {
  const prose = proseOf(file);
  const headings = [...prose.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return [...headings, ...[...prose.matchAll(/<a id="(.*?)"/g)].map(([, id]) => id)];
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(page), path) : page;
  return (
    file.startsWith(root + sep) && existsSync(file) && (!anchor || anchorsIn(file).includes(anchor))
  );
}

const links = readdirSync(root, { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) =>
    [...proseOf(join(root, name)).matchAll(/\]\((?!\w+:)(.*?)\)/g)].map(([, link]) => [name, link]),
  );
const dead = links.filter(([name, link]) => !leadsSomewhere(join(root, name), link));

for (const [name, link] of dead) console.error(`${name}: the link to ${link} is dead.`);
console.log(`Followed ${links.length} links.`);
process.exitCode = dead.length > 0 || links.length === 0 ? 1 : 0;
